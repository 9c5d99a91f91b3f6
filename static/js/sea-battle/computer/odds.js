// Where Expert expects the ships afloat to be, from what a chart shows and nothing else. Each fleet
// counts for as much as the beliefs make it likely, which is Bayes' rule. For speed, ships that have
// not been hit are counted as if they could not clash with each other.

import { closedSquares } from "../chart.js";
import { beliefsOf } from "./beliefs.js";
import { both, placementsOf } from "./placements.js";
import { forEachWay, without } from "./ways.js";

/** @typedef {import("./placements.js").PlacementSet} PlacementSet */
/** @typedef {import("./placements.js").Placements} Placements */
/** @typedef {import("./beliefs.js").Beliefs} Beliefs */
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
  const placements = placementsOf(chart.waters);
  const beliefs = beliefsOf(chart.waters);
  const odds = beliefs.each.map((belief) => belief.oddsAfter(chart.sunk));
  const damaged = new Float64Array(chart.marks.length);
  /** By length and then belief, the weight of the fleets in which such a ship has not been hit. */
  const unfound = Array.from({ length: chart.afloat[0] + 1 }, () => odds.map(() => 0));
  let fleets = 0;
  forEachWay(chart, MOST_WAYS, ({ placed, ships, room, standsFor }) => {
    const fits = waysToFit(placements, beliefs, ships, room, room);
    let total = 0;
    for (let i = 0; i < odds.length; i++) {
      let weight = standsFor * odds[i] * fits[i];
      for (const placement of placed) weight *= beliefs.each[i].weights[placement];
      for (const length of ships) unfound[length][i] += weight;
      total += weight;
    }
    for (const placement of placed) placements.addAlong(placement, total, damaged);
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
  const { afloat, hits, waters } = chart;
  const placements = placementsOf(waters);
  const beliefs = beliefsOf(waters);
  const nearHits = placements.geometry.claimedBy(hits, waters.touching);
  const unhit = placements.avoiding([...closedSquares(chart), ...nearHits]);
  const onRim = both(unhit, beliefs.rim);
  const hidden = new Float64Array(placements.squares.length);
  for (const length of new Set(afloat)) {
    // With no hit to go by, a placement is as likely as the ways in which the other ships fit round it.
    const others = hits.length > 0 ? [] : without(afloat, afloat.indexOf(length));
    const places = placements.list(length, unhit);
    const fits = places.map((place) =>
      waysToFit(placements, beliefs, others, unhit, placements.leftBy[place], onRim),
    );
    beliefs.each.forEach((belief, i) => {
      const weights = places.map((place, at) => belief.weights[place] * fits[at][i]);
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const scale = total && unfound[length][i] / total;
      for (let at = 0; at < places.length; at++) hidden[places[at]] += scale * weights[at];
    });
  }
  return hidden;
}

/**
 * For each belief, the weight of the ways in which ships fit.
 * @param {Placements} placements
 * @param {Beliefs} beliefs
 * @param {number[]} lengths
 * @param {PlacementSet} open
 * @param {PlacementSet} room what other ships leave of the open placements
 * @param {PlacementSet} [openRim] those of them that lie along the rim
 */
function waysToFit(placements, { each, rim }, lengths, open, room, openRim = rim) {
  const ways = each.map(() => 1);
  for (const length of lengths) {
    const anywhere = placements.count(length, open, room);
    const onRim = placements.count(length, openRim, room);
    for (let i = 0; i < ways.length; i++)
      ways[i] *= each[i].anywhere * anywhere + each[i].onRim[length] * onRim;
  }
  return ways;
}
