// Gathers all that is stored, and merges another device's progress into it.
import { clockKey, storageKey, VERSION, winIn } from "../play/saving/progress.js";
import { entriesIn, fromRecord, readCount, toRecord } from "../play/saving/record.js";
import { readStored, removeStored, storedKeys, writeStored } from "../storage.js";

/** @import {Progress} from "./file.js" */
/** @typedef {ReturnType<typeof toRecord>} BoardRecord */

/** Where both have a win or neither has, the later state here is kept: a game under way is never lost. */
const STATES = ["new", "revealed", "solved", "begun"];

/** What the play page would make of a record. @param {any} record @returns {BoardRecord | null} */
function soundPart(record) {
  return record?.version === VERSION ? toRecord(fromRecord(record, entriesIn(record).length)) : null;
}

/** A board's record, with its running time. @param {string} key */
function storedBoard(key) {
  const record = soundPart(readStored(storageKey(key)));
  if (record?.state === "begun")
    record.seconds = Math.max(record.seconds, readCount(readStored(clockKey(key))));
  return record;
}

/** @param {string} battleKey where this site keeps its game of Sea Battle @returns {Progress} */
export function gatherProgress(battleKey) {
  const keys = storedKeys(storageKey("")).map((name) => name.slice(storageKey("").length));
  const boards = keys.sort().map((key) => [key, storedBoard(key)]);
  return { boards: Object.fromEntries(boards.filter(([, record]) => record)), battle: readStored(battleKey) };
}

/** How far a board has come, as figures to compare in turn. @param {BoardRecord} record */
function advanceOf(record) {
  const written = entriesIn(record).filter((entry) => entry?.digit || entry?.mark).length;
  return [winIn(record) ? 1 : 0, STATES.indexOf(record.state), written, record.seconds];
}

/** The position that has come further, with the best time and the first win of both. @param {BoardRecord} ours @param {BoardRecord} theirs */
function bestOf(ours, theirs) {
  const [a, b] = [advanceOf(ours), advanceOf(theirs)];
  const lead = b.map((figure, n) => figure - a[n]).find(Boolean) ?? 0;
  const kept = { ...(lead > 0 ? theirs : ours) };
  const wins = [ours, theirs].flatMap((record) => winIn(record) ?? []);
  if (wins.length > 0) {
    kept.bestSeconds = Math.min(...wins.map(({ bestSeconds }) => bestSeconds));
    kept.solvedOn = wins.map(({ solvedOn }) => solvedOn).sort()[0];
  } else if (ours.revealed || theirs.revealed) {
    kept.revealed = true;
  }
  return kept;
}

/** @param {string} key @param {unknown} record @returns {BoardRecord | null} null if it brings nothing new */
function mergedBoard(key, record) {
  const [ours, theirs] = [storedBoard(key), soundPart(record)];
  if (!theirs || /** @type {any} */ (readStored(storageKey(key)))?.version > VERSION) return null;
  const best = ours ? bestOf(ours, theirs) : theirs;
  return JSON.stringify(best) === JSON.stringify(ours) ? null : best;
}

/** @param {any} battle */
const isFought = (battle) => Array.isArray(battle?.shots);

/** Stores all of them, or if one is refused, none. @param {[key: string, value: unknown][]} changes */
function writeAll(changes) {
  const before = changes.map(([key]) => readStored(key));
  const refusedAt = changes.findIndex(([key, value]) => !writeStored(key, value));
  // Undone from the last, so that each old value finds the room that it had.
  for (let n = refusedAt - 1; n >= 0; n--) {
    if (before[n] === null) removeStored(changes[n][0]);
    else writeStored(changes[n][0], before[n]);
  }
  return refusedAt < 0;
}

/**
 * A battle is taken only by a device that has none of its own.
 * @param {Progress} progress @param {string} battleKey
 * @returns {number | "refused"} how many boards and battles were added or brought up to date
 */
export function mergeProgress({ boards, battle }, battleKey) {
  const merged = Object.entries(boards)
    .map(([key, record]) => ({ key, record: mergedBoard(key, record) }))
    .filter(({ record }) => record);
  /** @type {[string, unknown][]} */
  const changes = merged.map(({ key, record }) => [storageKey(key), record]);
  if (isFought(battle) && !isFought(readStored(battleKey))) changes.push([battleKey, battle]);
  if (!writeAll(changes)) return "refused";
  for (const { key } of merged) removeStored(clockKey(key));
  return changes.length;
}
