// The computer's choice of shot. It is given only what a player would know, so it cannot cheat.

import { chartOf, HIT, UNTRIED } from "./chart.js";
import { expertScores } from "./computer/expert.js";
import { addAlong, list, openPlacements, PLACEMENTS } from "./computer/placements.js";
import { BESIDE, pick, SQUARES, step } from "./rules.js";

/** @typedef {import("./chart.js").Chart} Chart */
/** @typedef {keyof typeof LEVELS} Level */

/** Each level gives the squares that it likes equally well. */
export const LEVELS = {
  easy: (/** @type {Chart} */ chart) => chart.untried,
  normal: followHits,
  hard: (/** @type {Chart} */ chart) => best(chart, countPositions(chart)),
  expert: (/** @type {Chart} */ chart) => best(chart, expertScores(chart) ?? countPositions(chart)),
};

/**
 * Chooses a square, from 0 to 99 row by row, that is neither tried nor clear.
 * @param {import("./rules.js").View} view
 * @param {Level} level
 * @param {import("./rules.js").Random} random
 */
export function chooseShot(view, level, random) {
  if (!Object.hasOwn(LEVELS, level)) {
    throw new RangeError(`"${level}" is not a level: use ${Object.keys(LEVELS).join(", ")}.`);
  }
  return pick(LEVELS[level](chartOf(view)), random);
}

/**
 * Extends a line of hits if it can, or else tries beside a hit, or else anywhere.
 * @param {Chart} chart
 */
function followHits({ marks, hits, untried }) {
  const isUntried = (/** @type {number} */ square) => marks[square] === UNTRIED;
  const ends = hits.flatMap((hit) => [
    ...[-1, 1].map((way) => (marks[step(hit, -way, 0)] === HIT ? step(hit, way, 0) : -1)),
    ...[-1, 1].map((way) => (marks[step(hit, 0, -way)] === HIT ? step(hit, 0, way) : -1)),
  ]);
  const choices = [ends, ...hits.map((hit) => BESIDE[hit])].map((squares) => squares.filter(isUntried));
  return choices.find((squares) => squares.length > 0) ?? untried;
}

/** How much more a position counts for each open hit that it passes through. */
const HIT_WEIGHT = 50;

/**
 * Counts the positions of each ship afloat that cover each square.
 * @param {Chart} chart
 */
function countPositions(chart) {
  const open = openPlacements(chart);
  const counts = new Float64Array(SQUARES.length);
  for (const length of chart.afloat) {
    for (const placement of list(length, open)) {
      let weight = 1;
      for (const square of PLACEMENTS[placement]) if (chart.marks[square] === HIT) weight *= HIT_WEIGHT;
      if (weight === 1 && chart.hits.length > 0) continue;
      addAlong(placement, weight, counts);
    }
  }
  return counts;
}

/**
 * The untried squares with the highest score, allowing for rounding.
 * @param {Chart} chart
 * @param {Float64Array} scores
 */
function best({ untried }, scores) {
  let top = 0;
  for (const square of untried) top = Math.max(top, scores[square]);
  return untried.filter((square) => scores[square] >= top * (1 - 1e-9));
}
