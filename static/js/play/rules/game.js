// The rules of play: what each move does to the board, and when the board is won.
import { digitsAllowed } from "./cages.js";
import { BLANK, entryText } from "./entry.js";
import {
  allSquares,
  digitsOf,
  givenAt,
  hasFleet,
  markOf,
  peersOf,
  rightDigit,
  rightMark,
  SHIP,
  shownAt,
  squareOf,
  valueIn,
} from "./puzzle.js";

/** @import {Entry, Layer} from "./entry.js" */
/** @import {Mark, Puzzle} from "./puzzle.js" */

/**
 * One move, as the entries that it replaced. Putting them back undoes it.
 * @typedef {Map<number, Entry>} Move
 */

/**
 * @typedef {object} Progress all that is saved about a board
 * @property {"new" | "begun" | "solved" | "revealed"} state
 * @property {Entry[]} entries one for each square
 * @property {Move[]} past
 * @property {Move[]} future
 * @property {Mark[]} caught what has been pointed out as wrong and is still on the board
 * @property {number} seconds
 * @property {number} mistakes
 * @property {number} hints
 * @property {boolean} [trial] whether a trial is open
 * @property {number} [bestSeconds]
 * @property {string} [solvedOn]
 * @property {boolean} [revealed] whether the answer has ever been shown, after which no finish is a win
 */

/** Far more than a game takes, and little enough to store after every move. */
const MOVES_KEPT = 2000;

/** @type {Layer[]} */
const ERASING_ORDER = ["digit", "notes", "corner", "mark", "notEnd", "colour"];

/** @param {Mark} mark */
const isDigit = (mark) => valueIn(mark) < SHIP;

/** @param {number} size the number of squares @returns {Progress} */
export function freshProgress(size) {
  const entries = Array(size).fill(BLANK);
  return { state: "new", entries, past: [], future: [], caught: [], seconds: 0, mistakes: 0, hints: 0 };
}

