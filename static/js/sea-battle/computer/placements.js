// A placement is one way for a ship of one length to lie. They are numbered so that a set of them is a
// few words of bits, with each length in words of its own: counting where a ship still fits is then quick.
import { HIT } from "../chart.js";
import { claimedBy, positions, SQUARES } from "../rules.js";

/** @typedef {Int32Array} PlacementSet */

const LENGTHS = [2, 3, 4, 5];
const WORDS_A_LENGTH = 6;
const SET_SIZE = LENGTHS.length * WORDS_A_LENGTH;
const firstWord = (/** @type {number} */ length) => (length - 2) * WORDS_A_LENGTH;

/**
 * The squares of each placement. Numbers left over at the end of a length have none.
 * @type {import("../rules.js").Ship[]}
 */
export const PLACEMENTS = LENGTHS.flatMap((length) => {
  const ships = positions(length);
  return Array.from({ length: WORDS_A_LENGTH * 32 }, (_, i) => [...(ships[i] ?? [])]);
});

/**
 * Adds an amount to each square of a placement.
 * @param {number} placement
 * @param {number} amount
 * @param {Float64Array} sums by square
 */
export function addAlong(placement, amount, sums) {
  const squares = PLACEMENTS[placement];
  for (let i = 0; i < squares.length; i++) sums[squares[i]] += amount;
}

/** @param {(squares: number[]) => boolean} belongs */
export function placementsWhere(belongs) {
  const set = new Int32Array(SET_SIZE);
  PLACEMENTS.forEach((squares, placement) => {
    if (squares.length > 0 && belongs(squares)) set[placement >> 5] |= 1 << placement;
  });
  return set;
}

export const EVERY_PLACEMENT = placementsWhere(() => true);

/** For each square, the placements that cover it. */
export const THROUGH = SQUARES.map((square) => placementsWhere((squares) => squares.includes(square)));

/**
 * Takes the placements of one set out of another.
 * @param {PlacementSet} set
 * @param {PlacementSet} unwanted
 */
export function remove(set, unwanted) {
  for (let word = 0; word < SET_SIZE; word++) set[word] &= ~unwanted[word];
}

/** @type {PlacementSet[][]} */
const compatible = [Array(PLACEMENTS.length), Array(PLACEMENTS.length)];

/**
 * The placements that other ships may take when one lies in this placement.
 * @param {number} placement
 * @param {boolean} touching
 */
export function leftBy(placement, touching) {
  const known = compatible[touching ? 1 : 0];
  if (!known[placement]) {
    known[placement] = EVERY_PLACEMENT.slice();
    for (const square of claimedBy(PLACEMENTS[placement], touching))
      remove(known[placement], THROUGH[square]);
  }
  return known[placement];
}

/**
 * The placements of one length that are in both sets.
 * @param {number} length
 * @param {PlacementSet} set
 * @param {PlacementSet} [other]
 */
export function list(length, set, other = set) {
  const placements = [];
  for (let word = firstWord(length), end = word + WORDS_A_LENGTH; word < end; word++) {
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
 * The placements that are in both sets.
 * @param {PlacementSet} set
 * @param {PlacementSet} other
 * @param {PlacementSet} [into] where to put them
 */
export function both(set, other, into = new Int32Array(SET_SIZE)) {
  for (let word = 0; word < SET_SIZE; word++) into[word] = set[word] & other[word];
  return into;
}

/**
 * The placements that cross no miss, clear square or sunk ship.
 * @param {{marks: number[]}} chart
 */
export function openPlacements({ marks }) {
  const open = EVERY_PLACEMENT.slice();
  for (const square of SQUARES) if (marks[square] > HIT) remove(open, THROUGH[square]);
  return open;
}

/**
 * For each square, the sum of the amounts of the placements that cover it.
 * @param {Float64Array} amounts by placement
 */
export function spread(amounts) {
  const sums = new Float64Array(SQUARES.length);
  for (let placement = 0; placement < amounts.length; placement++) {
    if (amounts[placement] > 0) addAlong(placement, amounts[placement], sums);
  }
  return sums;
}
