// What is stored about each board. List pages import this, so it knows nothing of the rules.
import { readStored } from "../../storage.js";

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

/** Where a begun board's running time is stored. @param {string} key */
export function clockKey(key) {
  return `clock:${key}`;
}

/** Whether a board has moves on it and is not over, as a first try or as a replay. @param {string} key */
export function isUnderway(key) {
  return /** @type {any} */ (readStored(storageKey(key)))?.state === "begun";
}

/** Whether a record's answer has ever been shown. @param {any} record */
export const wasRevealed = (record) => record.revealed === true || record.state === "revealed";

/**
 * How far the visitor has come with a board.
 * @param {string} key
 * @returns {Summary | null} null for a board that is untouched
 */
export function summaryOf(key) {
  const record = /** @type {any} */ (readStored(storageKey(key)));
  if (record?.version !== VERSION) return null;
  const win = winIn(record);
  if (win) return { state: "solved", ...win };
  if (wasRevealed(record)) return { state: "revealed" };
  return record.state === "begun" ? { state: "begun" } : null;
}

/**
 * What a record says of earlier wins, if there were any.
 * @param {any} record
 * @returns {{bestSeconds: number, solvedOn: string} | null}
 */
export function winIn({ bestSeconds, solvedOn }) {
  const isDay = typeof solvedOn === "string" && /^\d{4}-\d\d-\d\d$/.test(solvedOn);
  return isDay && Number.isFinite(bestSeconds) && bestSeconds >= 0 ? { bestSeconds, solvedOn } : null;
}
