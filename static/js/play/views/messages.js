// All that is said under the controls: the goal or the mode, the status line, and below them a hint or
// the guide. They lie one under another and grow downwards, so that none covers another or a button.
import { make, one } from "../../dom.js";
import { say } from "../../words.js";
import { makeButton } from "../input/buttons.js";
import { COLOURS } from "../rules/entry.js";
import { hasDigits, range } from "../rules/puzzle.js";
import { adviceView } from "./advice.js";
import { swatchName } from "./describe.js";
import { keepInView } from "./in-view.js";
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
  const [panel, result, said] = [".lesson", ".result", ".said"].map((name) => one(name, root));
  const [headline, sentence] = [make("strong"), make("span")];
  one('[role="status"]', root).append(headline, " ", sentence);
  const renderAdvice = adviceView(panel, session);

  const mode = make("p", { class: "mode", "aria-live": "polite" });
  const goal = make("p", { class: "goal" }, describeGoal(puzzle));
  // Where there is a pad, its keys stand for the colours.
  const swatches = range(hasDigits(puzzle) ? 0 : COLOURS).map((n) => makeSwatch(n + 1));
  const verdicts = ["keep-trial", "drop-trial"].map((name) =>
    makeButton(name, say(`play.game.tool.${name}`)),
  );
  const choices = make("div", { class: "choices" }, ...swatches, ...verdicts);
  const lines = make("div", { class: "lines" }, said, result, mode, goal);
  const box = make("div", { class: "messages" }, make("div", { class: "notices" }, lines, choices));
  panel.replaceWith(make("div", { class: "message-space" }, box));
  box.append(panel);
  const scrollToPanel = keepInView(root, box);

  /** @param {string} words @param {boolean} seen */
  function announce(words, seen) {
    said.replaceChildren(words);
    said.classList.toggle("visually-hidden", !seen || game.over);
    box.classList.toggle("telling", seen && !game.over);
  }

  /** @param {string} words */
  function tell(words) {
    announce(words, true);
    scrollToPanel();
  }

  function render() {
    const status = describeStatus(session);
    if (box.classList.contains("telling")) announce("", false);
    setText(headline, status[0]);
    setText(sentence, status[1]);
    const button = root.querySelector(`[data-do="${hand.mode}"]`)?.textContent?.trim() ?? "";
    setText(mode, session.playing ? describeHand(session, button) : "");
    goal.hidden = Boolean(mode.textContent || status[1] || session.advice || session.guided);
    for (const swatch of swatches) swatch.hidden = hand.mode !== "colour";
    for (const verdict of verdicts) verdict.hidden = !game.inTrial;
    renderAdvice();
  }

  const echo = (/** @type {string} */ words) => announce(words, false);
  return { box, choices, render, scrollToPanel, tell, echo };
}
