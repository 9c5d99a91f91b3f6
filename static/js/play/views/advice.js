// The open hint: its words, the technique that it uses, and the buttons that lead on and back.
import { make, one } from "../../dom.js";
import { say } from "../../words.js";
import { makeButton } from "../input/buttons.js";
import { describeAdvice } from "./describe.js";
import { nameWithLink } from "./technique.js";
import { setChildren, setText } from "./update.js";

/** @param {HTMLElement} panel @param {import("../session.js").Session} session */
export function adviceView(panel, session) {
  const [title, text] = [make("strong", { class: "eyebrow" }), make("span")];
  one("p", panel).append(title, " ", text);
  const next = one("[data-do=hint]", panel);
  const named = make("small", { class: "technique" });
  const back = makeButton("hint-back", "‹", {
    class: "button quiet",
    "aria-label": say("play.game.lesson.back"),
  });
  next.before(named, back);

  return function render() {
    const { advice, puzzle } = session;
    const words = advice && describeAdvice(puzzle, advice);
    const used = words?.technique;
    panel.classList.toggle("open", Boolean(words));
    setText(title, words?.title ?? "");
    setText(text, words?.text ?? "");
    setText(next, words?.next ?? "");
    setChildren(named, used?.name ?? "", () => (used?.name ? [nameWithLink(puzzle, used)] : []));
    next.hidden = !words?.next;
    back.hidden = !(advice?.stage === "why" && advice.reason > 0);
  };
}
