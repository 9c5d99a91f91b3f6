// Keeps an open hint or guide on the screen together with the board that it speaks of.
import { one } from "../../dom.js";
import { isEmbedded } from "../../frame.js";

/** Pixels that are kept in view above the board, for the columns' numbers. */
const ABOVE_BOARD = 12;

/**
 * The page scrolls no further than it must, and if that is not enough, a phone's board is drawn smaller.
 * Neither is taken back while the panel is open, so its buttons stay under the player's finger.
 * @param {HTMLElement} root @param {HTMLElement} box holds the messages
 * @returns {() => void} to be called whenever they may have changed
 */
export function keepInView(root, box) {
  const board = one(".board", root);
  let shown = "";

  function letGo() {
    box.style.removeProperty("--grown");
    root.style.removeProperty("--squeezed");
  }

  function makeRoom() {
    box.style.setProperty("--grown", `${box.getBoundingClientRect().height}px`);
    const above = () => board.getBoundingClientRect().top - ABOVE_BOARD;
    const below = () => Math.ceil(box.getBoundingClientRect().bottom) + 1 - innerHeight;
    const lacking = below() - above();
    if (lacking > 0) root.style.setProperty("--squeezed", `${board.offsetWidth - lacking}px`);
    scrollBy(0, Math.max(below(), Math.min(0, above())));
  }

  function update() {
    const panel = box.querySelector(".lesson.open, .guide");
    const state = panel ? `${box.offsetHeight} ${panel.textContent}` : "";
    if (state === shown) return;
    shown = state;
    // A frame grows with its content instead.
    if (panel && !isEmbedded) makeRoom();
    else letGo();
  }

  // Not at every resize, which a phone also reports when scrolling hides its address bar.
  matchMedia("(orientation: portrait)").addEventListener("change", () => {
    letGo();
    shown = "";
    update();
  });
  return update;
}
