// All that is said under the controls: the goal or the mode, the status line, and the hint. They share
// one box of a fixed size, so that no button moves when the words change.
import { all, make, one } from "../../dom.js";
import { say } from "../../words.js";
import { makeButton } from "../input/buttons.js";
import { COLOURS } from "../rules/entry.js";
import { hasDigits, range } from "../rules/puzzle.js";
import { describeAdvice, swatchName } from "./describe.js";
import { describeGoal, describeHand, describeStatus } from "./status.js";
import { setText } from "./update.js";

/** @import {Session} from "../session.js" */

/** @param {number} colour */
function makeSwatch(colour) {
  const label = swatchName(colour);
  return makeButton("digit", `${colour}`, {
    "data-value": `${colour}`,
    "data-colour": `${colour}`,
    "aria-label": label,
    title: label,
  });
}

/** @param {HTMLElement} root @param {Session} session */
export function messagesView(root, session) {
  const { game, hand, puzzle } = session;
  const [lesson, result, said] = [".lesson", ".result", ".said"].map((name) => one(name, root));
  const [headline, sentence] = [make("strong"), make("span")];
  one('[role="status"]', root).append(headline, " ", sentence);
  const [title, text] = [make("strong", { class: "eyebrow" }), make("span")];
  one("p", lesson).append(title, " ", text);

  const [mode, goal] = [
    make("p", { class: "mode", "aria-live": "polite" }),
    make("p", { class: "goal" }, describeGoal(puzzle)),
  ];
  // Where there is a pad, its keys stand for the colours.
  const swatches = range(hasDigits(puzzle) ? 0 : COLOURS).map((n) => makeSwatch(n + 1));
  const verdicts = ["keep-trial", "drop-trial"].map((name) =>
    makeButton(name, say(`play.game.tool.${name}`)),
  );
  const choices = make("div", { class: "choices" }, ...swatches, ...verdicts);
  const box = make("div", { class: "messages" });
  lesson.before(box);
  box.append(make("div", { class: "lines" }, said, result, mode, goal), choices, lesson);

  /** @param {string} words @param {boolean} seen */
  function announce(words, seen) {
    said.replaceChildren(words);
    said.classList.toggle("visually-hidden", !seen || game.over);
    box.classList.toggle("telling", seen && !game.over);
  }

  function renderLesson() {
    const words = session.advice && describeAdvice(puzzle, session.advice);
    const next = one("[data-do=hint]", lesson);
    lesson.classList.toggle("open", Boolean(words));
    const isNew = (words?.text ?? "") !== text.textContent;
    setText(title, words?.title ?? "");
    setText(text, words?.text ?? "");
    setText(next, words?.next ?? "");
    next.hidden = !words?.next;
    if (isNew) requestAnimationFrame(fitLesson);
  }

  /** A long hint grows over the buttons above it, and looks broken if it stops halfway up a row of them. */
  function fitLesson() {
    lesson.scrollTop = 0;
    lesson.style.minHeight = "";
    if (!session.advice) return;
    const { top, bottom } = lesson.getBoundingClientRect();
    const cut = all(":is(.pad, .expert) .button", root)
      .map((button) => button.getBoundingClientRect())
      .find((row) => row.top < top && top < row.bottom - row.height / 3);
    if (cut) lesson.style.minHeight = `${bottom - cut.top}px`;
  }

  function render() {
    const status = describeStatus(session);
    if (box.classList.contains("telling")) announce("", false);
    setText(headline, status[0]);
    setText(sentence, status[1]);
    const button = root.querySelector(`[data-do="${hand.mode}"]`)?.textContent?.trim() ?? "";
    setText(mode, session.playing ? describeHand(session, button) : "");
    goal.hidden = Boolean(mode.textContent || status[1]);
    for (const swatch of swatches) swatch.hidden = hand.mode !== "colour";
    for (const verdict of verdicts) verdict.hidden = !game.inTrial;
    renderLesson();
  }

  return {
    box,
    choices,
    render,
    tell: (/** @type {string} */ words) => announce(words, true),
    echo: (/** @type {string} */ words) => announce(words, false),
  };
}
