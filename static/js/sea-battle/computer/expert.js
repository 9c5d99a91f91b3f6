// Expert's score for each square. The likeliest hit is not always the best shot: most of a battle
// goes in finding the last ship, so Expert also asks what a miss would leave still to search.

import { coverFor } from "./cover.js";
import { oddsOf } from "./odds.js";
import { oncePerRules, placementsOf } from "./placements.js";

/** @typedef {import("../chart.js").Chart} Chart */

// These were tuned together by playing games. Run e2e/bench/sea-battle.js after changing any.

/** A ship's weight falls with its length, to this power: long ships turn up along the way. */
const SMALL_FIRST = 0.76;
/** Its weight grows by this factor for each square that sinking it would mark clear. */
const CLEARING = 1.037;
/** What a square gains by being in the cover for the smallest ship. */
const IN_COVER = 1.27;
/** While a hit is open, what the best search square is worth beside a certain hit. */
const SEARCH_ON_THE_SIDE = 0.33;

/** The weight of each placement. */
const weightsOf = oncePerRules((waters) => {
  const { geometry, squares } = placementsOf(waters);
  return Float64Array.from(squares, (ship) => {
    const cleared = new Set(geometry.claimedBy(ship, waters.touching)).size - ship.length;
    return ship.length && CLEARING ** cleared / ship.length ** SMALL_FIRST;
  });
});

/**
 * @param {Chart} chart
 * @returns {Float64Array | null} null if no fleet was found to agree with the chart
 */
export function expertScores(chart) {
  const { fleets, damaged, hidden } = oddsOf(chart);
  if (fleets === 0) return null;
  const search = searchScores(chart, hidden);
  let top = 0;
  for (let square = 0; square < search.length; square++) top = Math.max(top, search[square]);
  const scale = top && SEARCH_ON_THE_SIDE / top;
  return damaged.map((chance, square) => chance + scale * search[square]);
}

/**
 * How much each square does towards finding the ships not yet hit.
 * @param {Chart} chart
 * @param {Float64Array} hidden the chance of each placement, which this turns into its worth
 */
function searchScores({ afloat, waters }, hidden) {
  const placements = placementsOf(waters);
  const weights = weightsOf(waters);
  for (let placement = 0; placement < hidden.length; placement++) hidden[placement] *= weights[placement];
  const density = placements.spread(hidden);
  const open = placements.geometry.squares.map((square) => density[square] > 0);
  const scores = favourAwkward(placements.squares, hidden, density);
  for (const square of coverFor(placements.geometry, afloat[afloat.length - 1], open))
    scores[square] *= IN_COVER;
  return scores;
}

/**
 * Spreads each placement's worth over its squares, giving a square more when the others would be poor
 * shots: such a placement would be dear to rule out later.
 * @param {number[][]} ships the squares of each placement
 * @param {Float64Array} worth by placement
 * @param {Float64Array} density the worth spread evenly
 */
function favourAwkward(ships, worth, density) {
  const poorness = new Float64Array(density.length);
  for (let square = 0; square < density.length; square++)
    poorness[square] = 1 / Math.sqrt(Math.sqrt(density[square]));
  const scores = new Float64Array(density.length);
  for (let placement = 0; placement < worth.length; placement++) {
    if (worth[placement] === 0) continue;
    const squares = ships[placement];
    if (squares.length === 1) {
      scores[squares[0]] += worth[placement] * poorness[squares[0]];
      continue;
    }
    const share = worth[placement] / (squares.length - 1);
    let total = 0;
    for (let i = 0; i < squares.length; i++) total += poorness[squares[i]];
    for (let i = 0; i < squares.length; i++) scores[squares[i]] += share * (total - poorness[squares[i]]);
  }
  return scores;
}
