// Where the ships afloat are likely to be, from what a chart shows and nothing else.
import { addAlong, BERTHS, both, count, EVERY_BERTH, leftBy, list, remove, THROUGH } from "./berths.js";
import { HIT } from "./chart.js";
import { claimedBy, SHIPS, SQUARES } from "./rules.js";

/** @typedef {import("./berths.js").BerthSet} BerthSet */
/** @typedef {import("./chart.js").Chart} Chart */

/**
 * @typedef {object} Odds
 * @property {number} fleets roughly how many fleets agree with the chart; 0 if none was found
 * @property {Float64Array} wounded for each square, the chance that it holds a ship that has been hit
 * @property {Float64Array} hidden for each berth, the chance that it holds a ship that has not
 */

/** How many ways to explain the hits are tried. Play that follows up its hits rarely has as many. */
const MOST_WAYS = 10_000;

/** The berths still open at each depth of the search, kept to spare the allocations. */
const rooms = SHIPS.map(() => EVERY_BERTH.slice());

/**
 * @param {Chart} chart
 * @param {BerthSet} open the berths to consider
 * @returns {Odds}
 */
export function oddsOf(chart, open) {
  const unhit = open.slice();
  for (const square of claimedBy(chart.hits, chart.touching)) remove(unhit, THROUGH[square]);
  const { fleets, wounded, unfound } = explainHits(chart, open, unhit);
  const hidden = new Float64Array(BERTHS.length);
  if (fleets === 0) return { fleets, wounded, hidden };
  for (const length of new Set(chart.afloat)) {
    // With no hit to go by, a berth is as likely as the ways in which the other ships fit round it.
    const others = chart.hits.length > 0 ? [] : without(chart.afloat, chart.afloat.indexOf(length));
    const berths = list(length, unhit);
    let total = 0;
    for (const berth of berths) {
      hidden[berth] = others.length > 0 ? waysToFit(others, unhit, leftBy(berth, chart.touching)) : 1;
      total += hidden[berth];
    }
    const scale = total && unfound[length] / fleets / total;
    for (const berth of berths) hidden[berth] *= scale;
  }
  for (let square = 0; square < wounded.length; square++) wounded[square] /= fleets;
  return { fleets, wounded, hidden };
}

/**
 * For each square, the sum of the chances of the berths that cover it.
 * @param {Float64Array} chances
 */
export function spread(chances) {
  const sums = new Float64Array(SQUARES.length);
  for (let berth = 0; berth < chances.length; berth++) {
    if (chances[berth] > 0) addAlong(berth, chances[berth], sums);
  }
  return sums;
}

/** @type {(lengths: number[], index: number) => number[]} */
const without = (lengths, index) => lengths.filter((_, other) => other !== index);

/**
 * In how many ways ships fit the berths that are in both sets, ignoring clashes among themselves.
 * @param {number[]} lengths
 * @param {BerthSet} set
 * @param {BerthSet} other
 */
function waysToFit(lengths, set, other) {
  let ways = 1;
  for (let i = 0; i < lengths.length; i++) ways *= count(lengths[i], set, other);
  return ways;
}

/**
 * Goes through the ways in which ships afloat can account for all the open hits, and counts the
 * fleets that each allows: in all, with a hit ship on each square, and with each length still unhit.
 * @param {Chart} chart
 * @param {BerthSet} open
 * @param {BerthSet} unhit the open berths that keep away from every hit
 */
function explainHits({ afloat, hits, marks, touching }, open, unhit) {
  const wounded = new Float64Array(SQUARES.length);
  const unfound = Array(SHIPS[0].length + 1).fill(0);
  let branches = 0;

  /**
   * @param {number[]} unexplained hits
   * @param {number[]} ships the lengths not yet given a berth
   * @param {BerthSet} room
   * @param {number} budget how many ways this branch may try
   * @param {number} standsFor how many branches this one was picked from
   * @returns {number} fleets
   */
  function search(unexplained, ships, room, budget, standsFor) {
    if (unexplained.length === 0) {
      const fleets = standsFor * waysToFit(ships, room, unhit);
      for (const length of ships) unfound[length] += fleets;
      return fleets;
    }
    const choices = berthsThrough(unexplained[0], ships, room, marks);
    // Scattered hits can be explained in millions of ways. Then only every so many is tried.
    const stride = Math.ceil(choices.length / budget);
    const share = Math.max(1, (budget * stride) / choices.length);
    let fleets = 0;
    for (let i = Math.floor(((branches++ * Math.SQRT2) % 1) * stride); i < choices.length; i += stride) {
      const { berth, others } = choices[i];
      const rest = unexplained.filter((hit) => !BERTHS[berth].includes(hit));
      const left = both(room, leftBy(berth, touching), rooms[others.length]);
      const found = search(rest, others, left, share, standsFor * stride);
      addAlong(berth, found, wounded);
      fleets += found;
    }
    return fleets;
  }

  return { fleets: search(hits, afloat, open, MOST_WAYS, 1), wounded, unfound };
}

/**
 * Each berth in which one of the ships could have taken a hit, with the ships then left over.
 * @param {number} hit
 * @param {number[]} ships
 * @param {BerthSet} room
 * @param {number[]} marks
 */
function berthsThrough(hit, ships, room, marks) {
  const choices = [];
  for (let ship = 0; ship < ships.length; ship++) {
    const others = without(ships, ship);
    for (const berth of list(ships[ship], room, THROUGH[hit])) {
      // A ship that had been hit on every square would have been announced as sunk.
      if (BERTHS[berth].some((square) => marks[square] !== HIT)) choices.push({ berth, others });
    }
  }
  return choices;
}
