// Keeps one board's progress in storage, in step with any other tab that has the board open.
import { onStored, readStored, removeStored, writeStored } from "../../storage.js";
import { clockKey, storageKey, VERSION } from "./progress.js";
import { fromRecord, readCount, toRecord } from "./record.js";

/** @import {Progress} from "../rules/game.js" */
/** @import {Puzzle} from "../rules/puzzle.js" */

export class Saves {
  /** Why progress is not being kept, if it is not. @type {"" | "refused" | "newer"} */
  trouble = "";
  /** The stored record as this tab last saw it. */
  #seen = "";
  #size;
  #key;
  /** The running time has a key of its own, so that an idle tab's ticks never write over another tab's moves. */
  #clockKey;
  #pauseKey;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#size = puzzle.width * puzzle.height;
    this.#key = storageKey(puzzle.key);
    this.#clockKey = clockKey(puzzle.key);
    this.#pauseKey = `paused:${puzzle.key}`;
  }

  /** @param {() => void} callback for when another tab has saved this board */
  watch(callback) {
    onStored(this.#key, callback);
  }

  /** @returns {Progress | null} what is stored, unless this tab has seen it or cannot use it */
  loadNews() {
    const record = /** @type {any} */ (readStored(this.#key));
    const text = JSON.stringify(record);
    if (text === this.#seen) return null;
    this.#seen = text;
    this.trouble = record?.version > VERSION ? "newer" : "";
    const seconds = readCount(readStored(this.#clockKey));
    // The clock runs before the first move too, when there is no record yet.
    const isUntouched = record === null && seconds > 0;
    if (record?.version !== VERSION && !isUntouched) return null;
    const progress = fromRecord(record ?? {}, this.#size);
    if (["new", "begun"].includes(progress.state)) progress.seconds = Math.max(progress.seconds, seconds);
    return progress;
  }

  /** @param {Progress} progress */
  save(progress) {
    if (this.trouble === "newer") return;
    const whole = toRecord(progress);
    // When storage is nearly full, the board matters more than its history.
    const written = [whole, { ...whole, past: [], future: [] }].find((record) =>
      writeStored(this.#key, record),
    );
    this.trouble = written ? "" : "refused";
    if (!written) return;
    this.#seen = JSON.stringify(written);
    removeStored(this.#clockKey);
  }

  /** @returns {number | null} the seconds on the clock, if the board was left paused */
  loadPause() {
    const seconds = readStored(this.#pauseKey);
    return seconds === null ? null : readCount(seconds);
  }

  /** @param {number | null} seconds null when play goes on */
  savePause(seconds) {
    if (seconds === null) removeStored(this.#pauseKey);
    else writeStored(this.#pauseKey, seconds);
  }

  /** @param {number} seconds */
  saveTime(seconds) {
    if (!this.trouble) writeStored(this.#clockKey, seconds);
  }
}
