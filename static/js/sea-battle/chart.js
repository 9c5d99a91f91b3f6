// A chart is a view laid out square by square, as a player would keep it on paper.
import { geometryOf } from "./geometry.js";

export const UNTRIED = 0;
/** A hit on a ship that is still afloat. */
export const HIT = 1;
export const MISS = 2;
export const SUNK = 3;
/** Not fired at, but beside a sunk ship when ships may not touch. */
export const CLEAR = 4;

/**
 * @typedef {object} Chart
 * @property {import("./rules.js").Waters} waters
 * @property {number[]} marks one of the marks above for each square
 * @property {number[]} untried the squares that may be fired at
 * @property {number[]} hits the squares marked HIT, oldest first
 * @property {number[]} afloat the lengths of the ships not yet sunk, longest first
 * @property {import("./rules.js").Ship[]} sunk
 */

/**
 * @param {import("./rules.js").View} view
 * @returns {Chart}
 */
export function chartOf({ shots, sunk, ...waters }) {
  const geometry = geometryOf(waters);
  const marks = geometry.squares.map(() => UNTRIED);
  const afloat = [...waters.fleet].sort((a, b) => b - a);
  for (const square of geometry.claimedBy(sunk.flat(), waters.touching)) marks[square] = CLEAR;
  for (const { square, hit } of shots) marks[square] = hit ? HIT : MISS;
  for (const ship of sunk) {
    for (const square of ship) marks[square] = SUNK;
    afloat.splice(afloat.indexOf(ship.length), 1);
  }
  const untried = geometry.squares.filter((square) => marks[square] === UNTRIED);
  const hits = shots.filter(({ square }) => marks[square] === HIT).map(({ square }) => square);
  return { waters, marks, untried, hits, afloat, sunk };
}

/**
 * The squares on which no ship afloat can lie.
 * @param {Chart} chart
 */
export const closedSquares = ({ waters, marks }) =>
  geometryOf(waters).squares.filter((square) => marks[square] > HIT);
