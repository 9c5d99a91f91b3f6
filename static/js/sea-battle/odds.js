// Where the ships afloat are likely to be, from what a chart shows and nothing else.

import { HIT } from "./chart.js";
import {
  addAlong,
  both,
  count,
  EVERY_PLACEMENT,
  leftBy,
  list,
  PLACEMENTS,
  remove,
  THROUGH,
} from "./placements.js";
import { claimedBy, SHIPS, SQUARES } from "./rules.js";

/** @typedef {import("./placements.js").PlacementSet} PlacementSet */
/** @typedef {import("./chart.js").Chart} Chart */

/**
 * @typedef {object} Odds
 * @property {number} fleets roughly how many fleets agree with the chart; 0 if none was found
 * @property {Float64Array} damaged for each square, the chance that it holds a ship that has been hit
 * @property {Float64Array} hidden for each placement, the chance that it holds a ship that has not
 */

/** How many ways to explain the hits are tried. Play that follows up its hits rarely has as many. */
const MOST_WAYS = 10_000;

/** The placements still open at each depth of the search, kept to spare the allocations. */
const rooms = SHIPS.map(() => EVERY_PLACEMENT.slice());

/**
 * @param {Chart} chart
 * @param {PlacementSet} open the placements to consider
 * @returns {Odds}
 */
export function oddsOf(chart, open) {
  const unhit = open.slice();
  for (const square of claimedBy(chart.hits, chart.touching)) remove(unhit, THROUGH[square]);
  const { fleets, damaged, unfound } = explainHits(chart, open, unhit);
  const hidden = new Float64Array(PLACEMENTS.length);
  if (fleets === 0) return { fleets, damaged, hidden };
  for (const length of new Set(chart.afloat)) {
    // With no hit to go by, a placement is as likely as the ways in which the other ships fit round it.
    const others = chart.hits.length > 0 ? [] : without(chart.afloat, chart.afloat.indexOf(length));
    const placements = list(length, unhit);
    let total = 0;
    for (const placement of placements) {
      hidden[placement] = others.length > 0 ? waysToFit(others, unhit, leftBy(placement, chart.touching)) : 1;
      total += hidden[placement];
    }
    const scale = total && unfound[length] / fleets / total;
    for (const placement of placements) hidden[placement] *= scale;
  }
  for (let square = 0; square < damaged.length; square++) damaged[square] /= fleets;
  return { fleets, damaged, hidden };
}

/**
 * For each square, the sum of the chances of the placements that cover it.
 * @param {Float64Array} chances
 */
export function spread(chances) {
  const sums = new Float64Array(SQUARES.length);
  for (let placement = 0; placement < chances.length; placement++) {
    if (chances[placement] > 0) addAlong(placement, chances[placement], sums);
  }
  return sums;
}

/** @type {(lengths: number[], index: number) => number[]} */
const without = (lengths, index) => lengths.filter((_, other) => other !== index);

/**
 * In how many ways ships fit the placements that are in both sets, ignoring clashes among themselves.
 * @param {number[]} lengths
 * @param {PlacementSet} set
 * @param {PlacementSet} other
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
 * @param {PlacementSet} open
 * @param {PlacementSet} unhit the open placements that keep away from every hit
 */
function explainHits({ afloat, hits, marks, touching }, open, unhit) {
  const damaged = new Float64Array(SQUARES.length);
  const unfound = Array(SHIPS[0].length + 1).fill(0);
  let branches = 0;

  /**
   * @param {number[]} unexplained hits
   * @param {number[]} ships the lengths not yet given a placement
   * @param {PlacementSet} room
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
    const choices = placementsThrough(unexplained[0], ships, room, marks);
    // Scattered hits can be explained in millions of ways. Then only every so many is tried.
    const stride = Math.ceil(choices.length / budget);
    const share = Math.max(1, (budget * stride) / choices.length);
    let fleets = 0;
    for (let i = Math.floor(((branches++ * Math.SQRT2) % 1) * stride); i < choices.length; i += stride) {
      const { placement, others } = choices[i];
      const rest = unexplained.filter((hit) => !PLACEMENTS[placement].includes(hit));
      const left = both(room, leftBy(placement, touching), rooms[others.length]);
      const found = search(rest, others, left, share, standsFor * stride);
      addAlong(placement, found, damaged);
      fleets += found;
    }
    return fleets;
  }

  return { fleets: search(hits, afloat, open, MOST_WAYS, 1), damaged, unfound };
}

/**
 * Each placement in which one of the ships could have taken a hit, with the ships then left over.
 * @param {number} hit
 * @param {number[]} ships
 * @param {PlacementSet} room
 * @param {number[]} marks
 */
function placementsThrough(hit, ships, room, marks) {
  const choices = [];
  for (let ship = 0; ship < ships.length; ship++) {
    const others = without(ships, ship);
    for (const placement of list(ships[ship], room, THROUGH[hit])) {
      // A ship that had been hit on every square would have been announced as sunk.
      if (PLACEMENTS[placement].some((square) => marks[square] !== HIT)) choices.push({ placement, others });
    }
  }
  return choices;
}
