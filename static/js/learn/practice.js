// Puts an exercise on the puzzle page's own board and controls, with the task above them and the verdict below.
import { all, make, one } from "../dom.js";
import { halfOf } from "../play/rules/hints.js";
import { hasDigits, hasFleet, nameOf, SHIP, squareOf, valueIn, WATER } from "../play/rules/puzzle.js";
import { readPuzzle } from "../play/rules/unpack.js";
import { setUpTable } from "../play/table.js";
import { say } from "../words.js";
import { Exercise } from "./exercise.js";

/** @import {Verdict} from "./exercise.js" */

/** What belongs to a whole game, and has no meaning in a lesson. */
const UNWANTED = ["check", "new-game", "pause", "restart", "solve", "trial"];

/** @param {string} key @param {Record<string, string | number>} [values] */
const words = (key, values) => say(`learn.practice.${key}`, values);

/** The words on a command's button, which a site may have changed. @param {string} command */
const labelOf = (command) => document.querySelector(`[data-do="${command}"]`)?.textContent?.trim() ?? "";

const marksIn = (text = "") => text.split(" ").filter(Boolean).map(Number);

/** @param {Exercise} exercise */
function describeTask({ toFinish, puzzle, answers: [step] }) {
  const buttons = { ship: labelOf("ship"), miss: labelOf("miss") };
  if (toFinish) {
    const halves = [hasDigits(puzzle) && "finish-digits", hasFleet(puzzle) && "finish-fleet"];
    return halves.flatMap((key) => (key ? words(key, buttons) : [])).join(" ");
  }
  const halves = new Set(step.marks.map(halfOf));
  if (halves.has("fleet")) return words(halves.size > 1 ? "find-both" : "find-fleet", buttons);
  return words(step.reasons.length > 1 ? "find-after" : "find-digit");
}

/** @param {Verdict} verdict @param {Exercise} exercise */
function describeVerdict({ is, mark = 0, step, left }, { answers, toFinish, puzzle }) {
  if (is === "passed") return step?.reasons.map(({ why }) => why).join(" ") ?? "";
  if (is === "follows") return left ? words("more", { count: left }) : words("follows");
  if (is === "settled") return words("settled");
  const sort = { [SHIP]: "ship", [WATER]: "water" }[valueIn(mark)] ?? "digit";
  const said = words(is === "wrong" ? `wrong-${sort}` : is, {
    digit: nameOf(puzzle, valueIn(mark)),
    technique: step?.reasons[0].name ?? "",
  });
  return toFinish ? said : `${said} ${answers[0].look}`;
}

/** The player starts with the pen that the move needs. @param {Exercise} exercise */
function choosePen({ toFinish, hand, puzzle, answers: [{ marks }] }) {
  if (toFinish || marks.some((mark) => halfOf(mark) === "digits")) return;
  // A what-if names its square, so there the pen would be the whole answer.
  hand.mode = puzzle.chain || marks.some((mark) => valueIn(mark) === SHIP) ? "ship" : "miss";
}

/**
 * @param {string} lesson
 * @param {DOMStringMap} data what the position's template says of it
 * @param {{isFirst: boolean, onPass: () => boolean}} place onPass says whether that ends the lesson
 * @param {Parameters<typeof setUpTable>[2]} makeOwnViews
 */
export function practise(lesson, { made, struck, told, pencilled }, { isFirst, onPass }, makeOwnViews) {
  const root = one(".practice");
  const exercise = new Exercise({
    lesson,
    puzzle: readPuzzle(one("main > script").textContent ?? ""),
    made: marksIn(made),
    struck: marksIn(struck),
    pencilled: pencilled !== undefined,
  });
  const [step] = exercise.answers;
  for (const part of all([".games", ...UNWANTED.map((name) => `[data-do=${name}]`)].join(), root))
    part.remove();

  const known = step.reasons.slice(0, Number(told)).map(({ why }) => why);
  const isGuided =
    (isFirst || exercise.isIntricate || "chain" in exercise.puzzle) &&
    !exercise.toFinish &&
    known.length === 0;
  const lead = known.length > 0 ? [...known, words("from-there")] : [isGuided ? step.look : ""];
  const controls = one(".controls", root);
  controls.prepend(make("p", { class: "task" }, [...lead, describeTask(exercise)].join(" ").trim()));
  exercise.guided = { lit: isGuided || known.length > 0 ? (step.at ?? []) : [], targets: [] };
  choosePen(exercise);

  const { commands, messages, views } = setUpTable(root, exercise, makeOwnViews);
  for (const name of UNWANTED) commands[name] = () => {};
  const said = make("p", { class: "verdict", id: "verdict", "aria-live": "polite" });
  const waysOn = one(".ways-on", root);
  messages.box.prepend(said);
  messages.box.append(waysOn);

  /** @param {Verdict} verdict */
  function celebrate({ step }) {
    const headline = [exercise.toFinish ? "finished" : "passed", ...(onPass() ? ["done"] : [])].map((key) =>
      words(key),
    );
    said.prepend(make("strong", {}, headline.join(" ")), " ");
    const lit = step?.reasons.flatMap(({ on }) => on ?? []) ?? [];
    exercise.guided = { lit, targets: step?.marks.map(squareOf) ?? [] };
    root.classList.add("passed");
    const next = one("a", waysOn);
    next.setAttribute("aria-describedby", said.id);
    // The key or the tap that made the move goes on to focus and select a square.
    setTimeout(() => {
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest" });
      exercise.adjust((hand) => hand.select(null));
    });
  }

  views.unshift(() => {
    const verdict = exercise.judge();
    if (!verdict) return;
    said.dataset.is = verdict.is;
    said.replaceChildren(describeVerdict(verdict, exercise));
    if (verdict.is === "passed") celebrate(verdict);
    else if (verdict.mark !== undefined && !exercise.toFinish)
      exercise.guided = { lit: step.at ?? [], targets: [] };
  });
  exercise.onChange();
}
