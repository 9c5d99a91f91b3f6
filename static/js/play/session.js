// A sitting at one board: the game, with the selection, the mode, the hint in view, the clock and the saving.
import { today } from "../boards.js";
import { Stopwatch } from "./clock.js";
import { Game } from "./game.js";
import { chooseHint, followHint, lastHalf, stillApplies } from "./hints.js";
import { hasDigits, SHIP, shownAt, WATER } from "./puzzle.js";
import { Saves } from "./saves.js";

/** @import {Move} from "./game.js" */
/** @import {Hint} from "./hints.js" */
/** @import {Half, Line, Mark, Puzzle} from "./puzzle.js" */

/** @typedef {"digits" | "notes" | "ship" | "miss"} Mode */

/**
 * @typedef {object} Lesson a hint in view
 * @property {Hint} hint
 * @property {"look" | "why" | "move"} stage
 * @property {Mark[]} made the marks of its move, at that stage
 */

export class Session {
  /** @type {number | null} */
  selected = null;
  /** @type {Lesson | null} */
  lesson = null;
  /** How many wrong digits Check found, until the next move. @type {number | null} */
  checked = null;
  paused = false;
  /** Called after every change. */
  onChange = () => {};
  #inView = false;
  #stopwatch = new Stopwatch();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.game = new Game(puzzle);
    this.saves = new Saves(puzzle);
    /** @type {Mode} */
    this.mode = hasDigits(puzzle) ? "digits" : "ship";
    this.catchUp();
  }

  get seconds() {
    return this.#stopwatch.seconds;
  }

  get playing() {
    return !this.paused && !this.game.over;
  }

  /** What a tap marks: SHIP, WATER, or 0 if it only selects. */
  get brush() {
    return { digits: 0, notes: 0, ship: SHIP, miss: WATER }[this.mode];
  }

  /** Takes over whatever another tab has saved. */
  catchUp() {
    const progress = this.saves.loadNews();
    if (!progress) return;
    this.game.progress = progress;
    this.#stopwatch.seconds = progress.seconds;
    this.lesson = this.checked = null;
    this.#changed();
  }

  /** The clock runs only while the page can be seen. @param {boolean} inView */
  setInView(inView) {
    this.saveTime();
    this.#inView = inView;
    this.catchUp();
    this.#changed();
  }

  saveTime() {
    if (this.#inView && this.game.progress.state === "begun") this.saves.saveTime(this.seconds);
  }

  /** @param {number} square */
  select(square) {
    this.selected = square;
    this.#changed();
  }

  /** A board without digits is always in a marking mode. @param {Mode} mode */
  toggleMode(mode) {
    if (hasDigits(this.puzzle)) this.mode = this.mode === mode ? "digits" : mode;
    else if (mode !== "notes") this.mode = mode;
    this.#changed();
  }

  togglePause() {
    this.paused = !this.paused;
    this.#changed();
  }

  /** @param {boolean} checking */
  setChecking(checking) {
    this.game.checking = checking;
    this.checked = null;
    this.#changed();
  }

  /** @param {number} digit @param {boolean} [asNote] */
  enter(digit, asNote = false) {
    const note = asNote || this.mode === "notes";
    this.#onSelected((square) =>
      note ? this.game.toggleNote(square, digit) : this.game.toggleDigit(square, digit),
    );
  }

  erase() {
    this.#onSelected((square) => this.game.erase(square));
  }

  /** @param {number} mark SHIP or WATER */
  toggleMark(mark) {
    this.#onSelected((square) => this.startStroke(square, mark));
  }

  /**
   * Toggles a mark, as a tap does. A drag goes on to do the same to blank squares and to squares
   * like the first, so that sweeping water along a row spares its ships.
   * @param {number} square @param {number} mark SHIP or WATER
   * @returns {(squares: number[]) => void} carries the stroke on over more squares
   */
  startStroke(square, mark) {
    const { game } = this;
    const first = shownAt(this.puzzle, square) ? 0 : game.markAt(square);
    /** @type {Move | undefined} */
    let stroke;
    const carryOn = (/** @type {number[]} */ squares) =>
      this.#move(() => {
        const before = game.progress.past.at(-1);
        const alike = squares.filter((square) => [0, first].includes(game.markAt(square)));
        game.setMarks(alike, first === mark ? 0 : mark, stroke);
        if (game.progress.past.at(-1) !== before) stroke = game.progress.past.at(-1);
      });
    carryOn([square]);
    return carryOn;
  }

  /** Fills the rest of a line with water. @param {Line} line */
  flood(line) {
    const { game } = this;
    const blank = () => line.squares.filter((square) => !game.markAt(square));
    this.#move(() => game.setMarks(blank(), WATER));
  }

  /** @param {"undo" | "redo"} way @returns {number[]} the squares that changed */
  travel(way) {
    return this.#move(() => this.game[way]()) ?? [];
  }

  check() {
    const { game } = this;
    this.#move(() => game.flag(game.squares));
    if (this.playing) this.checked = game.squares.filter((square) => game.hasWrongDigit(square)).length;
    this.#changed();
  }

  /** Opens a hint, or takes the open one a stage further. */
  advanceHint() {
    this.#act(() => {
      const { game, lesson } = this;
      if (!lesson || lesson.stage === "move" || "none" in lesson.hint) this.#openHint();
      else if (lesson.stage === "look") lesson.stage = "why";
      else Object.assign(lesson, { stage: "move", made: followHint(game, lesson.hint) });
    });
  }

  closeHint() {
    this.lesson = null;
    this.#changed();
  }

  reveal() {
    this.paused = false;
    this.#move(() => this.game.reveal());
  }

  restart() {
    this.catchUp();
    this.game.restart();
    this.#stopwatch.seconds = 0;
    this.lesson = this.checked = null;
    this.paused = false;
    this.saves.save(this.game.progress);
    this.#changed();
  }

  /** @returns {Half} the half that the player is working on */
  get #half() {
    if (this.brush) return "fleet";
    return this.mode === "notes" ? "digits" : lastHalf(this.game);
  }

  #openHint() {
    const { progress } = this.game;
    const hint = chooseHint(this.game, this.#half);
    this.lesson = { hint, stage: "step" in hint ? "look" : "why", made: [] };
    if ("none" in hint) return;
    progress.hints++;
    progress.state = "begun";
  }

  /** @param {(square: number) => unknown} change */
  #onSelected(change) {
    const square = this.selected;
    if (square !== null) this.#move(() => change(square));
  }

  /** A move of the player's own, which puts away a hint that it overtakes. @template T @param {() => T} change */
  #move(change) {
    return this.#act(() => {
      const result = change();
      if (
        this.lesson?.stage === "move" ||
        (this.lesson && !stillApplies(this.game, this.lesson.hint, this.#half))
      ) {
        this.lesson = null;
      }
      return result;
    });
  }

  /** Changes the game and saves it. @template T @param {() => T} change */
  #act(change) {
    // A tab that was frozen has missed the news of other tabs' moves.
    this.catchUp();
    if (!this.playing) return undefined;
    const result = change();
    const { progress } = this.game;
    progress.seconds = this.seconds;
    if (progress.state === "solved") {
      progress.bestSeconds = Math.min(progress.seconds, progress.bestSeconds ?? Infinity);
      progress.solvedOn ??= today();
    }
    if (this.game.over) {
      this.#stopwatch.seconds = progress.seconds;
      this.lesson = this.selected = null;
    }
    this.checked = null;
    if (progress.state !== "new") this.saves.save(progress);
    this.#changed();
    return result;
  }

  #changed() {
    this.#stopwatch.run(this.#inView && this.playing);
    this.onChange();
  }
}
