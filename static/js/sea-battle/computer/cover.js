// A cover is a smallest set of squares that meets every position of a ship. For the two-square ship on
// an empty grid it is either colour of a checkerboard; as shots and sunk ships break the grid up, it shifts.
import { BESIDE, columnOf, rowOf, SIDE, SQUARES } from "../rules.js";

const DARK = SQUARES.filter((square) => (rowOf(square) + columnOf(square)) % 2 === 0);

/** The six ways to take every third diagonal. */
const THIRDS = [0, 1, 2].flatMap((offset) => [
  SQUARES.filter((square) => (rowOf(square) + columnOf(square)) % 3 === offset),
  SQUARES.filter((square) => (rowOf(square) + SIDE - columnOf(square)) % 3 === offset),
]);

/**
 * The squares that belong to some cover. Ships longer than three are found without one.
 * @param {number} length of the ship
 * @param {boolean[]} open for each square, whether a ship may lie there
 * @returns {Iterable<number>}
 */
export function coverFor(length, open) {
  if (length === 2) return exactCover(open);
  return length === 3 ? diagonalCover(open) : [];
}

/**
 * The smallest cover for three squares is hard to find, and the thinnest set of diagonals comes close.
 * @param {boolean[]} open
 */
function diagonalCover(open) {
  const covers = THIRDS.map((squares) => squares.filter((square) => open[square]));
  const fewest = Math.min(...covers.map((cover) => cover.length));
  return new Set(covers.filter((cover) => cover.length === fewest).flat());
}

/**
 * Pairs off as many neighbouring squares as possible. By Kőnig's theorem, a square is in some cover
 * for two squares exactly when no such pairing leaves it out.
 * @param {boolean[]} open
 */
function exactCover(open) {
  const partner = pairOff(open);
  const needed = partner.map((other) => other >= 0);
  const spare = SQUARES.filter((square) => open[square] && !needed[square]);
  // A spare square can take over its neighbour, which makes that neighbour's partner spare in turn.
  for (const square of spare) {
    for (const next of BESIDE[square]) {
      if (!open[next] || !needed[partner[next]]) continue;
      needed[partner[next]] = false;
      spare.push(partner[next]);
    }
  }
  return SQUARES.filter((square) => needed[square]);
}

/**
 * A maximum matching by augmenting paths: each square's partner, or -1.
 * @param {boolean[]} open
 */
function pairOff(open) {
  const partner = SQUARES.map(() => -1);
  const seenFrom = SQUARES.map(() => -1);

  /** @type {(square: number, start: number) => boolean} */
  function pair(square, start) {
    let found = -1;
    for (const next of BESIDE[square]) if (open[next] && partner[next] < 0 && found < 0) found = next;
    for (const next of BESIDE[square]) {
      if (found >= 0) break;
      if (!open[next] || seenFrom[next] === start) continue;
      seenFrom[next] = start;
      if (pair(partner[next], start)) found = next;
    }
    if (found < 0) return false;
    partner[square] = found;
    partner[found] = square;
    return true;
  }

  for (const square of DARK) if (open[square]) pair(square, square);
  return partner;
}
