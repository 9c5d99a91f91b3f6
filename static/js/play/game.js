// The rules of play: what each move does to the board, and when the board is won.
import {
  allSquares,
  givenAt,
  hasDigits,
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

/** @import {Mark, Puzzle} from "./puzzle.js" */

/**
 * @typedef {object} Entry what the player has put in one square
 * @property {number} digit 0 for none
 * @property {number} mark SHIP, WATER or 0
 * @property {string} notes digits in rising order
 */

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
 * @property {Mark[]} caught wrong digits that have been counted and are still on the board
 * @property {number} seconds
 * @property {number} mistakes
 * @property {number} hints
 * @property {number} [bestSeconds]
 * @property {string} [solvedOn]
 */

/** Far more than a game takes, and little enough to store after every move. */
const MOVES_KEPT = 2000;

/** @param {Puzzle} puzzle @returns {Progress} */
export function freshProgress(puzzle) {
  const entries = allSquares(puzzle).map(() => ({ digit: 0, mark: 0, notes: "" }));
  return { state: "new", entries, past: [], future: [], caught: [], seconds: 0, mistakes: 0, hints: 0 };
}

export class Game {
  /** Whether a wrong digit is shown as soon as it is entered. */
  checking = true;

  /** @param {Puzzle} puzzle @param {Progress} [progress] */
  constructor(puzzle, progress = freshProgress(puzzle)) {
    this.puzzle = puzzle;
    this.progress = progress;
    this.squares = allSquares(puzzle);
  }

  get over() {
    return this.progress.state === "solved" || this.progress.state === "revealed";
  }

  /** A square's digit, given or entered. @param {number} square */
  digitAt(square) {
    return givenAt(this.puzzle, square) || this.progress.entries[square].digit;
  }

  /** A square's ship or water, shown or marked. @param {number} square */
  markAt(square) {
    return shownAt(this.puzzle, square) || this.progress.entries[square].mark;
  }

  /** The notes that can be seen in a square. @param {number} square */
  notesAt(square) {
    return this.digitAt(square) ? "" : this.progress.entries[square].notes;
  }

  /** @param {Mark} mark */
  holds(mark) {
    const [square, value] = [squareOf(mark), valueIn(mark)];
    return value === (value < SHIP ? this.digitAt(square) : this.markAt(square));
  }

  /** @param {number} square */
  hasWrongDigit(square) {
    return ![0, rightDigit(this.puzzle, square)].includes(this.digitAt(square));
  }

  /** Whether the player has been told that a square's digit is wrong. @param {number} square */
  isFlagged(square) {
    const told = this.checking || this.progress.caught.includes(markOf(square, this.digitAt(square)));
    return told && this.hasWrongDigit(square);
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

  /** Enters a digit, or clears it if it is there already. @param {number} square @param {number} digit */
  toggleDigit(square, digit) {
    if (!hasDigits(this.puzzle) || givenAt(this.puzzle, square)) return;
    if (this.digitAt(square) === digit) return this.#play((move) => this.#put(move, square, { digit: 0 }));
    // With checking off, notes that vanished would tell the player that the digit is right.
    const tidy = this.checking && digit === rightDigit(this.puzzle, square);
    this.#play((move) => this.#putDigit(move, square, digit, tidy));
    if (this.checking) this.flag([square]);
  }

  /** @param {number} square @param {number} digit */
  toggleNote(square, digit) {
    if (!hasDigits(this.puzzle) || this.digitAt(square)) return;
    const old = this.notesAt(square);
    const notes = old.includes(`${digit}`) ? old.replace(`${digit}`, "") : [...old, digit].sort().join("");
    this.#play((move) => this.#put(move, square, { notes }));
  }

  /**
   * Marks squares as SHIP or WATER, or clears their marks with 0.
   * @param {number[]} squares @param {number} mark
   * @param {Move} [stroke] the move to add to if it is still the latest, so that one Undo takes back a whole drag
   */
  setMarks(squares, mark, stroke) {
    if (!hasFleet(this.puzzle)) return;
    const open = squares.filter((square) => !shownAt(this.puzzle, square));
    this.#play((move) => {
      for (const square of open) this.#put(move, square, { mark });
    }, stroke);
  }

  /** Clears the digit or else the notes; on a board without digits, the mark. @param {number} square */
  erase(square) {
    if (!hasDigits(this.puzzle)) return this.setMarks([square], 0);
    this.#play((move) => this.#put(move, square, this.digitAt(square) ? { digit: 0 } : { notes: "" }));
  }

  /** Writes the marks of a hint, as one move. @param {Mark[]} marks */
  write(marks) {
    this.#play((move) => {
      for (const mark of marks.filter((mark) => !this.holds(mark))) {
        const [square, value] = [squareOf(mark), valueIn(mark)];
        if (value < SHIP) this.#putDigit(move, square, value, true);
        else this.#put(move, square, { mark: value });
      }
    });
  }

  /** Counts the wrong digits in these squares as mistakes, each once. @param {number[]} squares */
  flag(squares) {
    const { progress } = this;
    for (const square of squares.filter((square) => this.hasWrongDigit(square))) {
      const mark = markOf(square, this.digitAt(square));
      if (progress.caught.includes(mark)) continue;
      progress.caught.push(mark);
      progress.mistakes++;
    }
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
      digit: givenAt(puzzle, square) ? 0 : rightDigit(puzzle, square),
      mark: rightMark(puzzle, square) === SHIP && !shownAt(puzzle, square) ? SHIP : 0,
      notes: "",
    }));
    this.#end("revealed");
  }

  /** Clears the board, and keeps the record of earlier wins. */
  restart() {
    this.progress = { ...this.progress, ...freshProgress(this.puzzle) };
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
    const entry = { ...old, ...change };
    if (entry.digit === old.digit && entry.mark === old.mark && entry.notes === old.notes) return;
    if (!move.has(square)) move.set(square, old);
    this.progress.entries[square] = entry;
    this.progress.caught = this.progress.caught.filter((mark) => this.holds(mark));
  }

  /** @param {Move} move @param {number} square @param {number} digit @param {boolean} tidy clear its notes */
  #putDigit(move, square, digit, tidy) {
    this.#put(move, square, tidy ? { digit, notes: "" } : { digit });
    for (const peer of tidy ? peersOf(this.puzzle, square) : []) {
      this.#put(move, peer, { notes: this.progress.entries[peer].notes.replace(`${digit}`, "") });
    }
  }

  /** @param {Move[]} from @param {Move[]} to */
  #travel(from, to) {
    const move = from.pop();
    if (!move) return [];
    const opposite = new Map();
    for (const [square, entry] of move) this.#put(opposite, square, entry);
    to.push(opposite);
    return [...move.keys()];
  }

  /** @param {Progress["state"]} state */
  #end(state) {
    Object.assign(this.progress, { state, past: [], future: [], caught: [] });
  }
}
