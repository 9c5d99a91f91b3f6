// Progress as it is stored. docs/playing.md describes the format.
import { entryText, readEntry } from "../rules/entry.js";
import { freshProgress } from "../rules/game.js";
import { VERSION, wasRevealed, winIn } from "./progress.js";

/** @import {Move, Progress} from "../rules/game.js" */

/** @param {Move} move */
const moveRecord = (move) =>
  Object.fromEntries([...move].map(([square, entry]) => [square, entryText(entry)]));

/**
 * A history with a hole in it would undo to a board that never was, so any damage drops it all.
 * @param {unknown} records @param {number} size the number of squares
 * @returns {Move[]}
 */
function readMoves(records, size) {
  const moves = [];
  for (const record of Array.isArray(records) ? records : []) {
    const move = new Map();
    for (const [square, text] of Object.entries(record ?? {})) {
      const entry = readEntry(text);
      if (!entry || !/^\d+$/.test(square) || Number(square) >= size) return [];
      move.set(Number(square), entry);
    }
    if (move.size === 0) return [];
    moves.push(move);
  }
  return moves;
}

/** @param {unknown} value @returns {number} 0 for anything but a whole number that is not negative */
export const readCount = (value) => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

/** @param {Progress} progress */
export function toRecord({ entries, past, future, ...rest }) {
  // What follows an entry's bar is kept apart, so that a script that knows nothing of it still reads the rest.
  const parts = entries.map((entry) => entryText(entry).split("|"));
  const extras = parts.map(([, ...extra]) => extra.map((part) => `|${part}`).join(""));
  return {
    version: VERSION,
    ...rest,
    entries: parts.map(([plain]) => plain).join(),
    ...(extras.some(Boolean) && { extras: extras.join() }),
    past: past.map(moveRecord),
    future: future.map(moveRecord),
  };
}

/** A record's entries, with null for each that is damaged. Damaged extras are left out. @param {any} record */
export function entriesIn({ entries, extras }) {
  const split = (/** @type {unknown} */ text) => (typeof text === "string" ? text.split(",") : []);
  const extra = split(extras);
  return split(entries).map((plain, square) => readEntry(plain + (extra[square] ?? "")) ?? readEntry(plain));
}

/**
 * Reads a record of this version, and keeps as much as it can of a damaged one.
 * @param {any} record @param {number} size the board's number of squares
 * @returns {Progress}
 */
export function fromRecord(record, size) {
  const fresh = {
    ...freshProgress(size),
    ...winIn(record),
    ...(wasRevealed(record) && { revealed: true }),
  };
  const entries = entriesIn(record);
  const known = ["begun", "solved", "revealed"].includes(record.state);
  if (!known || entries.length !== size || entries.includes(null)) return fresh;
  return {
    ...fresh,
    state: record.state,
    entries: entries.filter((entry) => entry !== null),
    ...((record.trial === true || entries.some((entry) => entry?.before)) && { trial: true }),
    past: readMoves(record.past, size),
    future: readMoves(record.future, size),
    caught: Array.isArray(record.caught) ? record.caught.map(readCount) : [],
    seconds: readCount(record.seconds),
    mistakes: readCount(record.mistakes),
    hints: readCount(record.hints),
  };
}
