// Measures what the stylesheet cannot know, since it depends on the site's words, fonts and layout.
import { one } from "../../dom.js";

/** Ways to set out the row of tools, from the roomiest. play-controls.css has their styles. */
const TOOL_FITS = ["roomy", "small", "two-rows"];

/**
 * @param {HTMLElement} root @param {import("../session.js").Session} session
 * @returns {() => void} measures again, if the controls have changed
 */
export function keepFitted(root, session) {
  const [table, board, messages] = [".table", ".board", ".message-space"].map((name) => one(name, root));
  const tools = one(".tools", root);
  const { frame, width } = session.puzzle;
  const set = (/** @type {string} */ name, /** @type {string | number} */ value) =>
    root.style.setProperty(`--${name}`, `${value}`);
  set("aspect", frame.width / frame.height);
  set("columns", width);
  let measuredFor = "";
  // It is kept until the window changes, since asking for it lays the page out.
  let windowWidth = 0;

  function fit() {
    windowWidth ||= innerWidth;
    const state = `${[windowWidth, session.hand.tools, session.game.checking]}`;
    // The result of a game stands where the controls stood, and goes by their measure.
    if (state === measuredFor || root.classList.contains("over")) return;
    measuredFor = state;
    TOOL_FITS.some((name) => {
      root.dataset.fit = name;
      return tools.scrollWidth <= tools.clientWidth;
    });
    // All are read before any is set, or the whole board would be styled again for each.
    const top = messages.getBoundingClientRect().top;
    const lengths = {
      "table-width": table.clientWidth,
      "goal-height": root.querySelector(".offering .goal")?.clientHeight ?? 0,
      taken: top + scrollY - board.getBoundingClientRect().height,
      "buttons-height": top - one(".controls", root).getBoundingClientRect().top,
    };
    for (const [name, length] of Object.entries(lengths)) set(name, `${length}px`);
  }

  addEventListener("resize", () => {
    windowWidth = 0;
    fit();
  });
  return fit;
}
