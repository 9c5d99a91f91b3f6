// The computer's choice of shot. It is given only what a player would know, so it cannot cheat.

import { chartOf, closedSquares, HIT, UNTRIED } from "./chart.js";
import { expertScores } from "./computer/expert.js";
import { placementsOf } from "./computer/placements.js";
import { geometryOf } from "./geometry.js";
import { pick, rulesOf } from "./rules.js";

/** @typedef {import("./chart.js").Chart} Chart */
/** @typedef {import("./rules.js").View} View */
/** @typedef {keyof typeof LEVELS} Level */

/** Each level gives the squares that it likes equally well. */
export const LEVELS = {
  easy: (/** @type {Chart} */ chart) => chart.untried,
  normal: followHits,
  hard: (/** @type {Chart} */ chart) => best(chart, countPositions(chart)),
  expert: (/** @type {Chart} */ chart) => best(chart, expertScores(chart) ?? countPositions(chart)),
};

const USUAL = rulesOf();

/**
 * Chooses a square, numbered from 0 row by row, that is neither tried nor clear.
 * @param {Omit<View, "size" | "fleet"> & Partial<View>} view with no size or fleet, of the five ships
 * @param {Level} level
 * @param {import("./rules.js").Random} random
 */
export function chooseShot(view, level, random) {
  if (!Object.hasOwn(LEVELS, level)) {
    throw new RangeError(`"${level}" is not a level: use ${Object.keys(LEVELS).join(", ")}.`);
  }
  const { size = USUAL.size, fleet = USUAL.fleet } = view;
  return pick(LEVELS[level](chartOf({ ...view, size, fleet })), random);
}

/**
 * Extends a line of hits if it can, or else tries beside a hit, or else anywhere.
 * @param {Chart} chart
 */
function followHits({ waters, marks, hits, untried }) {
  const geometry = geometryOf(waters);
  const isUntried = (/** @type {number} */ square) => marks[square] === UNTRIED;
  /** @type {(hit: number, down: number, across: number) => number} */
  const beyond = (hit, down, across) =>
    marks[geometry.step(hit, -down, -across)] === HIT ? geometry.step(hit, down, across) : -1;
  const ends = hits.flatMap((hit) => [
    beyond(hit, -1, 0),
    beyond(hit, 1, 0),
    beyond(hit, 0, -1),
    beyond(hit, 0, 1),
  ]);
  const choices = [ends, ...hits.map((hit) => geometry.beside[hit])].map((squares) =>
    squares.filter(isUntried),
  );
  return choices.find((squares) => squares.length > 0) ?? untried;
}

/** How much more a position counts for each open hit that it passes through. */
const HIT_WEIGHT = 50;

/**
 * Counts the positions of each ship afloat that cover each square.
 * @param {Chart} chart
 */
function countPositions(chart) {
  const placements = placementsOf(chart.waters);
  const open = placements.avoiding(closedSquares(chart));
  const counts = new Float64Array(chart.marks.length);
  for (const length of chart.afloat) {
    for (const placement of placements.list(length, open)) {
      let weight = 1;
      for (const square of placements.squares[placement])
        if (chart.marks[square] === HIT) weight *= HIT_WEIGHT;
      if (weight === 1 && chart.hits.length > 0) continue;
      placements.addAlong(placement, weight, counts);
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
