// Expert's score for each square. The likeliest hit is not always the best shot: most of a battle
// goes in finding the last ship, so Expert also asks what a miss would leave still to search.

import { HIT, SUNK } from "./chart.js";
import { coverFor } from "./cover.js";
import { oddsOf, spread } from "./odds.js";
import { both, count, EVERY_PLACEMENT, openPlacements, PLACEMENTS, placementsWhere } from "./placements.js";
import { BESIDE, claimedBy, SHIPS, SQUARES } from "./rules.js";

/** @typedef {import("./chart.js").Chart} Chart */
/** @typedef {import("./odds.js").Odds} Odds */

// These were tuned together by playing games. Run e2e/bench/sea-battle.js after changing any.

/** A ship's weight falls with its length, to this power: long ships turn up along the way. */
const SMALL_FIRST = 0.76;
/** Its weight grows by this factor for each square that sinking it would mark clear. */
const CLEARING = 1.037;
/** What a square gains by being in the cover for the smallest ship. */
const IN_COVER = 1.27;
/** While a hit is open, what the best search square is worth beside a certain hit. */
const SEARCH_ON_THE_SIDE = 0.33;
/** The odds, before any shot, that the whole fleet lies along the rim. */
const RIM_ODDS = 0.023;
/** Ships crowd each other on the rim, so each found there says more than counting placements suggests. */
const RIM_CROWDING = 1.35;

const isOnRim = (/** @type {number} */ square) => BESIDE[square].length < 4;
const RIM = placementsWhere((squares) => squares.every(isOnRim));
const RIM_SHARE = SHIPS.reduce(
  (share, { length }) => (share * count(length, RIM)) / count(length, EVERY_PLACEMENT),
  1,
);

/** The weight of each placement, when ships keep apart and when they may touch. */
const WEIGHTS = [false, true].map((touching) =>
  Float64Array.from(PLACEMENTS, (squares) => {
    const cleared = new Set(claimedBy(squares, touching)).size - squares.length;
    return squares.length && CLEARING ** cleared / squares.length ** SMALL_FIRST;
  }),
);

/**
 * @param {Chart} chart
 * @returns {Float64Array | null} null if no fleet was found to agree with the chart
 */
export function expertScores(chart) {
  const { fleets, damaged, hidden } = allowingForRim(chart);
  if (fleets === 0) return null;
  const search = searchScores(chart, hidden);
  let top = 0;
  for (let square = 0; square < search.length; square++) top = Math.max(top, search[square]);
  return mix(damaged, 1, search, top && SEARCH_ON_THE_SIDE / top);
}

/**
 * Replaces a list with so much of itself and so much of another.
 * @param {Float64Array} values
 * @param {number} share
 * @param {Float64Array} others
 * @param {number} otherShare
 */
function mix(values, share, others, otherShare) {
  for (let i = 0; i < values.length; i++) values[i] = share * values[i] + otherShare * others[i];
  return values;
}

/**
 * Blends the odds for a fleet placed at random with those for one along the rim, by Bayes' rule.
 * @param {Chart} chart
 * @returns {Odds}
 */
function allowingForRim(chart) {
  const open = openPlacements(chart);
  const usual = oddsOf(chart, open);
  const isHitInside = chart.marks.some((mark, square) => (mark === HIT || mark === SUNK) && !isOnRim(square));
  if (isHitInside || usual.fleets === 0) return usual;

  const rim = oddsOf(chart, both(open, RIM, open));
  const sunk = SHIPS.length - chart.afloat.length;
  const odds = (RIM_ODDS * RIM_CROWDING ** sunk * rim.fleets) / usual.fleets / RIM_SHARE;
  const belief = odds / (1 + odds);
  mix(usual.damaged, 1 - belief, rim.damaged, belief);
  mix(usual.hidden, 1 - belief, rim.hidden, belief);
  return usual;
}

/**
 * How much each square does towards finding the ships not yet hit.
 * @param {Chart} chart
 * @param {Float64Array} hidden the chance of each placement, which this turns into its worth
 */
function searchScores({ afloat, touching }, hidden) {
  const weights = WEIGHTS[touching ? 1 : 0];
  for (let placement = 0; placement < hidden.length; placement++) hidden[placement] *= weights[placement];
  const density = spread(hidden);
  const open = SQUARES.map((square) => density[square] > 0);
  const scores = favourAwkward(hidden, density);
  for (const square of coverFor(afloat[afloat.length - 1], open)) scores[square] *= IN_COVER;
  return scores;
}

/**
 * Spreads each placement's worth over its squares, giving a square more when the others would be poor
 * shots: such a placement would be dear to rule out later.
 * @param {Float64Array} worth by placement
 * @param {Float64Array} density the worth spread evenly
 */
function favourAwkward(worth, density) {
  const poorness = new Float64Array(density.length);
  for (let square = 0; square < density.length; square++)
    poorness[square] = 1 / Math.sqrt(Math.sqrt(density[square]));
  const scores = new Float64Array(density.length);
  for (let placement = 0; placement < worth.length; placement++) {
    if (worth[placement] === 0) continue;
    const squares = PLACEMENTS[placement];
    const share = worth[placement] / (squares.length - 1);
    let total = 0;
    for (let i = 0; i < squares.length; i++) total += poorness[squares[i]];
    for (let i = 0; i < squares.length; i++) scores[squares[i]] += share * (total - poorness[squares[i]]);
  }
  return scores;
}
