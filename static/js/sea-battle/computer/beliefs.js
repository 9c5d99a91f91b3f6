// What Expert thinks of its opponent's habits. A belief is a chance that each ship was placed along the
// rim on purpose. Holding several lets one ship in the middle count against the habit without ruling it out.

import { BESIDE } from "../rules.js";
import { count, EVERY_PLACEMENT, PLACEMENTS, placementsWhere } from "./placements.js";

/**
 * @typedef {object} Belief
 * @property {number} odds before any shot
 * @property {number} crowding ships get in each other's way on the rim, which counting their placements
 *   one ship at a time overlooks. So the odds grow by this factor with each ship sunk.
 * @property {number} anywhere the weight of every placement
 * @property {number[]} rim by length, the further weight of a placement along the rim
 */

/** @param {number[]} squares */
const isOnRim = (squares) => squares.every((square) => BESIDE[square].length < 4);

export const RIM = placementsWhere(isOnRim);
const IS_ON_RIM = PLACEMENTS.map(isOnRim);

/** @type {(chance: number, odds: number, crowding: number) => Belief} */
function belief(chance, odds, crowding) {
  const rim = [0, 0];
  for (const length of [2, 3, 4, 5]) rim.push((chance * count(length, EVERY_PLACEMENT)) / count(length, RIM));
  return { odds, crowding, anywhere: 1 - chance, rim };
}

// Tuned by playing games. Run e2e/bench/sea-battle.js after changing any.
export const BELIEFS = [belief(0, 1, 1), belief(0.8, 0.05, 1.35), belief(1, 0.002, 1.5)];

/**
 * How many times likelier a belief makes a placement than chance alone would.
 * @param {Belief} belief
 * @param {number} placement
 */
export function weightOf({ anywhere, rim }, placement) {
  return IS_ON_RIM[placement] ? anywhere + rim[PLACEMENTS[placement].length] : anywhere;
}

/**
 * A belief's odds, given where the sunk ships lay.
 * @param {Belief} belief
 * @param {import("../rules.js").Ship[]} sunk
 */
export function oddsAfter({ odds, crowding, anywhere, rim }, sunk) {
  return sunk.reduce((so, ship) => so * crowding * (anywhere + (isOnRim(ship) ? rim[ship.length] : 0)), odds);
}
