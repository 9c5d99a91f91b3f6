// What the player has put in one square, and the short text that it is stored as.
import { SHIP, WATER } from "./puzzle.js";

/**
 * @typedef {object} Entry
 * @property {number} digit 0 for none
 * @property {number} mark SHIP, WATER or 0
 * @property {string} notes digits in rising order
 * @property {string} corner the corner notes, likewise
 * @property {number} colour from 1, or 0 for none
 * @property {number} notEnd 1 if the square is marked as neither end of a sandwich
 * @property {Entry | null} before what the square held before the open trial changed it
 */

/** @typedef {Exclude<keyof Entry, "before">} Layer */

export const COLOURS = 6;

/** @type {Entry} */
export const BLANK = { digit: 0, mark: 0, notes: "", corner: "", colour: 0, notEnd: 0, before: null };

/** Such as "", "5#", "~:137" or "4|c12k3t:47". @param {Entry} entry @returns {string} */
export function entryText({ digit, mark, notes, corner, colour, notEnd, before }) {
  const plain = `${digit || ""}${{ [SHIP]: "#", [WATER]: "~" }[mark] ?? ""}${notes && `:${notes}`}`;
  const extras = [
    corner && `c${corner}`,
    colour && `k${colour}`,
    notEnd && "x",
    before && `t${entryText(before)}`,
  ];
  return extras.some(Boolean) ? `${plain}|${extras.filter(Boolean).join("")}` : plain;
}

const ENTRY = /^([1-9]?)([#~]?)(?::([1-9]{1,9}))?(?:\|(?:c([1-9]{1,9}))?(?:k([1-6]))?(x?)(?:t([^t]*))?)?$/;

/** @param {unknown} text @returns {Entry | null} null if it is damaged */
export function readEntry(text) {
  const parts = typeof text === "string" && ENTRY.exec(text);
  if (!parts) return null;
  const [, digit, mark, notes = "", corner = "", colour = 0, notEnd, earlier] = parts;
  const before = readEntry(earlier);
  if (earlier !== undefined && !before) return null;
  return {
    digit: Number(digit),
    mark: { "#": SHIP, "~": WATER }[mark] ?? 0,
    notes,
    corner,
    colour: Number(colour),
    notEnd: notEnd ? 1 : 0,
    before,
  };
}
