// One position of a lesson: sets the board up, and judges each move that the player makes on it.
import { freshProgress } from "../play/rules/game.js";
import { halfOf } from "../play/rules/hints.js";
import { allSquares, markOf, squareOf, valueIn, WATER } from "../play/rules/puzzle.js";
import { Session } from "../play/session.js";
import { isSingle, isUncovered, SINGLES } from "./singles.js";

/** @import {Mark, Puzzle, Step} from "../play/rules/puzzle.js" */

/**
 * @typedef {object} Position
 * @property {string} lesson a technique's key, or "rules." and a kind
 * @property {Puzzle} puzzle for a technique, its first trace has the steps that answer the position, and
 *   its second the others that follow there. For rules, the traces are the rest of the board's.
 * @property {Mark[]} made the marks that are on the board already
 * @property {Mark[]} struck the candidates that the technique rules out
 * @property {boolean} pencilled whether the notes start filled in
 */

/**
 * What is said of a move. Any mark that does not bring the answer nearer has been taken back.
 * @typedef {object} Verdict
 * @property {"passed" | "follows" | "wrong" | "other" | "not-yet" | "aside" | "settled"} is
 * @property {Mark} [mark] the one that was taken back
 * @property {Step} [step] by which it follows
 * @property {number} [left] how many more marks the step has
 */

/** A store that gives the position once and keeps nothing, so a lesson touches no board's record. @param {Position} position */
function storeOf({ puzzle, made }) {
  const progress = freshProgress(allSquares(puzzle).length);
  for (const mark of made) {
    const layer = halfOf(mark) === "digits" ? "digit" : "mark";
    progress.entries[squareOf(mark)] = { ...progress.entries[squareOf(mark)], [layer]: valueIn(mark) };
  }
  const news = [progress];
  const ignore = () => {};
  return {
    trouble: /** @type {const} */ (""),
    loadNews: () => news.pop() ?? null,
    loadPause: () => null,
    watch: ignore,
    save: ignore,
    savePause: ignore,
    saveTime: ignore,
  };
}

/** Where a step places something, the water round it goes without saying. @param {Step} step */
function askedOf({ marks }) {
  const placed = marks.filter((mark) => valueIn(mark) !== WATER);
  return placed.length > 0 ? placed : marks;
}

export class Exercise extends Session {
  passed = false;
  #position;
  /** @type {Step[]} */
  #others = [];
  /** The marks that have been judged and left on the board. */
  #kept;

  /** @param {Position} position */
  constructor(position) {
    super(position.puzzle, false, storeOf(position));
    const { puzzle, game } = this;
    this.#position = position;
    this.#kept = new Set(position.made);
    this.toFinish = position.lesson.startsWith("rules.");
    if (!this.toFinish) this.#others = puzzle.traces.pop()?.steps ?? [];
    if (puzzle.chain) puzzle.traces[0].steps = [puzzle.chain];
    this.answers = puzzle.traces.flatMap(({ steps }) => steps ?? []);
    if (position.pencilled) this.#pencil();
    game.progress.past = [];
  }

  /** Cages, sums and labels allow so many small deductions at once that the player is told where to look. */
  get isIntricate() {
    return Boolean(this.puzzle.cages || this.puzzle.ends || this.puzzle.labels);
  }

  /** An intricate board has few digits, and notes in every square would bury it. */
  #pencil() {
    const { game } = this;
    const [{ at = [], reasons }] = this.answers;
    const concerned = [...at, ...reasons.flatMap(({ on }) => on ?? [])];
    const others = game.squares.filter((square) => !concerned.includes(square));
    game.fillNotes();
    if (this.isIntricate) game.set(others, "notes", 0);
  }

  get playing() {
    return !this.passed && super.playing;
  }

  /** @returns {Verdict | null} null if no digit, ship or water has changed since the last call */
  judge() {
    if (this.passed) return null;
    const { game } = this;
    const written = this.#written();
    const fresh = written.filter((mark) => !this.#kept.has(mark));
    const lost = this.#position.made.find((mark) => !game.holds(mark));
    const faults = lost === undefined ? fresh.flatMap((mark) => this.#faultOf(mark) ?? []) : [];
    if (lost !== undefined) return this.#takeBack({ is: "settled", mark: lost }, []);
    if (faults.length > 0 && !game.over) {
      const sound = fresh.filter((mark) => !faults.some((fault) => fault.mark === mark));
      const verdict = this.#takeBack(faults[0], sound);
      const progress = sound.length > 0 ? this.#progressAfter(sound) : null;
      return progress?.is === "passed" ? progress : verdict;
    }
    this.#kept = new Set(written);
    return fresh.length > 0 ? this.#progressAfter(fresh) : null;
  }

  #written() {
    return this.game.progress.entries.flatMap(({ digit, mark }, square) =>
      [digit, mark].filter(Boolean).map((value) => markOf(square, value)),
    );
  }

  /** @param {Mark} mark @returns {Verdict | null} null for a mark that is asked for */
  #faultOf(mark) {
    const { lesson, struck } = this.#position;
    const makes = (/** @type {Step} */ step) => step.marks.includes(mark);
    if (this.game.wrongMarks.includes(mark)) return { is: "wrong", mark };
    if (this.toFinish || this.answers.some(makes) || isSingle(lesson, this.game, mark)) return null;
    if (isUncovered(this.game, mark, struck)) return null;
    const step = this.#others.find(makes);
    if (step) return { is: "other", mark, step };
    // The page has only some of what follows, so of most marks it cannot say that they do not.
    return { is: lesson in SINGLES && halfOf(mark) === "digits" ? "not-yet" : "aside", mark };
  }

  /** Undoes the last move, but for its sound marks. @param {Verdict} verdict @param {Mark[]} sound */
  #takeBack(verdict, sound) {
    const { game } = this;
    game.undo();
    game.progress.future = [];
    game.write(sound);
    this.#kept = new Set(this.#written());
    return verdict;
  }

  /** @param {Mark[]} marks new on the board, and asked for @returns {Verdict} */
  #progressAfter(marks) {
    const { game } = this;
    if (this.toFinish) return game.over ? this.#pass() : { is: "follows" };
    const leftOf = (/** @type {Step} */ step) => askedOf(step).filter((mark) => !game.holds(mark)).length;
    const [step] = this.answers
      .filter((step) => step.marks.some((mark) => marks.includes(mark)))
      .sort((a, b) => leftOf(a) - leftOf(b));
    return step && leftOf(step) > 0 && !game.over
      ? { is: "follows", step, left: leftOf(step) }
      : this.#pass(step);
  }

  /** @param {Step} [step] @returns {Verdict} */
  #pass(step) {
    this.game.write(step?.marks ?? []);
    this.passed = true;
    this.advice = null;
    return { is: "passed", step };
  }
}
