// Where Expert expects the ships afloat to be, from what a chart shows and nothing else. Each fleet
// counts for as much as the beliefs make it likely, which is Bayes' rule. For speed, ships that have
// not been hit are counted as if they could not clash with each other.

import { claimedBy, SHIPS, SQUARES } from "../rules.js";
import { BELIEFS, oddsAfter, RIM, weightOf } from "./beliefs.js";
import {
  addAlong,
  both,
  count,
  leftBy,
  list,
  openPlacements,
  PLACEMENTS,
  remove,
  THROUGH,
} from "./placements.js";
import { forEachWay, without } from "./ways.js";

/** @typedef {import("./placements.js").PlacementSet} PlacementSet */
/** @typedef {import("../chart.js").Chart} Chart */

/**
 * @typedef {object} Odds
 * @property {number} fleets the weight of the fleets that agree with the chart; 0 if none was found
 * @property {Float64Array} damaged for each square, the chance that it holds a ship that has been hit
 * @property {Float64Array} hidden for each placement, the chance that it holds a ship that has not
 */

/** How many ways to explain the hits are tried. Play that follows up its hits rarely has as many. */
const MOST_WAYS = 10_000;

/**
 * @param {Chart} chart
 * @returns {Odds}
 */
export function oddsOf(chart) {
  const odds = BELIEFS.map((belief) => oddsAfter(belief, chart.sunk));
  const damaged = new Float64Array(SQUARES.length);
  /** By length and then belief, the weight of the fleets in which such a ship has not been hit. */
  const unfound = Array.from({ length: SHIPS[0].length + 1 }, () => BELIEFS.map(() => 0));
  let fleets = 0;
  forEachWay(chart, MOST_WAYS, ({ placed, ships, room, standsFor }) => {
    const fits = waysToFit(ships, room, RIM, room);
    let total = 0;
    for (let i = 0; i < BELIEFS.length; i++) {
      let weight = standsFor * odds[i] * fits[i];
      for (const placement of placed) weight *= weightOf(BELIEFS[i], placement);
      for (const length of ships) unfound[length][i] += weight;
      total += weight;
    }
    for (const placement of placed) addAlong(placement, total, damaged);
    fleets += total;
  });
  const hidden = shareOut(chart, unfound);
  for (const sums of [damaged, hidden]) for (let i = 0; i < sums.length; i++) sums[i] /= fleets;
  return { fleets, damaged, hidden };
}

/**
 * Shares the weight of the ships not yet hit among the placements that keep away from every hit.
 * @param {Chart} chart
 * @param {number[][]} unfound
 */
function shareOut(chart, unfound) {
  const { afloat, hits, touching } = chart;
  const unhit = openPlacements(chart);
  for (const square of claimedBy(hits, touching)) remove(unhit, THROUGH[square]);
  const onRim = both(unhit, RIM);
  const hidden = new Float64Array(PLACEMENTS.length);
  for (const length of new Set(afloat)) {
    // With no hit to go by, a placement is as likely as the ways in which the other ships fit round it.
    const others = hits.length > 0 ? [] : without(afloat, afloat.indexOf(length));
    const placements = list(length, unhit);
    const weights = BELIEFS.map(() => new Float64Array(placements.length));
    const totals = BELIEFS.map(() => 0);
    for (let at = 0; at < placements.length; at++) {
      const fits = waysToFit(others, unhit, onRim, leftBy(placements[at], touching));
      for (let i = 0; i < BELIEFS.length; i++) {
        weights[i][at] = weightOf(BELIEFS[i], placements[at]) * fits[i];
        totals[i] += weights[i][at];
      }
    }
    for (let i = 0; i < BELIEFS.length; i++) {
      const scale = totals[i] && unfound[length][i] / totals[i];
      for (let at = 0; at < placements.length; at++) hidden[placements[at]] += scale * weights[i][at];
    }
  }
  return hidden;
}

const ways = new Float64Array(BELIEFS.length);

/**
 * For each belief, the weight of the ways in which ships fit. The next call writes over the result.
 * @param {number[]} lengths
 * @param {PlacementSet} open
 * @param {PlacementSet} onRim those of the open placements that lie along the rim
 * @param {PlacementSet} room what other ships leave of them
 */
function waysToFit(lengths, open, onRim, room) {
  for (let i = 0; i < ways.length; i++) ways[i] = 1;
  for (const length of lengths) {
    const all = count(length, open, room);
    const rim = count(length, onRim, room);
    for (let i = 0; i < ways.length; i++) ways[i] *= BELIEFS[i].anywhere * all + BELIEFS[i].rim[length] * rim;
  }
  return ways;
}
