// The progress file, as text. docs/playing.md describes the format.
import { shortHash } from "../worker/hash.js";

const FORMAT = "fleetpress-progress";
const VERSION = 1;

/** Browsers store about five megabytes for a site, so no real file comes near this. */
export const MAX_MEGABYTES = 10;

/**
 * @typedef {object} Progress
 * @property {Record<string, unknown>} boards the stored record of each board, by its key
 * @property {unknown} battle the stored game of Sea Battle, or null
 * @property {unknown} [lessons] the stored progress in the lessons, if there is any
 */

/** @typedef {"foreign" | "damaged" | "newer" | "large"} Fault */

/** It goes by the values, so a file that was indented or mailed with other line ends still passes. @param {unknown} progress */
const checkOf = (progress) => shortHash(new TextEncoder().encode(JSON.stringify(progress)).buffer);

/** @param {Progress} progress */
export function writeFile(progress) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, check: checkOf(progress), progress })}\n`;
}

/** @param {Blob} file @returns {Promise<Progress | Fault>} */
export async function readFile(file) {
  if (file.size > MAX_MEGABYTES * 1_000_000) return "large";
  try {
    const { format, version, check, progress } = JSON.parse(await file.text());
    if (format !== FORMAT) return "foreign";
    if (version > VERSION) return "newer";
    if (version !== VERSION || !progress?.boards || check !== checkOf(progress)) return "damaged";
    // These are the values that the check covers: it cannot tell -0 from 0, for one.
    return JSON.parse(JSON.stringify(progress));
  } catch {
    return "foreign";
  }
}
