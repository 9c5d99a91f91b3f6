// The digits that can make up a cage's sum. This is arithmetic on what the board shows: the answer has no say.
import { digitsOf } from "./puzzle.js";

/** @param {number[]} digits in rising order @param {number} size @param {number} sum @returns {number[][]} */
function setsAddingTo(digits, size, sum) {
  if (size === 0) return sum === 0 ? [[]] : [];
  return digits.flatMap((digit, n) =>
    setsAddingTo(digits.slice(n + 1), size - 1, sum - digit).map((rest) => [digit, ...rest]),
  );
}

/**
 * The sets that give a cage its sum and include the digits that are in it.
 * @param {import("./game.js").Game} game @param {{sum: number, squares: number[]}} cage
 */
export function setsFor(game, { sum, squares }) {
  const placed = squares.map((square) => !game.isFlagged(square) && game.digitAt(square));
  return setsAddingTo(digitsOf(game.puzzle), squares.length, sum).filter((set) =>
    placed.every((digit) => !digit || set.includes(digit)),
  );
}
