// Expert's score for each square. The likeliest hit is not always the best shot: most of a battle
// goes in finding the last ship, so Expert also asks what a miss would leave still to search.
import { BERTHS, berthsWhere, both, count, EVERY_BERTH, openBerths } from "./berths.js";
import { HIT, SUNK } from "./chart.js";
import { netFor } from "./net.js";
import { oddsOf, spread } from "./odds.js";
import { BESIDE, claimedBy, SHIPS } from "./rules.js";

/** @typedef {import("./chart.js").Chart} Chart */
/** @typedef {import("./odds.js").Odds} Odds */

// These were tuned together by playing games. Run e2e/bench/sea-battle.js after changing any.

/** A ship's weight falls with its length, to this power: long ships turn up along the way. */
const SMALL_FIRST = 0.76;
/** Its weight grows by this factor for each square that sinking it would mark clear. */
const CLEARING = 1.037;
/** How strongly, as a power, a berth counts for more when its other squares would be poor shots. */
const AWKWARD = 0.23;
/** What a square gains by being in the net for the smallest ship. */
const IN_NET = 1.27;
/** While a hit is open, what the best search square is worth beside a certain hit. */
const SEARCH_ON_THE_SIDE = 0.33;
/** The odds, before any shot, that the whole fleet lies along the rim. */
const RIM_ODDS = 0.02;
/** Ships crowd each other on the rim, so each found there says more than counting berths suggests. */
const RIM_CROWDING = 1.35;

const isOnRim = (/** @type {number} */ square) => BESIDE[square].length < 4;
const RIM = berthsWhere((squares) => squares.every(isOnRim));
const RIM_SHARE = SHIPS.reduce(
  (share, { length }) => (share * count(length, RIM)) / count(length, EVERY_BERTH),
  1,
);

/** The weight of each berth, when ships keep apart and when they may touch. */
const WEIGHTS = [false, true].map((touching) =>
  BERTHS.map((squares) => {
    const cleared = new Set(claimedBy(squares, touching)).size - squares.length;
    return CLEARING ** cleared / squares.length ** SMALL_FIRST;
  }),
);

/**
 * @param {Chart} chart
 * @returns {number[] | null} null if no fleet was found to agree with the chart
 */
export function expertScores(chart) {
  const { fleets, wounded, hidden } = allowingForRim(chart);
  if (fleets === 0) return null;
  const search = searchScores(chart, hidden);
  const top = Math.max(...search);
  const scale = top && SEARCH_ON_THE_SIDE / top;
  return wounded.map((chance, square) => chance + scale * search[square]);
}

/**
 * Blends the odds for a fleet placed at random with those for one along the rim, by Bayes' rule.
 * @param {Chart} chart
 * @returns {Odds}
 */
function allowingForRim(chart) {
  const open = openBerths(chart);
  const usual = oddsOf(chart, open);
  const isHitInside = chart.marks.some((mark, square) => (mark === HIT || mark === SUNK) && !isOnRim(square));
  if (isHitInside || usual.fleets === 0) return usual;

  const rim = oddsOf(chart, both(open, RIM, open));
  const sunk = SHIPS.length - chart.afloat.length;
  const odds = (RIM_ODDS * RIM_CROWDING ** sunk * rim.fleets) / usual.fleets / RIM_SHARE;
  const belief = odds / (1 + odds);
  /** @type {(one: number, ofRim: number) => number} */
  const blend = (one, ofRim) => (1 - belief) * one + belief * ofRim;
  const onRim = new Map(rim.hidden.map(({ berth, chance }) => [berth, chance]));
  return {
    fleets: usual.fleets,
    wounded: usual.wounded.map((chance, square) => blend(chance, rim.wounded[square])),
    hidden: usual.hidden.map(({ berth, chance }) => ({
      berth,
      chance: blend(chance, onRim.get(berth) ?? 0),
    })),
  };
}

/**
 * How much each square does towards finding the ships not yet hit.
 * @param {Chart} chart
 * @param {Odds["hidden"]} hidden
 */
function searchScores({ afloat, touching }, hidden) {
  const weights = WEIGHTS[Number(touching)];
  const weighted = hidden.map(({ berth, chance }) => ({ berth, chance: chance * weights[berth] }));
  const density = spread(weighted);
  const poorness = density.map((value) => value && value ** -AWKWARD);
  const scores = density.map(() => 0);
  for (const { berth, chance } of weighted) {
    const squares = BERTHS[berth];
    const share = chance / (squares.length - 1);
    let total = 0;
    for (const square of squares) total += poorness[square];
    for (const square of squares) scores[square] += share * (total - poorness[square]);
  }
  const open = density.map((value) => value > 0);
  const inNet = netFor(afloat[afloat.length - 1], open);
  return scores.map((score, square) => (inNet[square] ? score * IN_NET : score));
}
