// Chooses a hint from the solver's traces, which the page carries. Nothing is deduced here.
import { hasDigits, SHIP, squareOf, valueIn } from "./puzzle.js";

/** @import {Game} from "./game.js" */
/** @import {Half, Mark, Step, Trace} from "./puzzle.js" */

/**
 * A hint points out something wrong, or teaches a step, or says that there are no more steps.
 * @typedef {{wrong: Mark, others: number} | {step: Step} | {none: true}} Hint
 */

/** @param {Mark} mark @returns {Half} */
export const halfOf = (mark) => (valueIn(mark) < SHIP ? "digits" : "fleet");

/** @param {Step} step @param {Half} half */
const isIn = (step, half) => step.marks.some((mark) => halfOf(mark) === half);

/** @type {Record<Half, Half>} */
const OTHER = { digits: "fleet", fleet: "digits" };

/**
 * Whether a step follows from the board, and has something left to mark.
 * @param {Game} game @param {Step} step
 */
function isOpen(game, { marks, needs = [], isOpen: ownTest }) {
  if (ownTest) return ownTest();
  return needs.every((mark) => game.holds(mark)) && !marks.every((mark) => game.holds(mark));
}

/**
 * The half that the player's last move was in.
 * @param {Game} game
 * @returns {Half}
 */
export function lastHalf(game) {
  const move = [...(game.progress.past.at(-1) ?? [])];
  const marked = move.some(([square, old]) => old.mark !== game.progress.entries[square].mark);
  return marked || !hasDigits(game.puzzle) ? "fleet" : "digits";
}

/**
 * Anything wrong comes first. Then the easiest open step, and of those the solver's earliest:
 * from the player's own half while that has any.
 * @param {Game} game @param {Half} half
 * @returns {Hint}
 */
export function chooseHint(game, half) {
  const wrong = game.wrongMarks;
  if (wrong.length > 0) return { wrong: wrong[0], others: wrong.length - 1 };

  const done = { digits: game.digitsDone, fleet: game.fleetDone, both: false };
  const traces = game.puzzle.traces.filter((trace) => !done[trace.half]);
  const openSteps = (/** @type {Trace[]} */ among) =>
    among.flatMap((trace) => trace.steps ?? []).filter((step) => isOpen(game, step));
  const own = openSteps(traces.filter((trace) => trace.half === half));
  // Where the halves are linked, the player's half only settles a tie: the way on may lie in the other.
  const wanted = done[half] ? OTHER[half] : half;
  const cost = (/** @type {Step} */ step) => step.tier + (isIn(step, wanted) ? 0 : 0.5);
  const [step] = (own.length > 0 ? own : openSteps(traces)).sort((a, b) => cost(a) - cost(b));
  return step ? { step } : { none: true };
}

/**
 * Whether a hint is worth keeping in view after a move: the player may be making its marks by
 * hand, or following its reasons with notes.
 * @param {Game} game @param {Hint} hint @param {Half} half
 */
export function stillApplies(game, hint, half) {
  if (!("step" in hint) || game.wrongMarks.length > 0) return false;
  return isOpen(game, hint.step) && isIn(hint.step, half);
}

/**
 * Makes the hint's move.
 * @param {Game} game @param {Hint} hint
 * @returns {Mark[]} the marks that were written or taken out
 */
export function followHint(game, hint) {
  if ("step" in hint) {
    if (hint.step.follow) return hint.step.follow();
    const marks = hint.step.marks.filter((mark) => !game.holds(mark));
    game.write(marks);
    return marks;
  }
  if (!("wrong" in hint)) return [];
  game.erase([squareOf(hint.wrong)], halfOf(hint.wrong) === "digits" ? "digit" : "mark");
  return [hint.wrong];
}
