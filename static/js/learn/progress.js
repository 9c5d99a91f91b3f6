// How far the visitor has come in each lesson. docs/lessons.md describes the format.
import { readStored, writeStored } from "../storage.js";

export const LESSONS_KEY = "lessons";
const VERSION = 1;

/**
 * @typedef {object} Standing
 * @property {number} passed how many of the lesson's positions are behind the visitor
 * @property {boolean} done
 */

/** @typedef {{version: number, lessons: Record<string, Standing>}} LessonsRecord */

/** The sound part of a record. @param {any} record @returns {Map<string, Standing>} */
function standingsIn(record) {
  const entries = record?.version === VERSION ? Object.entries(record.lessons ?? {}) : [];
  return new Map(
    entries
      .filter(([, standing]) => Number.isSafeInteger(standing?.passed) && standing.passed > 0)
      .map(([id, { passed, done }]) => [id, { passed, done: done === true }]),
  );
}

/** @param {Map<string, Standing>} standings @returns {LessonsRecord} */
const toRecord = (standings) => ({ version: VERSION, lessons: Object.fromEntries(standings) });

/** @param {string} id @returns {Standing} */
export const standingOf = (id) => standingsIn(readStored(LESSONS_KEY)).get(id) ?? { passed: 0, done: false };

/** @returns {LessonsRecord | undefined} undefined before the first position is passed */
export function storedLessons() {
  const standings = standingsIn(readStored(LESSONS_KEY));
  return standings.size > 0 ? toRecord(standings) : undefined;
}

/**
 * What is stored, taken as far as another record has come. A newer version's record is left alone.
 * @param {unknown} other
 * @returns {{record: LessonsRecord, advanced: number}} advanced counts the lessons that have come further
 */
export function mergedLessons(other) {
  const stored = /** @type {any} */ (readStored(LESSONS_KEY));
  const standings = standingsIn(stored);
  let advanced = 0;
  for (const [id, theirs] of stored?.version > VERSION ? [] : standingsIn(other)) {
    const { passed = 0, done = false } = standings.get(id) ?? {};
    if (theirs.passed <= passed && (done || !theirs.done)) continue;
    standings.set(id, { passed: Math.max(passed, theirs.passed), done: done || theirs.done });
    advanced++;
  }
  return { record: toRecord(standings), advanced };
}

/** @param {string} id @param {Standing} standing it never takes a lesson back */
export function saveStanding(id, standing) {
  const { record, advanced } = mergedLessons(toRecord(new Map([[id, standing]])));
  if (advanced > 0) writeStored(LESSONS_KEY, record);
}
