// What squares and ships are called.
import { named, say } from "../../words.js";
import { geometryOf } from "../geometry.js";

/** @typedef {import("../rules.js").Rules} Rules */

/** @type {typeof say} */
export const sayOf = (key, values) => say(`sea-battle.game.${key}`, values);

export const LETTERS = sayOf("letters").split(" ");

/**
 * @param {{size: number}} rules
 * @param {number} square
 */
export function squareName(rules, square) {
  const geometry = geometryOf(rules);
  return `${LETTERS[geometry.columnOf(square)]}${geometry.rowOf(square) + 1}`;
}

/** @param {number} side */
export const playerName = (side) => sayOf(side === 0 ? "two.first" : "two.second");

/** @type {(rules: Rules, ship: number) => string} */
export const shipName = (rules, ship) => sayOf(`ship.${rules.names[ship]}`);

/**
 * The same for a sentence, which may ask for a grammatical form of it.
 * @param {Rules} rules
 * @param {number} ship
 */
export const shipInSentence = (rules, ship) => named(`sea-battle.game.ship.${rules.names[ship]}`);
