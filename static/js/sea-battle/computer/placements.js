// A placement is one way for a ship of one length to lie. They are numbered so that a set of them is a
// few words of bits, with each length in words of its own: counting where a ship still fits is then quick.
import { geometryOf } from "../geometry.js";

/** @typedef {Int32Array} PlacementSet */
/** @typedef {import("../rules.js").Waters} Waters */

export class Placements {
  /** @param {Waters} waters */
  constructor(waters) {
    this.geometry = geometryOf(waters);
    this.touching = waters.touching;
    /** The lengths of the ships, each once, shortest first. */
    this.lengths = [...new Set(waters.fleet)].sort((a, b) => a - b);
    /** @type {import("../rules.js").Ship[]} the squares of each; numbers left over after a length have none */
    this.squares = [];
    /** @type {{start: number, end: number}[]} by length, its words in a set */
    this.words = [];
    for (const length of this.lengths) {
      const start = this.squares.length / 32;
      this.squares.push(...this.geometry.positions(length));
      while (this.squares.length % 32 !== 0) this.squares.push([]);
      this.words[length] = { start, end: this.squares.length / 32 };
    }
    this.every = this.where(() => true);
    /** For each square, the placements that cover it. */
    this.through = this.geometry.squares.map((square) => this.where((ship) => ship.includes(square)));
    /** For each placement, those that other ships may take when one lies there. */
    this.leftBy = this.squares.map((ship) => this.avoiding(this.geometry.claimedBy(ship, this.touching)));
  }

  /** @param {(squares: number[]) => boolean} belongs */
  where(belongs) {
    const set = new Int32Array(this.squares.length / 32);
    this.squares.forEach((squares, placement) => {
      if (squares.length > 0 && belongs(squares)) set[placement >> 5] |= 1 << placement;
    });
    return set;
  }

  /**
   * The placements that cover none of these squares.
   * @param {number[]} squares
   * @returns {PlacementSet}
   */
  avoiding(squares) {
    const set = this.every.slice();
    for (const square of squares) {
      const unwanted = this.through[square];
      for (let word = 0; word < set.length; word++) set[word] &= ~unwanted[word];
    }
    return set;
  }

  /**
   * The placements of one length that are in both sets.
   * @param {number} length
   * @param {PlacementSet} set
   * @param {PlacementSet} [other]
   */
  list(length, set, other = set) {
    const placements = [];
    const { start, end } = this.words[length];
    for (let word = start; word < end; word++) {
      for (let bits = set[word] & other[word]; bits !== 0; bits &= bits - 1) {
        placements.push(word * 32 + 31 - Math.clz32(bits & -bits));
      }
    }
    return placements;
  }

  /**
   * How many placements of one length are in both sets.
   * @param {number} length
   * @param {PlacementSet} set
   * @param {PlacementSet} [other]
   */
  count(length, set, other = set) {
    let total = 0;
    const { start, end } = this.words[length];
    for (let word = start; word < end; word++) {
      // The usual population count: add up bits in twos, then fours, then bytes.
      let bits = set[word] & other[word];
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return total;
  }

  /**
   * Adds an amount to each square of a placement.
   * @param {number} placement
   * @param {number} amount
   * @param {Float64Array} sums by square
   */
  addAlong(placement, amount, sums) {
    const squares = this.squares[placement];
    for (let i = 0; i < squares.length; i++) sums[squares[i]] += amount;
  }

  /**
   * For each square, the sum of the amounts of the placements that cover it.
   * @param {Float64Array} amounts by placement
   */
  spread(amounts) {
    const sums = new Float64Array(this.through.length);
    for (let placement = 0; placement < amounts.length; placement++) {
      if (amounts[placement] > 0) this.addAlong(placement, amounts[placement], sums);
    }
    return sums;
  }
}

/**
 * The placements that are in both sets.
 * @param {PlacementSet} set
 * @param {PlacementSet} other
 * @param {PlacementSet} [into] where to put them
 */
export function both(set, other, into = new Int32Array(set.length)) {
  for (let word = 0; word < set.length; word++) into[word] = set[word] & other[word];
  return into;
}

/**
 * Wraps a function that makes a table, so that it runs once for each set of rules.
 * @template T
 * @param {(waters: Waters) => T} make
 * @returns {(waters: Waters) => T}
 */
export function oncePerRules(make) {
  /** @type {Record<string, T>} */
  const made = {};
  return (waters) => {
    const key = `${waters.size} ${waters.fleet} ${waters.touching}`;
    made[key] ??= make(waters);
    return made[key];
  };
}

export const placementsOf = oncePerRules((waters) => new Placements(waters));
