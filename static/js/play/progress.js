// What is stored about each board. List pages import this, so it knows nothing of the rules.
import { readStored } from "../storage.js";

export const VERSION = 1;

/**
 * @typedef {object} Summary
 * @property {"begun" | "solved" | "revealed"} state "solved" from the first win on, even during a replay
 * @property {number} [bestSeconds]
 * @property {string} [solvedOn] the visitor's date at the first win, such as "2027-01-04"
 */

/** @param {string} key a board's key, made from its clues */
export function storageKey(key) {
  return `board:${key}`;
}

/**
 * How far the visitor has come with a board.
 * @param {string} key
 * @returns {Summary | null} null for a board that is untouched
 */
export function summaryOf(key) {
  const record = /** @type {any} */ (readStored(storageKey(key)));
  if (record?.version !== VERSION) return null;
  const { state, bestSeconds, solvedOn } = record;
  if (bestSeconds >= 0 && Number.isFinite(bestSeconds) && typeof solvedOn === "string") {
    return { state: "solved", bestSeconds, solvedOn };
  }
  return state === "begun" || state === "revealed" ? { state } : null;
}
