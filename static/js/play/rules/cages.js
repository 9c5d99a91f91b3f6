// The digits that can make up a cage's sum. This is arithmetic on what the board shows: the answer has no say.
import { digitsOf } from "./puzzle.js";

/** @import {Game} from "./game.js" */

/** @param {import("./puzzle.js").Puzzle} puzzle @param {number | null} square */
export const cageAt = ({ cages }, square) => cages?.find(({ squares }) => squares.includes(square ?? -1));

/** @param {number[]} digits in rising order @param {number} size @param {number} sum @returns {number[][]} */
function setsAddingTo(digits, size, sum) {
  if (size === 0) return sum === 0 ? [[]] : [];
  return digits.flatMap((digit, n) =>
    setsAddingTo(digits.slice(n + 1), size - 1, sum - digit).map((rest) => [digit, ...rest]),
  );
}

/**
 * The sets that give a cage its sum and include the digits that are in it.
 * @param {Game} game @param {{sum: number, squares: number[]}} cage
 */
export function setsFor(game, { sum, squares }) {
  const placed = squares.map((square) => !game.isFlagged(square) && game.digitAt(square));
  return setsAddingTo(digitsOf(game.puzzle), squares.length, sum).filter((set) =>
    placed.every((digit) => !digit || set.includes(digit)),
  );
}

/** The digits that a square's cage has a set for, or all of them if it has no cage. @param {Game} game @param {number} square */
export function digitsAllowed(game, square) {
  const cage = cageAt(game.puzzle, square);
  const inSets = cage && setsFor(game, cage).flat();
  return digitsOf(game.puzzle).filter((digit) => inSets?.includes(digit) ?? true);
}
