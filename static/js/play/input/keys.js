// What a key press means, on any keyboard layout.

/** @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">} KeyPress */
/** @typedef {{digit: number, note: boolean} | {down: number, across: number} | {command: string}} Meaning */

/** Further than any board reaches. */
const FAR = 99;

/** @type {Record<string, [down: number, across: number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
};

/** @type {Record<string, string>} */
const COMMANDS = {
  Backspace: "erase",
  Delete: "erase",
  Escape: "escape",
  s: "mark-ship",
  m: "mark-water",
  r: "flood-row",
  c: "flood-column",
  n: "notes",
  h: "hint",
  p: "pause",
  v: "check",
  x: "mark-not-end",
  g: "sums",
  o: "corner",
  k: "colour",
  a: "fill-notes",
  d: "digit-first",
  t: "trial",
  y: "keep-trial",
  q: "drop-trial",
};

/** @param {KeyPress} press @returns {Meaning | null} */
function digitOf({ key, code, shiftKey }) {
  const typed = /^[1-9]$/.test(key);
  const [, place, digit] = /^(Digit|Numpad)([1-9])$/.exec(code) ?? [];
  // Windows hides Shift on the number pad, and sends End, ArrowDown and so on in place of the digits.
  if (place === "Numpad") return { digit: Number(digit), note: shiftKey || !typed };
  // AZERTY types digits with Shift and signs without it. Both enter the digit.
  if (typed) return { digit: Number(key), note: false };
  return place ? { digit: Number(digit), note: shiftKey } : null;
}

/** A key's Latin letter. On a layout such as Russian, that is the one in the same place. @param {KeyPress} press */
function nameOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) && code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}

/** A command whose key is one of the board's letters is given with Alt. @param {KeyPress} press @param {string[]} letters */
function withAlt({ key, code, ctrlKey, metaKey }, letters) {
  // With Alt, a Mac types a sign in the letter's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.slice(3);
  const command = letters.includes(letter) && !ctrlKey && !metaKey && COMMANDS[letter.toLowerCase()];
  return command ? { command } : null;
}

/**
 * @param {KeyPress} press @param {string[]} [letters] those that stand for the board's digits, in capitals
 * @returns {Meaning | null} null for a key that is left to the browser
 */
export function meaningOf(press, letters = []) {
  if (press.altKey) return withAlt(press, letters);
  const name = nameOf(press);
  if (press.ctrlKey || press.metaKey) {
    if (name === "z") return { command: press.shiftKey ? "redo" : "undo" };
    if (name === "y" && press.ctrlKey) return { command: "redo" };
    if (name === "Home") return { down: -FAR, across: -FAR };
    return name === "End" ? { down: FAR, across: FAR } : null;
  }
  const place = letters.indexOf(press.key.toUpperCase());
  const digit = place < 0 ? digitOf(press) : { digit: place + 1, note: press.shiftKey };
  if (digit) return digit;
  if (name in STEPS) return { down: STEPS[name][0], across: STEPS[name][1] };
  return name in COMMANDS ? { command: COMMANDS[name] } : null;
}
