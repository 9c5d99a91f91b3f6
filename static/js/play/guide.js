// The guided first board: the kind's rule, then one real move of each sort, which the player makes.
// This is a script of its own, loaded when the player asks for it.
import { handOver, make } from "../dom.js";
import { say } from "../words.js";
import { chooseHint, halfOf } from "./rules/hints.js";
import { hasDigits, hasFleet, linesOf, nameOf, SHIP, shownAt, squareOf, valueIn } from "./rules/puzzle.js";
import { setText } from "./views/update.js";

/** @import {Half, Puzzle, Step} from "./rules/puzzle.js" */
/** @import {Session} from "./session.js" */

/**
 * @typedef {object} Page
 * @property {string} text
 * @property {number[]} [lit]
 * @property {number[]} [targets]
 * @property {() => boolean} [until] what the player is asked to do; the page turns when it is done
 */

/** @param {string} key @param {Record<string, string | number>} [values] */
const words = (key, values) => say(`play.guide.${key}`, values);

/** The words on a command's button, which a site may have changed. @param {string} command */
const labelOf = (command) => document.querySelector(`[data-do="${command}"]`)?.textContent?.trim() ?? "";

/** Something for the rule to point at: a cage, a line with a clue, or the last unit. @param {Puzzle} puzzle */
function exampleOf(puzzle) {
  const counted = linesOf(puzzle).find((line) => line.count);
  if (!hasDigits(puzzle)) return counted?.squares;
  return puzzle.ends ? puzzle.spoken?.[0]?.squares : puzzle.units?.at(-1);
}

/** The step that a hint would give, if it is in this half. @param {Session} session @param {Half} half */
function stepIn({ game }, half) {
  const hint = chooseHint(game, half);
  return "step" in hint && hint.step.marks.every((mark) => halfOf(mark) === half) ? hint.step : null;
}

/** @param {Step} step @returns {Page[]} */
const reasonsOf = ({ reasons, marks }) =>
  reasons.map(({ why, on }) => ({ text: why, lit: on, targets: marks.map(squareOf) }));

/** @param {Session} session @returns {Generator<Page>} */
function* backToFirstMode({ hand, puzzle }) {
  const text = words(hasDigits(puzzle) ? "back" : "back-to-ships", { button: labelOf(hand.mode) });
  yield { text, until: () => hand.mode === hand.modes[0] };
}

/** @param {Session} session @returns {Generator<Page>} */
function* teachDigit(session) {
  const { game, hand, puzzle } = session;
  const step = stepIn(session, "digits");
  const mark = step?.marks.find((mark) => !game.holds(mark));
  if (!step || mark === undefined) return;
  const targets = [squareOf(mark)];
  yield* backToFirstMode(session);
  yield { text: words("select"), targets, until: () => hand.selection.includes(targets[0]) };
  yield* reasonsOf(step).map((page) => ({ ...page, until: () => game.holds(mark) }));
  const digit = nameOf(puzzle, valueIn(mark));
  // The player may turn Digit first on or off at any time, and the words follow.
  while (!game.holds(mark)) {
    const { digitFirst } = hand;
    const isChanged = () => hand.digitFirst !== digitFirst;
    const text = words(digitFirst ? "enter-first" : "enter", { digit });
    yield { text, targets, until: () => game.holds(mark) || isChanged() };
    if (!isChanged()) return;
  }
}

/** What the fleet is, what the board shows of it, and what a win takes. @param {Session} session @returns {Generator<Page>} */
function* teachFleet(session) {
  const { game, puzzle } = session;
  const counted = linesOf(puzzle).find((line) => line.count)?.squares;
  if (hasDigits(puzzle)) yield { text: words("fleet"), lit: counted };
  const shown = game.squares.filter((square) => shownAt(puzzle, square));
  if (shown.length > 0) yield { text: words(hasDigits(puzzle) ? "shown" : "shown-shapes"), lit: shown };
  yield* teachMark(session);
  yield* backToFirstMode(session);
  yield { text: words("win-ships", { button: labelOf("ship") }) };
}

/** @param {Session} session @returns {Generator<Page>} */
function* teachMark(session) {
  const { game, hand } = session;
  const step = stepIn(session, "fleet");
  const open = step?.marks.filter((mark) => !game.holds(mark)) ?? [];
  if (!step || open.length === 0) return;
  const marks = open.filter((mark) => valueIn(mark) === valueIn(open[0]));
  const mode = valueIn(open[0]) === SHIP ? "ship" : "miss";
  const targets = marks.map(squareOf);
  const done = () => marks.every((mark) => game.holds(mark));
  yield* reasonsOf(step).map((page) => ({ ...page, until: done }));
  yield {
    text: words(`choose-${mode}`, { button: labelOf(mode) }),
    targets,
    until: () => hand.mode === mode || done(),
  };
  yield { text: words("mark", { count: targets.length }), targets, until: done };
}

/** Pages are made as they are reached, since each starts from the board as it then stands. @param {Session} session @returns {Generator<Page>} */
function* pagesFor(session) {
  const { puzzle } = session;
  const [low, high] = puzzle.ends ?? [];
  const own = `play.guide.rule.${puzzle.kind}`;
  const rule = say(own in WORDS ? own : "play.guide.rule.any", { highest: puzzle.digits ?? 0, low, high });
  yield { text: rule, lit: exampleOf(puzzle) };
  if (hasDigits(puzzle)) yield* teachDigit(session);
  if (hasFleet(puzzle)) yield* teachFleet(session);
  if (puzzle.cages) yield { text: words("sums", { button: labelOf("sums") }) };
  if (puzzle.ends) yield { text: words("not-end", { button: labelOf("not-end"), low, high }) };
  yield { text: words("last", { hint: labelOf("hint"), undo: labelOf("undo") }) };
}

/**
 * The guide speaks of plain taps, so it turns off the aids that change what a tap does.
 * @param {Session} session
 * @returns {() => void} brings Digit first back
 */
function putAidsAside({ hand }) {
  const { digitFirst } = hand;
  hand.setDigitFirst(false);
  if (hand.several) hand.toggleSeveral();
  return () => digitFirst && hand.tools && hand.setDigitFirst(true);
}

/**
 * @param {HTMLElement} box the place of the page's messages
 * @param {Session} session
 * @returns {{follow: () => void, close: () => void}} `follow` is to be called after every change, before the board is rendered
 */
export function openGuide(box, session) {
  Object.assign(WORDS, session.puzzle.words);
  const restoreAids = putAidsAside(session);
  const pages = pagesFor(session);
  const text = make("p", { "aria-live": "polite" });
  const next = make("button", { type: "button", class: "button" }, words("next"));
  const leave = make("button", { type: "button", class: "button quiet" }, words("close"));
  const panel = make("div", { class: "guide" }, text, make("span", {}, next, leave));
  /** @type {Page | undefined} */
  let page = pages.next().value;

  function close() {
    if (panel.isConnected) restoreAids();
    session.guided = null;
    panel.remove();
  }

  function follow() {
    if (!panel.isConnected) return;
    while (page?.until?.()) page = pages.next().value;
    if (!page || session.game.over) return close();
    session.guided = { lit: page.lit ?? [], targets: page.targets ?? [] };
    setText(text, page.text);
  }

  next.addEventListener("click", () => session.adjust(() => (page = pages.next().value)));
  leave.addEventListener("click", () => session.adjust(close));
  box.append(panel);
  next.focus({ preventScroll: true });
  return { follow, close };
}

handOver(openGuide);
