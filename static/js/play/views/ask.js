import { make } from "../../dom.js";
import { say } from "../../words.js";

/**
 * Asks a question in a dialog. The safe answer has the focus.
 * @param {string} question @param {string} detail
 * @param {string} [yes] the words on the button that goes ahead; without them the dialog only tells
 * @returns {Promise<boolean>}
 */
export function ask(question, detail, yes) {
  const answers = make(
    "form",
    { method: "dialog" },
    make("button", { class: "button", autofocus: "" }, say(yes ? "play.game.cancel" : "play.game.close")),
    yes ? make("button", { class: "button primary", value: "yes" }, yes) : "",
  );
  const dialog = make(
    "dialog",
    { class: "question", "aria-labelledby": "question", "aria-describedby": "question-detail" },
    make("h2", { id: "question" }, question),
    make("p", { id: "question-detail" }, detail),
    answers,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Asks before something that cannot be undone. @param {"solve" | "restart"} topic */
export function confirmed(topic) {
  const words = (/** @type {string} */ part) => say(`play.game.ask.${topic}.${part}`);
  return ask(words("question"), words("detail"), words("yes"));
}
