// Chooses among the long hints: the steps that go on where a board's own stop. Nothing is deduced here.
// An elimination is remembered in the player's notes, so it is saved, and undone, like any other move.
import { digitsOf, markOf, squareOf, valueIn } from "./puzzle.js";

/** @import {Game} from "./game.js" */
/** @import {Half, Mark, Reason, Step} from "./puzzle.js" */

/** A mark that a link supposes, or below zero, a candidate that it rules out. @typedef {number} Claim */

/**
 * A step as generator/internal/hint/long.go writes it. It has either marks or strikes.
 * @typedef {object} LongParts
 * @property {(Reason & {from?: Claim[], then?: Claim[]})[]} reasons the links of a chain are among them
 * @property {Mark[]} strikes the candidates that it rules out
 * @property {Mark[]} needsStruck the strikes of earlier steps that it rests on
 * @property {Mark[]} candidates what is left in the squares that it speaks of
 * @property {string} [struck] its move in words, if it has strikes
 * @property {boolean} [reveals] whether it gives a square away
 * @typedef {Omit<Step, "reasons"> & LongParts} LongStep
 */

/** @typedef {{half: Half | "both", steps: LongStep[]}} LongTrace */

export class LongHints {
  /** @type {Map<Mark, LongStep>} */
  #strikers = new Map();

  /** @param {Game} game @param {LongTrace[]} traces */
  constructor(game, traces) {
    this.game = game;
    this.traces = traces;
    for (const step of traces.flatMap((trace) => trace.steps))
      for (const mark of step.strikes) if (!this.#strikers.has(mark)) this.#strikers.set(mark, step);
  }

  /** Whether the digits on the board still allow a candidate. @param {Mark} mark */
  #fits(mark) {
    const { game } = this;
    const square = squareOf(mark);
    return !game.digitAt(square) && !game.peers[square].some((peer) => game.digitAt(peer) === valueIn(mark));
  }

  /** Whether the board, or the notes in its square, rule a candidate out. @param {Mark} mark */
  isStruck(mark) {
    const notes = this.game.notesAt(squareOf(mark));
    return !this.#fits(mark) || (notes !== "" && !notes.includes(`${valueIn(mark)}`));
  }

  /** @param {LongStep} step */
  #isDone({ marks, strikes }) {
    return marks.every((mark) => this.game.holds(mark)) && strikes.every((mark) => this.isStruck(mark));
  }

  /** @param {LongStep} step */
  #hasMarksFor(step) {
    return (step.needs ?? []).every((mark) => this.game.holds(mark));
  }

  /** Whether a step follows from the board, and has something left to do. @param {LongStep} step */
  isOpen(step) {
    const follows = this.#hasMarksFor(step) && step.needsStruck.every((mark) => this.isStruck(mark));
    return follows && !this.#isDone(step);
  }

  /** A step, after the eliminations that it still waits for. @param {LongStep} step @param {Set<LongStep>} [way] */
  #wayTo(step, way = new Set()) {
    for (const mark of step.needsStruck) {
      const earlier = this.#strikers.get(mark);
      if (earlier && !way.has(earlier) && !this.isStruck(mark)) this.#wayTo(earlier, way);
    }
    return way.add(step);
  }

  /**
   * The first step on the shortest way to a mark, so that no elimination is given which leads nowhere.
   * A square is revealed only when there is no way.
   * @param {Half} half the player's own, which goes first
   * @returns {LongStep | undefined}
   */
  choose(half) {
    const done = { digits: this.game.digitsDone, fleet: this.game.fleetDone, both: false };
    const left = this.traces
      .filter((trace) => !done[trace.half])
      .sort((a, b) => Number(b.half === half) - Number(a.half === half))
      .map((trace) => trace.steps.filter((step) => step.marks.length > 0 && !this.#isDone(step)));
    const length = (/** @type {LongStep[]} */ way) => way.reduce((sum, step) => sum + step.reasons.length, 0);
    for (const steps of left) {
      const ways = steps.filter((step) => !step.reveals).map((step) => [...this.#wayTo(step)]);
      const open = ways.filter((way) => way.every((step) => this.#hasMarksFor(step)));
      if (open.length > 0) return open.sort((a, b) => length(a) - length(b))[0][0];
    }
    return left.flat().find((step) => step.reveals);
  }

  /**
   * The candidates to show in each square that a step speaks of. The solver may have ruled out
   * some that the player has not been told of yet, and those stay.
   * @param {LongStep} step
   * @returns {Mark[]}
   */
  candidatesFor({ candidates, strikes }) {
    const squares = new Set([...candidates, ...strikes].map(squareOf));
    const isLeft = (/** @type {Mark} */ mark) =>
      candidates.includes(mark) ? this.#fits(mark) : this.#strikers.has(mark) && !this.isStruck(mark);
    return [...squares]
      .flatMap((square) => digitsOf(this.game.puzzle).map((digit) => markOf(square, digit)))
      .filter(isLeft);
  }

  /** Takes a step's strikes out of the notes, which are first filled in if need be. @param {LongStep} step */
  strike(step) {
    const made = step.strikes.filter((mark) => !this.isStruck(mark));
    const left = this.candidatesFor(step).filter((mark) => !step.strikes.includes(mark));
    const notes = made.map(squareOf).map((square) => {
      const shown = left.filter((mark) => squareOf(mark) === square);
      const kept = shown.filter((mark) => !this.isStruck(mark));
      return /** @type {[number, string]} */ ([
        square,
        (kept.length > 0 ? kept : shown).map(valueIn).join(""),
      ]);
    });
    this.game.writeNotes(new Map(notes));
    return made;
  }
}
