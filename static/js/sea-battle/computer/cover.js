// A cover is a smallest set of squares that meets every position of a ship. For the two-square ship on
// an empty grid it is either colour of a checkerboard; as shots and sunk ships break the grid up, it shifts.

/** @typedef {import("../geometry.js").Geometry} Geometry */

/**
 * The squares that belong to some cover. Only ships of two or three squares are worth one.
 * @param {Geometry} geometry
 * @param {number} length of the ship
 * @param {boolean[]} open for each square, whether a ship may lie there
 * @returns {Iterable<number>}
 */
export function coverFor(geometry, length, open) {
  if (length === 2) return exactCover(geometry, open);
  return length === 3 ? diagonalCover(geometry, open) : [];
}

/**
 * The smallest cover for three squares is hard to find, and the thinnest set of diagonals comes close.
 * @param {Geometry} geometry
 * @param {boolean[]} open
 */
function diagonalCover(geometry, open) {
  /** @type {number[][]} the six ways to take every third diagonal */
  const covers = [[], [], [], [], [], []];
  for (const square of geometry.squares.filter((square) => open[square])) {
    const [row, column] = [geometry.rowOf(square), geometry.columnOf(square)];
    covers[(row + column) % 3].push(square);
    covers[3 + ((row + geometry.size - column) % 3)].push(square);
  }
  const fewest = Math.min(...covers.map((cover) => cover.length));
  return new Set(covers.filter((cover) => cover.length === fewest).flat());
}

/**
 * Pairs off as many neighbouring squares as possible. By Kőnig's theorem, a square is in some cover
 * for two squares exactly when no such pairing leaves it out.
 * @param {Geometry} geometry
 * @param {boolean[]} open
 */
function exactCover(geometry, open) {
  const partner = pairOff(geometry, open);
  const needed = partner.map((other) => other >= 0);
  const spare = geometry.squares.filter((square) => open[square] && !needed[square]);
  // A spare square can take over its neighbour, which makes that neighbour's partner spare in turn.
  for (const square of spare) {
    for (const next of geometry.beside[square]) {
      if (!open[next] || !needed[partner[next]]) continue;
      needed[partner[next]] = false;
      spare.push(partner[next]);
    }
  }
  return geometry.squares.filter((square) => needed[square]);
}

/**
 * A maximum matching by augmenting paths: each square's partner, or -1.
 * @param {Geometry} geometry
 * @param {boolean[]} open
 */
function pairOff(geometry, open) {
  const partner = geometry.squares.map(() => -1);
  const seenFrom = geometry.squares.map(() => -1);

  /** @type {(square: number, start: number) => boolean} */
  function pair(square, start) {
    let found = -1;
    for (const next of geometry.beside[square])
      if (open[next] && partner[next] < 0 && found < 0) found = next;
    for (const next of geometry.beside[square]) {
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

  const isDark = (/** @type {number} */ square) =>
    (geometry.rowOf(square) + geometry.columnOf(square)) % 2 === 0;
  for (const square of geometry.squares) if (open[square] && isDark(square)) pair(square, square);
  return partner;
}
