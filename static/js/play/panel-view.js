// Everything round the board: the buttons' states, the figures, the hint and the status line.
import { all, make, one } from "../dom.js";
import { say } from "../words.js";
import { formatTime } from "./clock.js";
import { describeLesson, describeStatus } from "./describe.js";
import { range } from "./puzzle.js";
import { setAttributes, setText } from "./update.js";

/** @import {Session} from "./session.js" */

/** @param {string} digit */
function makeDigitButton(digit) {
  return make("button", { class: "button", "data-do": "digit", "data-value": digit }, digit);
}

/** @param {HTMLElement} root @param {Session} session */
export function panelView(root, session) {
  const { game, puzzle } = session;
  const buttons = (/** @type {string} */ command) => all(`[data-do="${command}"]`, root);
  const set = (/** @type {string} */ command, /** @type {string} */ name, /** @type {boolean} */ value) => {
    for (const button of buttons(command)) setAttributes(button, { [name]: value });
  };
  const [headline, sentence] = [make("strong"), make("span")];
  one('[role="status"]', root).append(headline, " ", sentence);
  const [title, text] = [make("strong", { class: "eyebrow" }), make("span")];
  one(".lesson p", root).append(title, " ", text);
  root.querySelector(".pad")?.append(...range(9).map((n) => makeDigitButton(`${n + 1}`)));
  const clock = one(".time", root);

  function renderTime() {
    setText(clock, formatTime(session.seconds));
  }

  function renderButtons() {
    for (const mode of ["notes", "ship", "miss"]) set(mode, "aria-pressed", session.mode === mode);
    set("undo", "aria-disabled", game.progress.past.length === 0);
    set("redo", "aria-disabled", game.progress.future.length === 0);
    for (const button of buttons("check")) button.hidden = game.checking;
    for (const button of buttons("digit")) {
      const digit = Number(button.dataset.value);
      const placed = game.squares.filter(
        (square) => game.digitAt(square) === digit && !game.isFlagged(square),
      );
      button.classList.toggle("finished", placed.length >= puzzle.width);
    }
  }

  function renderLesson() {
    const said = session.lesson && describeLesson(puzzle, session.lesson);
    const next = one(".lesson [data-do=hint]", root);
    one(".lesson", root).classList.toggle("open", Boolean(said));
    setText(title, said?.title ?? "");
    setText(text, said?.text ?? "");
    setText(next, said?.next ?? "");
    next.hidden = !said?.next;
  }

  function render() {
    root.dataset.state = session.paused && !game.over ? "paused" : game.progress.state;
    root.classList.toggle("over", game.over);
    root.dataset.mode = session.mode;
    const status = describeStatus(session);
    setText(headline, status[0]);
    setText(sentence, status[1]);
    for (const figure of all(".mistakes", root))
      setText(figure, say("play.game.mistakes", { count: game.progress.mistakes }));
    renderTime();
    renderButtons();
    renderLesson();
  }

  return { render, renderTime };
}
