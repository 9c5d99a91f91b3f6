// The guided first board: the kind's rule, then one real move of each sort, which the player makes.
// This is a script of its own, loaded when the player asks for it.
import { handOver, make } from "../dom.js";
import { say } from "../words.js";
import { chooseHint, halfOf } from "./rules/hints.js";
import { hasDigits, hasFleet, linesOf, SHIP, squareOf, valueIn } from "./rules/puzzle.js";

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
function* backToDigits({ hand }) {
  yield { text: words("back", { button: labelOf(hand.mode) }), until: () => hand.mode === "digits" };
}

/** @param {Session} session @returns {Generator<Page>} */
function* teachDigit(session) {
  const { game, hand } = session;
  const step = stepIn(session, "digits");
  const mark = step?.marks.find((mark) => !game.holds(mark));
  if (!step || mark === undefined) return;
  const targets = [squareOf(mark)];
  yield* backToDigits(session);
  yield { text: words("select"), targets, until: () => hand.selection.includes(targets[0]) };
  yield* reasonsOf(step).map((page) => ({ ...page, until: () => game.holds(mark) }));
  yield { text: words("enter", { digit: valueIn(mark) }), targets, until: () => game.holds(mark) };
}

/** @param {Session} session @returns {Generator<Page>} */
function* teachMark(session) {
  const { game, hand, puzzle } = session;
  if (hasDigits(puzzle))
    yield { text: words("fleet"), lit: linesOf(puzzle).find((line) => line.count)?.squares };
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
  if (hasDigits(puzzle)) yield* backToDigits(session);
}

/** Pages are made as they are reached, since each starts from the board as it then stands. @param {Session} session @returns {Generator<Page>} */
function* pagesFor(session) {
  const { puzzle } = session;
  const [low, high] = puzzle.ends ?? [];
  const own = `play.guide.rule.${puzzle.kind}`;
  const rule = say(own in WORDS ? own : "play.guide.rule.any", { highest: puzzle.digits ?? 0, low, high });
  yield { text: rule, lit: exampleOf(puzzle) };
  if (hasDigits(puzzle)) yield* teachDigit(session);
  if (hasFleet(puzzle)) yield* teachMark(session);
  if (puzzle.cages) yield { text: words("sums", { button: labelOf("sums") }) };
  if (puzzle.ends) yield { text: words("not-end", { button: labelOf("not-end"), low, high }) };
  yield { text: words("last", { hint: labelOf("hint"), undo: labelOf("undo") }) };
}

/**
 * @param {HTMLElement} box the place of the page's messages
 * @param {Session} session
 * @returns {() => void} to be called after every change, before the board is rendered
 */
export function openGuide(box, session) {
  const pages = pagesFor(session);
  const text = make("p", { "aria-live": "polite", tabindex: "0" });
  const next = make("button", { type: "button", class: "button" }, words("next"));
  const close = make("button", { type: "button", class: "button quiet" }, words("close"));
  const panel = make("div", { class: "guide" }, text, make("span", {}, next, close));
  /** @type {Page | undefined} */
  let page = pages.next().value;

  function follow() {
    if (!panel.isConnected) return;
    while (page?.until?.()) page = pages.next().value;
    if (session.game.over) page = undefined;
    session.guided = page ? { lit: page.lit ?? [], targets: page.targets ?? [] } : null;
    if (!page) panel.remove();
    else if (text.textContent !== page.text) text.replaceChildren(page.text);
  }

  next.addEventListener("click", () => session.adjust(() => (page = pages.next().value)));
  close.addEventListener("click", () => session.adjust(() => (page = undefined)));
  box.append(panel);
  next.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
  return follow;
}

handOver(openGuide);