export class Game {
  /** Whether a wrong digit is shown as soon as it is entered. */
  checking = true;
  /** The moves that keep or drop a trial, and those that undo them. @type {WeakSet<Move>} */
  #verdicts = new WeakSet();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.squares = allSquares(puzzle);
    this.progress = freshProgress(this.squares.length);
    this.peers = this.squares.map((square) => peersOf(puzzle, square));
  }

  get over() {
    return this.progress.state === "solved" || this.progress.state === "revealed";
  }

  get inTrial() {
    return this.progress.trial === true;
  }

  /** Whether the page may let on that a digit is right or wrong. */
  get confirming() {
    return this.checking && !this.inTrial;
  }

  /** A square's digit, given or entered. @param {number} square */
  digitAt(square) {
    return givenAt(this.puzzle, square) || this.progress.entries[square].digit;
  }

  /** A square's ship or water, shown or marked. @param {number} square */
  markAt(square) {
    return shownAt(this.puzzle, square) || this.progress.entries[square].mark;
  }

  /** The notes that can be seen in a square. @param {number} square @param {"notes" | "corner"} [layer] */
  notesAt(square, layer = "notes") {
    return this.digitAt(square) ? "" : this.progress.entries[square][layer];
  }

  /** Whether the open trial put something in a square. @param {number} square @param {Layer} layer */
  isOnTrial(square, layer) {
    const entry = this.progress.entries[square];
    return Boolean(entry.before && entry[layer] && entry[layer] !== entry.before[layer]);
  }

  /** @param {Mark} mark */
  holds(mark) {
    return valueIn(mark) === (isDigit(mark) ? this.digitAt(squareOf(mark)) : this.markAt(squareOf(mark)));
  }

  /** The player's wrong digits, then their wrong ship and water marks. */
  get wrongMarks() {
    const { entries } = this.progress;
    const wrong = (/** @type {"digit" | "mark"} */ layer, /** @type {typeof rightDigit} */ right) =>
      this.squares
        .filter((square) => entries[square][layer] && entries[square][layer] !== right(this.puzzle, square))
        .map((square) => markOf(square, entries[square][layer]));
    return [...wrong("digit", rightDigit), ...wrong("mark", rightMark)];
  }

  /** Whether the player has been told that this is wrong. @param {number} square @param {"digit" | "mark"} [layer] */
  isFlagged(square, layer = "digit") {
    return this.progress.caught.includes(markOf(square, this.progress.entries[square][layer]));
  }

  /** Whether a square's digit repeats in a unit. This is told while wrong digits are not. @param {number} square */
  clashes(square) {
    const digit = this.digitAt(square);
    return digit > 0 && !this.confirming && this.peers[square].some((peer) => this.digitAt(peer) === digit);
  }

  get digitsDone() {
    return this.squares.every((square) => this.digitAt(square) === rightDigit(this.puzzle, square));
  }

  /** Water need not be marked. */
  get fleetDone() {
    return this.squares.every(
      (square) => (this.markAt(square) === SHIP) === (rightMark(this.puzzle, square) === SHIP),
    );
  }

  /** Those of the squares in which the player may write on a layer. @param {number[]} squares @param {Layer} layer */
  openIn(squares, layer) {
    const { puzzle } = this;
    return squares.filter((square) => {
      if (layer === "mark") return hasFleet(puzzle) && !shownAt(puzzle, square);
      if (layer === "digit") return !givenAt(puzzle, square);
      return layer === "colour" || !this.digitAt(square);
    });
  }

  /** Enters a digit, or clears it if all the squares have it. @param {number[]} squares @param {number} digit */
  toggleDigit(squares, digit) {
    if (!digitsOf(this.puzzle).includes(digit)) return;
    const lacking = this.openIn(squares, "digit").filter((square) => this.digitAt(square) !== digit);
    if (lacking.length === 0) return this.set(squares, "digit", 0);
    this.#play((move) => {
      for (const square of lacking) {
        this.#put(move, square, { digit });
        this.#tidyIfRight(move, square);
      }
    });
    if (this.confirming) this.flagDigits();
  }

  /** @param {number[]} squares @param {number} digit @param {"notes" | "corner"} [layer] */
  toggleNote(squares, digit, layer = "notes") {
    if (!digitsOf(this.puzzle).includes(digit)) return;
    const open = this.openIn(squares, layer);
    const clearing = open.every((square) => this.notesAt(square, layer).includes(`${digit}`));
    this.#play((move) => {
      for (const square of open) {
        const others = this.notesAt(square, layer).replace(`${digit}`, "");
        this.#put(move, square, { [layer]: clearing ? others : [...others, digit].sort().join("") });
      }
    });
  }

  /** Notes in each empty square every digit that none of its peers holds, and that its cage's sum allows. */
  fillNotes() {
    this.#play((move) => {
      for (const square of this.openIn(this.squares, "notes")) {
        const taken = this.peers[square].map((peer) => (this.isFlagged(peer) ? 0 : this.digitAt(peer)));
        const candidates = digitsAllowed(this, square).filter((digit) => !taken.includes(digit));
        this.#put(move, square, { notes: candidates.join("") });
      }
    });
  }

  /**
   * Writes a value on one layer, or clears that layer with 0.
   * @param {number[]} squares @param {Layer} layer @param {number} value
   * @param {Move} [stroke] the move to add to if it is still the latest, so that one Undo takes back a whole drag
   */
  set(squares, layer, value, stroke) {
    this.#play((move) => {
      for (const square of this.openIn(squares, layer))
        this.#put(move, square, { [layer]: value || BLANK[layer] });
    }, stroke);
  }

  /** Writes a value, or clears it if all the squares have it. @param {number[]} squares @param {Layer} layer @param {number} value */
  toggle(squares, layer, value) {
    const clearing = this.openIn(squares, layer).every(
      (square) => this.progress.entries[square][layer] === value,
    );
    this.set(squares, layer, clearing ? 0 : value);
  }

  /** Clears the first layer that any of the squares shows. @param {number[]} squares @param {Layer} [first] */
  erase(squares, first = "digit") {
    const layer = [first, ...ERASING_ORDER].find((layer) =>
      this.openIn(squares, layer).some((square) => this.progress.entries[square][layer]),
    );
    if (layer) this.set(squares, layer, 0);
  }

  /** Writes the marks of a hint, as one move. @param {Mark[]} marks */
  write(marks) {
    this.#play((move) => {
      for (const mark of marks.filter((mark) => !this.holds(mark))) {
        this.#put(move, squareOf(mark), { [isDigit(mark) ? "digit" : "mark"]: valueIn(mark) });
        if (isDigit(mark)) this.#tidy(move, squareOf(mark));
      }
    });
  }

  /** Replaces the notes of some squares, as one move. @param {Map<number, string>} notes */
  writeNotes(notes) {
    this.#play((move) => {
      for (const [square, digits] of notes) this.#put(move, square, { notes: digits });
    });
  }

  beginTrial() {
    Object.assign(this.progress, { trial: true, state: "begun" });
  }

  /** Keeps all that was done in the trial, or drops it, as one move. @param {boolean} keep */
  endTrial(keep) {
    const digits = this.squares.filter((square) => this.isOnTrial(square, "digit"));
    // Check may have pointed some out, without counting them.
    if (keep) this.progress.mistakes += digits.filter((square) => this.isFlagged(square)).length;
    delete this.progress.trial;
    this.#play((move) => {
      this.#verdicts.add(move);
      for (const [square, entry] of this.progress.entries.entries())
        if (entry.before) this.#replace(move, square, keep ? { ...entry, before: null } : entry.before);
      for (const square of keep ? digits : []) this.#tidyIfRight(move, square);
    });
    if (keep && this.confirming) this.flagDigits();
  }

  /** Points out these wrong marks. A digit counts as a mistake, once, unless it is on trial. @param {Mark[]} marks */
  flag(marks) {
    const { progress } = this;
    const fresh = marks.filter((mark) => !progress.caught.includes(mark));
    progress.caught.push(...fresh);
    progress.mistakes += fresh.filter((mark) => this.#isFirmDigit(mark)).length;
  }

  /** Whether a mark is a digit that is not on trial. @param {Mark} mark */
  #isFirmDigit(mark) {
    return isDigit(mark) && !this.isOnTrial(squareOf(mark), "digit");
  }

  /** Points out the wrong digits, but for those on trial. */
  flagDigits() {
    this.flag(this.wrongMarks.filter((mark) => this.#isFirmDigit(mark)));
  }

  /**
   * Points out wrong digits that have come back, as by Redo or from storage. They may have been
   * counted before, so Mistakes rises only as far as the number that are marked.
   */
  flagReturned() {
    const { progress } = this;
    const { mistakes } = progress;
    const wrong = this.wrongMarks;
    progress.caught = progress.caught.filter((mark) => wrong.includes(mark));
    if (this.checking) this.flagDigits();
    progress.mistakes = Math.max(mistakes, progress.caught.filter((mark) => this.#isFirmDigit(mark)).length);
  }

  /** @returns {number[]} the squares that changed */
  undo() {
    return this.#travel(this.progress.past, this.progress.future);
  }

  /** @returns {number[]} the squares that changed */
  redo() {
    return this.#travel(this.progress.future, this.progress.past);
  }

  /** Fills in the answer, which is not a win. */
  reveal() {
    const { puzzle } = this;
    this.progress.entries = this.squares.map((square) => ({
      ...BLANK,
      digit: givenAt(puzzle, square) ? 0 : rightDigit(puzzle, square),
      mark: rightMark(puzzle, square) === SHIP && !shownAt(puzzle, square) ? SHIP : 0,
    }));
    this.progress.revealed = true;
    this.#end("revealed");
  }

  /** Clears the board, and keeps the record of earlier wins and of a shown answer. */
  restart() {
    this.progress = { ...this.progress, ...freshProgress(this.squares.length) };
    delete this.progress.trial;
  }

  /** @param {(move: Move) => void} change @param {Move} [stroke] */
  #play(change, stroke) {
    if (this.over) return;
    const { progress } = this;
    const move = stroke && stroke === progress.past.at(-1) ? stroke : new Map();
    change(move);
    if (move.size === 0) return;
    if (move !== stroke) progress.past = [...progress.past.slice(1 - MOVES_KEPT), move];
    progress.future = [];
    progress.state = "begun";
    if (this.digitsDone && this.fleetDone) this.#end("solved");
  }

  /** @param {Move} move @param {number} square @param {Partial<Entry>} change */
  #put(move, square, change) {
    const old = this.progress.entries[square];
    const entry = { ...old, ...change, before: null };
    const before = old.before ?? old;
    const tried = this.inTrial && entryText(entry) !== entryText(before);
    this.#replace(move, square, tried ? { ...entry, before } : entry);
  }

  /** @param {Move} move @param {number} square @param {Entry} entry */
  #replace(move, square, entry) {
    const old = this.progress.entries[square];
    if (entryText(entry) === entryText(old)) return;
    if (!move.has(square)) move.set(square, old);
    this.progress.entries[square] = entry;
    this.progress.caught = this.progress.caught.filter((mark) => this.holds(mark));
  }

  /** Notes that vanish tell the player that a digit is right. @param {Move} move @param {number} square */
  #tidyIfRight(move, square) {
    if (this.confirming && this.digitAt(square) === rightDigit(this.puzzle, square)) this.#tidy(move, square);
  }

  /** Clears a square's notes, and its digit from those of its peers. @param {Move} move @param {number} square */
  #tidy(move, square) {
    const digit = `${this.digitAt(square)}`;
    this.#put(move, square, { notes: "", corner: "" });
    for (const peer of this.peers[square]) {
      const { notes, corner } = this.progress.entries[peer];
      if ((notes + corner).includes(digit))
        this.#put(move, peer, { notes: notes.replace(digit, ""), corner: corner.replace(digit, "") });
    }
  }

  /** @param {Move[]} from @param {Move[]} to */
  #travel(from, to) {
    const move = from.pop();
    if (!move) return [];
    const opposite = new Map([...move.keys()].map((square) => [square, this.progress.entries[square]]));
    for (const [square, entry] of move) this.progress.entries[square] = entry;
    to.push(opposite);
    // A trial lasts until its verdict, so that taking back its last move does not end it.
    if (this.#verdicts.has(move)) {
      this.#verdicts.add(opposite);
      delete this.progress.trial;
    }
    if (this.progress.entries.some((entry) => entry.before)) this.progress.trial = true;
    this.flagReturned();
    return [...move.keys()];
  }

  /** @param {Progress["state"]} state */
  #end(state) {
    const entries = this.progress.entries.map((entry) => ({ ...entry, before: null }));
    delete this.progress.trial;
    Object.assign(this.progress, { state, entries, past: [], future: [], caught: [] });
  }
}
