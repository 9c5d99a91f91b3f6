// A berth is one position of one length of ship. Berths are numbered so that a set of them is a few
// words of bits, with each length in words of its own: counting where a ship still fits is then quick.
import { HIT } from "./chart.js";
import { claimedBy, positions, SQUARES } from "./rules.js";

/** @typedef {Int32Array} BerthSet */

const LENGTHS = [2, 3, 4, 5];
const WORDS_A_LENGTH = 6;
const SET_SIZE = LENGTHS.length * WORDS_A_LENGTH;
const firstWord = (/** @type {number} */ length) => (length - 2) * WORDS_A_LENGTH;

/**
 * The squares of each berth. Numbers left over at the end of a length have none.
 * @type {import("./rules.js").Ship[]}
 */
export const BERTHS = LENGTHS.flatMap((length) => {
  const ships = positions(length);
  return Array.from({ length: WORDS_A_LENGTH * 32 }, (_, i) => [...(ships[i] ?? [])]);
});

/**
 * Adds an amount to each square of a berth.
 * @param {number} berth
 * @param {number} amount
 * @param {Float64Array} sums by square
 */
export function addAlong(berth, amount, sums) {
  const squares = BERTHS[berth];
  for (let i = 0; i < squares.length; i++) sums[squares[i]] += amount;
}

/** @param {(squares: number[]) => boolean} belongs */
export function berthsWhere(belongs) {
  const set = new Int32Array(SET_SIZE);
  BERTHS.forEach((squares, berth) => {
    if (squares.length > 0 && belongs(squares)) set[berth >> 5] |= 1 << berth;
  });
  return set;
}

export const EVERY_BERTH = berthsWhere(() => true);

/** For each square, the berths that cover it. */
export const THROUGH = SQUARES.map((square) => berthsWhere((squares) => squares.includes(square)));

/**
 * Takes the berths of one set out of another.
 * @param {BerthSet} set
 * @param {BerthSet} unwanted
 */
export function remove(set, unwanted) {
  for (let word = 0; word < SET_SIZE; word++) set[word] &= ~unwanted[word];
}

/** @type {BerthSet[][]} */
const compatible = [Array(BERTHS.length), Array(BERTHS.length)];

/**
 * The berths that other ships may take when one lies in this berth.
 * @param {number} berth
 * @param {boolean} touching
 */
export function leftBy(berth, touching) {
  const known = compatible[touching ? 1 : 0];
  if (!known[berth]) {
    known[berth] = EVERY_BERTH.slice();
    for (const square of claimedBy(BERTHS[berth], touching)) remove(known[berth], THROUGH[square]);
  }
  return known[berth];
}

/**
 * The berths of one length that are in both sets.
 * @param {number} length
 * @param {BerthSet} set
 * @param {BerthSet} [other]
 */
export function list(length, set, other = set) {
  const berths = [];
  for (let word = firstWord(length), end = word + WORDS_A_LENGTH; word < end; word++) {
    for (let bits = set[word] & other[word]; bits !== 0; bits &= bits - 1) {
      berths.push(word * 32 + 31 - Math.clz32(bits & -bits));
    }
  }
  return berths;
}

/**
 * How many berths of one length are in both sets.
 * @param {number} length
 * @param {BerthSet} set
 * @param {BerthSet} [other]
 */
export function count(length, set, other = set) {
  let total = 0;
  for (let word = firstWord(length), end = word + WORDS_A_LENGTH; word < end; word++) {
    // The usual population count: add up bits in twos, then fours, then bytes.
    let bits = set[word] & other[word];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}

/**
 * The berths that are in both sets.
 * @param {BerthSet} set
 * @param {BerthSet} other
 * @param {BerthSet} into where to put them
 */
export function both(set, other, into) {
  for (let word = 0; word < SET_SIZE; word++) into[word] = set[word] & other[word];
  return into;
}

/**
 * The berths that cross no miss, clear square or sunk ship.
 * @param {import("./chart.js").Chart} chart
 */
export function openBerths({ marks }) {
  const open = EVERY_BERTH.slice();
  for (const square of SQUARES) if (marks[square] > HIT) remove(open, THROUGH[square]);
  return open;
}
