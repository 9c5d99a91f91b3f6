// What squares and ships are called.
import { named, say } from "../../words.js";
import { columnOf, rowOf, SHIPS } from "../rules.js";

/** @type {typeof say} */
export const sayOf = (key, values) => say(`sea-battle.game.${key}`, values);

export const LETTERS = sayOf("letters").split(" ");

/** @param {number} square */
export const squareName = (square) => `${LETTERS[columnOf(square)]}${rowOf(square) + 1}`;

/** @param {number} side */
export const playerName = (side) => sayOf(side === 0 ? "two.first" : "two.second");

/** @param {number} ship */
export const shipName = (ship) => sayOf(`ship.${SHIPS[ship].name}`);

/**
 * The same for a sentence, which may ask for a grammatical form of it.
 * @param {number} ship
 */
export const shipInSentence = (ship) => named(`sea-battle.game.ship.${SHIPS[ship].name}`);
