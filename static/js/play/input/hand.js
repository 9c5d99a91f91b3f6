// How the player is working: the selection, the mode, and the aids that are on. None of it is a move.
import { hasDigits, hasFleet, SHIP, WATER } from "../rules/puzzle.js";

/** @import {Layer} from "../rules/entry.js" */
/** @import {Puzzle} from "../rules/puzzle.js" */

/** @typedef {"digits" | "notes" | "corner" | "colour" | "ship" | "miss" | "not-end"} Mode */

/** The layer that a mode writes on, and the value if a tap alone writes it. @typedef {{layer: Layer, value?: number}} Pen */

/** @type {Record<Mode, Pen>} */
export const PENS = {
  digits: { layer: "digit" },
  notes: { layer: "notes" },
  corner: { layer: "corner" },
  colour: { layer: "colour" },
  ship: { layer: "mark", value: SHIP },
  miss: { layer: "mark", value: WATER },
  "not-end": { layer: "notEnd", value: 1 },
};

/** The modes that a board has. Play starts in the first. @param {Puzzle} puzzle @returns {Mode[]} */
function modesOf(puzzle) {
  const modes = [
    hasDigits(puzzle) && ["digits", "notes", "corner"],
    hasFleet(puzzle) && ["ship", "miss"],
    puzzle.ends && "not-end",
    "colour",
  ];
  return /** @type {Mode[]} */ (modes.flat().filter(Boolean));
}

export class Hand {
  /** The square that the arrows move from. @type {number | null} */
  cursor = null;
  /** @type {number[]} */
  selection = [];
  /** Whether the expert's tools are out. */
  tools = false;
  /** Whether a tap adds to the selection, as Ctrl-click does. */
  several = false;
  /** Whether a digit is chosen first, and then tapped into squares. */
  digitFirst = false;
  /** The digit or colour that was so chosen, or 0. */
  held = 0;
  /** Whether the digit sets of the selected cage are listed. */
  sums = false;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.modes = modesOf(puzzle);
    this.mode = this.modes[0];
  }

  get pen() {
    return PENS[this.mode];
  }

  /** Whether a tap writes a mark, and a drag a row of them. */
  get marking() {
    return Boolean(this.pen.value) && !this.several;
  }

  /** @param {number | null} square @param {"alone" | "add" | "toggle"} [how] */
  select(square, how = "alone") {
    const others = how === "alone" ? [] : this.selection.filter((other) => other !== square);
    const leaving = square === null || (how === "toggle" && this.selection.includes(square));
    this.selection = leaving ? others : [...others, square];
    this.cursor = square;
  }

  /** Turns a mode on, or goes back from it to the first. @param {Mode} mode */
  toggleMode(mode) {
    if (!this.modes.includes(mode)) return;
    const wasColouring = this.mode === "colour";
    this.mode = this.mode === mode ? this.modes[0] : mode;
    if (wasColouring || this.mode === "colour") this.held = 0;
    this.tools ||= mode === "corner" || mode === "colour";
  }

  toggleSeveral() {
    this.several = !this.several;
    if (this.several) this.setDigitFirst(false);
    else this.select(this.cursor);
  }

  /** @param {boolean} on */
  setDigitFirst(on) {
    this.digitFirst = on && this.modes.includes("digits");
    this.held = 0;
    if (this.digitFirst) Object.assign(this, { tools: true, several: false });
  }

  /** Putting the tools away turns off what only they could turn off. */
  toggleTools() {
    this.tools = !this.tools;
    if (this.tools) return;
    this.several = false;
    this.setDigitFirst(false);
    if (this.mode === "corner" || this.mode === "colour") this.mode = this.modes[0];
  }
}
