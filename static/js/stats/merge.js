// Gathers all that is stored, and merges another device's progress into it.
import { LESSONS_KEY, mergedLessons, storedLessons } from "../learn/progress.js";
import { clockKey, storageKey, VERSION } from "../play/saving/progress.js";
import { entriesIn, fromRecord, readCount, toRecord } from "../play/saving/record.js";
import { readStored, removeStored, storedKeys, writeStored } from "../storage.js";
import { joinCopies } from "./copies.js";

/** @import {Progress} from "./file.js" */
/** @typedef {ReturnType<typeof toRecord>} BoardRecord */

/**
 * @typedef {object} Outcome what a merge added or brought up to date
 * @property {number} games boards and battles
 * @property {number} joined those of the boards on which Undo gives the other copy
 * @property {number} lessons
 */

/** What the play page would make of a record. @param {any} record */
function soundPart(record) {
  return record?.version === VERSION ? fromRecord(record, entriesIn(record).length) : null;
}

/** A board's progress, with its running time. @param {string} key */
function storedBoard(key) {
  const progress = soundPart(readStored(storageKey(key)));
  if (progress?.state === "begun")
    progress.seconds = Math.max(progress.seconds, readCount(readStored(clockKey(key))));
  return progress;
}

/** @param {string} battleKey where this site keeps its game of Sea Battle @returns {Progress} */
export function gatherProgress(battleKey) {
  const keys = storedKeys(storageKey("")).map((name) => name.slice(storageKey("").length));
  const boards = keys.sort().flatMap((key) => {
    const progress = storedBoard(key);
    return progress ? [[key, toRecord(progress)]] : [];
  });
  const lessons = storedLessons();
  return { boards: Object.fromEntries(boards), battle: readStored(battleKey), ...(lessons && { lessons }) };
}

/**
 * @param {string} key @param {unknown} record
 * @returns {{key: string, record: BoardRecord, joined: boolean}[]} none if it brings nothing new
 */
function mergedBoard(key, record) {
  const [ours, theirs] = [storedBoard(key), soundPart(record)];
  if (!theirs || /** @type {any} */ (readStored(storageKey(key)))?.version > VERSION) return [];
  const { progress, joined } = ours ? joinCopies(ours, theirs) : { progress: theirs, joined: false };
  const merged = toRecord(progress);
  return ours && JSON.stringify(merged) === JSON.stringify(toRecord(ours))
    ? []
    : [{ key, record: merged, joined }];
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
 * @returns {Outcome | "refused"}
 */
export function mergeProgress({ boards, battle, lessons }, battleKey) {
  const merged = Object.entries(boards).flatMap(([key, record]) => mergedBoard(key, record));
  /** @type {[string, unknown][]} */
  const changes = merged.map(({ key, record }) => [storageKey(key), record]);
  if (isFought(battle) && !isFought(readStored(battleKey))) changes.push([battleKey, battle]);
  const games = changes.length;
  const course = mergedLessons(lessons);
  if (course.advanced > 0) changes.push([LESSONS_KEY, course.record]);
  if (!writeAll(changes)) return "refused";
  for (const { key } of merged) removeStored(clockKey(key));
  return { games, joined: merged.filter(({ joined }) => joined).length, lessons: course.advanced };
}
