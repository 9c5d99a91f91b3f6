/**
 * Writes a time as a stopwatch does: "4:07", or "1:04:07" from an hour on.
 * @param {number} seconds
 */
export function formatTime(seconds) {
  const whole = Math.floor(seconds);
  const twoDigits = (/** @type {number} */ n) => String(n).padStart(2, "0");
  const hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

/** Adds up the time for which it runs. It goes by a steady clock, which a change of date cannot move. */
export class Stopwatch {
  #milliseconds = 0;
  /** @type {number | null} */
  #startedAt = null;

  get seconds() {
    return Math.floor(this.#elapsed() / 1000);
  }

  set seconds(seconds) {
    this.#milliseconds = seconds * 1000;
    if (this.#startedAt !== null) this.#startedAt = performance.now();
  }

  /** @param {boolean} running */
  run(running) {
    this.#milliseconds = this.#elapsed();
    this.#startedAt = running ? performance.now() : null;
  }

  #elapsed() {
    return this.#milliseconds + (this.#startedAt === null ? 0 : performance.now() - this.#startedAt);
  }
}
