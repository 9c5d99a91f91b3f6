// A chart is a view laid out square by square, as a player would keep it on paper.
import { claimedBy, SHIPS, SQUARES } from "./rules.js";

export const UNTRIED = 0;
/** A hit on a ship that is still afloat. */
export const HIT = 1;
export const MISS = 2;
export const SUNK = 3;
/** Not fired at, but beside a sunk ship when ships may not touch. */
export const CLEAR = 4;

/**
 * @typedef {object} Chart
 * @property {boolean} touching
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
export function chartOf({ touching, shots, sunk }) {
  const marks = SQUARES.map(() => UNTRIED);
  const afloat = SHIPS.map((ship) => ship.length);
  for (const ship of sunk) for (const square of claimedBy(ship, touching)) marks[square] = CLEAR;
  for (const { square, hit } of shots) marks[square] = hit ? HIT : MISS;
  for (const ship of sunk) {
    for (const square of ship) marks[square] = SUNK;
    afloat.splice(afloat.indexOf(ship.length), 1);
  }
  const untried = SQUARES.filter((square) => marks[square] === UNTRIED);
  const hits = shots.filter(({ square }) => marks[square] === HIT).map(({ square }) => square);
  return { touching, marks, untried, hits, afloat, sunk };
}
