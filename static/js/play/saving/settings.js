// The choices that hold for every board.
import { onStored, readStored, writeStored } from "../../storage.js";

const KEY = "play-settings";
const VERSION = 1;

/**
 * @typedef {object} Settings
 * @property {boolean} checking
 * @property {boolean} tools
 * @property {boolean} digitFirst
 * @property {string[]} guided the kinds whose guide is no longer offered
 */

/** @returns {Settings} */
export function readSettings() {
  const stored = /** @type {any} */ (readStored(KEY));
  return {
    checking: stored?.checking !== false,
    tools: stored?.tools === true,
    digitFirst: stored?.digitFirst === true,
    guided: Array.isArray(stored?.guided) ? stored.guided : [],
  };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  writeStored(KEY, { version: VERSION, ...readSettings(), ...change });
}

/** @param {(settings: Settings) => void} callback for when another tab changes them */
export function watchSettings(callback) {
  onStored(KEY, () => callback(readSettings()));
}
