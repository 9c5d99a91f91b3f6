// The figures and the buttons. Those that depend on the board's data are made here.
import { all, make, one } from "../../dom.js";
import { say } from "../../words.js";
import { formatTime } from "../clock.js";
import { makeButton } from "../input/buttons.js";
import { COLOURS } from "../rules/entry.js";
import { digitsOf, hasDigits, hasFleet, nameOf } from "../rules/puzzle.js";
import { swatchName } from "./describe.js";
import { symbolOf } from "./symbols.js";
import { setAttributes, setText } from "./update.js";

/** @import {Puzzle} from "../rules/puzzle.js" */
/** @import {Session} from "../session.js" */

/** The lines of the icons, on a grid of 24. @type {Record<string, string>} */
const ICONS = {
  tools: "M3 7h9m4 0h5M3 17h5m4 0h9M16 4v6M8 14v6",
  sums: "M18 8V5H6l7 7-7 7h12v-3",
  "not-end": "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
};

/** @param {Puzzle} puzzle @param {string} name of its words @param {string} [command] */
function makeTool(puzzle, name, command = name) {
  const [low, high] = puzzle.ends ?? [];
  const button = makeButton(command, say(`play.game.tool.${name}`, { low, high }));
  const icon = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  if (name in ICONS) button.insertAdjacentHTML("afterbegin", icon);
  return button;
}

/** @param {Puzzle} puzzle */
function makeExpertTools(puzzle) {
  const tool = (/** @type {string} */ name) => makeTool(puzzle, name);
  const forDigits = hasDigits(puzzle)
    ? [tool("corner"), makeTool(puzzle, "centre", "notes"), tool("fill-notes"), tool("digit-first")]
    : [];
  const group = {
    class: "expert",
    id: "expert",
    role: "group",
    "aria-label": say("play.game.tool.tools"),
    hidden: "",
  };
  return make("div", group, tool("several"), ...forDigits, tool("colour"), tool("trial"));
}

/** @param {HTMLElement} root @param {Session} session */
export function controlsView(root, session) {
  const { game, hand, puzzle } = session;
  const buttons = (/** @type {string} */ command) => all(`[data-do="${command}"]`, root);
  const set = (/** @type {string} */ command, /** @type {string} */ name, /** @type {boolean} */ value) => {
    for (const button of buttons(command)) setAttributes(button, { [name]: value });
  };
  const keys = digitsOf(puzzle).map((digit) =>
    makeButton("digit", symbolOf(puzzle, digit), { "data-value": `${digit}` }),
  );
  if (hasDigits(puzzle)) one(".pad", root).append(...keys);
  root.style.setProperty("--digits-across", `${Math.ceil(Math.sqrt(keys.length))}`);
  const own = [puzzle.cages && "sums", puzzle.ends && "not-end"].flatMap((name) => name ?? []);
  one(".modes", root).append(...own.map((name) => makeTool(puzzle, name)));
  const [expert, opener] = [makeExpertTools(puzzle), makeTool(puzzle, "tools")];
  one(".lesson", root).before(expert);
  setAttributes(opener, { class: "button quiet", "aria-controls": expert.id });
  root.querySelector(".figures")?.append(opener);

  function renderTime() {
    for (const clock of all(".time", root)) setText(clock, formatTime(session.seconds));
  }

  function renderPad() {
    keys.forEach((key, n) => {
      const placed = game.squares.filter(
        (square) => game.digitAt(square) === n + 1 && !game.isFlagged(square),
      );
      const colour = hand.mode === "colour" && n < COLOURS ? n + 1 : 0;
      key.classList.toggle("finished", !colour && placed.length >= game.squares.length / keys.length);
      setAttributes(key, {
        "data-colour": colour,
        "aria-label": colour ? swatchName(colour) : nameOf(puzzle, n + 1),
      });
    });
    for (const key of buttons("digit")) {
      if (hand.digitFirst) setAttributes(key, { "aria-pressed": key.dataset.value === `${hand.held}` });
      else key.removeAttribute("aria-pressed");
    }
  }

  function render() {
    const aids = {
      several: hand.several,
      "digit-first": hand.digitFirst,
      sums: hand.sums,
      trial: game.inTrial,
    };
    for (const mode of hand.modes) set(mode, "aria-pressed", hand.mode === mode);
    for (const [aid, on] of Object.entries(aids)) set(aid, "aria-pressed", on);
    set("undo", "aria-disabled", game.progress.past.length === 0);
    set("redo", "aria-disabled", game.progress.future.length === 0);
    set("solve", "aria-disabled", game.over);
    set("tools", "aria-expanded", hand.tools);
    expert.hidden = !hand.tools;
    for (const button of buttons("check")) button.hidden = game.checking && !hasFleet(puzzle);
    for (const figure of all(".mistakes", root))
      setText(figure, say("play.game.mistakes", { count: game.progress.mistakes }));
    renderTime();
    renderPad();
  }

  return { render, renderTime };
}
