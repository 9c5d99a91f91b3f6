// The squares of a grid, and how ships lie on them. A square is a number from 0, row by row.

/** @typedef {number[]} Ship its squares, from its left or top end */

export class Geometry {
  /** @param {number} size the squares along one side */
  constructor(size) {
    this.size = size;
    this.squares = Array.from({ length: size * size }, (_, square) => square);
    const near = (/** @type {number[][]} */ steps) =>
      this.squares.map((square) =>
        steps.map(([down, across]) => this.step(square, down, across)).filter((next) => next >= 0),
      );
    const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));
    /** For each square, itself and those that share a side or a corner with it. */
    this.around = near(block);
    /** For each square, those that share a side with it. */
    this.beside = near(block.filter(([down, across]) => (down + across) % 2 !== 0));
  }

  /** @param {number} square */
  rowOf(square) {
    return Math.floor(square / this.size);
  }

  /** @param {number} square */
  columnOf(square) {
    return square % this.size;
  }

  /**
   * The square so many rows down and columns across from another, or -1 beyond the edge.
   * @param {number} square
   * @param {number} down
   * @param {number} across
   */
  step(square, down, across) {
    const { size } = this;
    const row = this.rowOf(square) + down;
    const column = this.columnOf(square) + across;
    return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : -1;
  }

  /**
   * The ship that starts at a square, or null if it would run off the grid.
   * @param {number} first
   * @param {number} length
   * @param {boolean} down
   * @returns {Ship | null}
   */
  shipAt(first, length, down) {
    if ((down ? this.rowOf(first) : this.columnOf(first)) + length > this.size) return null;
    return Array.from({ length }, (_, i) => first + i * (down ? this.size : 1));
  }

  /**
   * Every position of a ship of this length on an empty grid.
   * @param {number} length
   */
  positions(length) {
    const directions = length === 1 ? [false] : [false, true];
    return this.squares
      .flatMap((first) => directions.map((down) => this.shipAt(first, length, down)))
      .filter((ship) => ship !== null);
  }

  /**
   * The squares that a ship denies to other ships. Some are listed twice.
   * @param {Ship} ship
   * @param {boolean} touching
   */
  claimedBy(ship, touching) {
    if (touching) return ship;
    const claimed = [];
    for (const square of ship) claimed.push(...this.around[square]);
    return claimed;
  }

  /**
   * Whether two ships may both lie where they do: some row or column must part them.
   * @param {Ship} a
   * @param {Ship} b
   * @param {boolean} touching
   */
  agree(a, b, touching) {
    const [endA, endB] = [a[a.length - 1], b[b.length - 1]];
    const rows = Math.max(this.rowOf(a[0]) - this.rowOf(endB), this.rowOf(b[0]) - this.rowOf(endA));
    const columns = Math.max(
      this.columnOf(a[0]) - this.columnOf(endB),
      this.columnOf(b[0]) - this.columnOf(endA),
    );
    return Math.max(rows, columns) > (touching ? 0 : 1);
  }

  /** @param {Ship} ship */
  isOnRim(ship) {
    return ship.every((square) => this.beside[square].length < 4);
  }
}

/** @param {Ship} ship */
export const isDown = (ship) => ship[1] - ship[0] > 1;

/** @type {Geometry[]} */
const bySize = [];

/** @param {{size: number}} rules */
export function geometryOf({ size }) {
  bySize[size] ??= new Geometry(size);
  return bySize[size];
}
