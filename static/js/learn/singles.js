// A position has many singles at once, and the build's steps reach some of them only later, by
// another way. So that any of them counts, a single is checked against the board itself.
import { digitsOf, markOf, SHIP, squareOf, valueIn } from "../play/rules/puzzle.js";

/** @import {Game} from "../play/rules/game.js" */

/** Whether a digit could go in a square, were the player's move not made. @typedef {(square: number, digit: number) => boolean} Fits */

/** @type {Record<string, (game: Game, fits: Fits, square: number, digit: number) => boolean>} */
export const SINGLES = {
  "digits.hidden-single": ({ puzzle }, fits, square, digit) =>
    (puzzle.units ?? [])
      .filter((unit) => unit.length === puzzle.digits && unit.includes(square))
      .some((unit) => unit.every((other) => other === square || !fits(other, digit))),
  "digits.naked-single": ({ puzzle }, fits, square, digit) =>
    digitsOf(puzzle).every((other) => other === digit || !fits(square, other)),
};

/**
 * Whether a mark that is on the board follows by a technique that is a single.
 * @param {string} technique @param {Game} game @param {number} mark @param {number[]} [struck] candidates that are ruled out
 */
export function isSingle(technique, game, mark, struck = []) {
  if (!(technique in SINGLES) || valueIn(mark) >= SHIP) return false;
  const digitAt = (/** @type {number} */ square) => (square === squareOf(mark) ? 0 : game.digitAt(square));
  /** @type {Fits} */
  const fits = (square, digit) =>
    !digitAt(square) &&
    !struck.includes(markOf(square, digit)) &&
    game.peers[square].every((peer) => digitAt(peer) !== digit);
  return SINGLES[technique](game, fits, squareOf(mark), valueIn(mark));
}

/** Whether a mark is a single only once some candidates are ruled out. @param {Game} game @param {number} mark @param {number[]} struck */
export const isUncovered = (game, mark, struck) =>
  Object.keys(SINGLES).some(
    (single) => isSingle(single, game, mark, struck) && !isSingle(single, game, mark),
  );
