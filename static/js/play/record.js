// Progress as it is stored. An entry is a short text: its digit, "#" for ship or "~" for water,
// then ":" and its notes, each only if it has one. So "5#", "~:137" or "".
import { freshProgress } from "./game.js";
import { VERSION, winIn } from "./progress.js";
import { SHIP, WATER } from "./puzzle.js";

/** @import {Entry, Move, Progress} from "./game.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** @param {Entry} entry */
function entryText({ digit, mark, notes }) {
  return `${digit || ""}${{ [SHIP]: "#", [WATER]: "~" }[mark] ?? ""}${notes && `:${notes}`}`;
}

/** @param {unknown} text @returns {Entry | null} */
function readEntry(text) {
  const parts = typeof text === "string" && /^([1-9]?)([#~]?)(?::([1-9]{1,9}))?$/.exec(text);
  if (!parts) return null;
  return { digit: Number(parts[1]), mark: { "#": SHIP, "~": WATER }[parts[2]] ?? 0, notes: parts[3] ?? "" };
}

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
  return {
    version: VERSION,
    ...rest,
    entries: entries.map(entryText).join(),
    past: past.map(moveRecord),
    future: future.map(moveRecord),
  };
}

/**
 * Reads a record of this version, and keeps as much as it can of a damaged one.
 * @param {any} record @param {Puzzle} puzzle
 * @returns {Progress}
 */
export function fromRecord(record, puzzle) {
  const fresh = { ...freshProgress(puzzle), ...winIn(record) };
  const size = fresh.entries.length;
  const entries = typeof record.entries === "string" ? record.entries.split(",").map(readEntry) : [];
  const known = ["begun", "solved", "revealed"].includes(record.state);
  if (!known || entries.length !== size || entries.includes(null)) return fresh;
  return {
    ...fresh,
    state: record.state,
    entries,
    past: readMoves(record.past, size),
    future: readMoves(record.future, size),
    caught: Array.isArray(record.caught) ? record.caught.map(readCount) : [],
    seconds: readCount(record.seconds),
    mistakes: readCount(record.mistakes),
    hints: readCount(record.hints),
  };
}
