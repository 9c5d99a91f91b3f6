// Sends key presses to the game, unless they are meant for something else on the page.

import { lettersOf, placeOf } from "../rules/puzzle.js";
import { meaningOf } from "./keys.js";

/** @import {Session} from "../session.js" */

/** @param {number} value @param {number} size */
const within = (value, size) => Math.max(0, Math.min(size - 1, value));

/**
 * @param {HTMLElement} root the game's part of the page
 * @param {HTMLElement[]} cells
 * @param {Session} session
 * @param {(command: string, value?: string) => void} run
 */
export function listenToKeyboard(root, cells, session, run) {
  const { puzzle, hand } = session;

  /** @param {number} down @param {number} across @param {boolean} adding */
  function moveBy(down, across, adding) {
    const { row, column } = placeOf(puzzle, hand.cursor ?? 0);
    const square = within(row + down, puzzle.height) * puzzle.width + within(column + across, puzzle.width);
    const reached = hand.cursor === null ? 0 : square;
    session.select(reached, adding ? "add" : "alone");
    cells[reached].focus();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was for the game */
  function handle(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const inGame = root.contains(target);
    // Safari leaves the focus on the body when a button is clicked.
    if ((!inGame && target !== document.body) || document.querySelector("dialog[open]")) return false;
    const tapped = cells.includes(target) && ["Enter", " "].includes(event.key);
    const meaning = tapped ? { command: "tap" } : meaningOf(event, lettersOf(puzzle));
    if (!meaning || (event.key === "Escape" && !session.advice && hand.selection.length < 2)) return false;
    if ("down" in meaning) {
      // Until the player turns to the board, the arrows scroll the page.
      if (!inGame && hand.cursor === null) return false;
      moveBy(meaning.down, meaning.across, event.shiftKey || hand.several);
    } else if ("digit" in meaning) {
      if (!event.repeat) run(meaning.note ? "note" : "digit", `${meaning.digit}`);
    } else if (!event.repeat || ["undo", "redo"].includes(meaning.command)) {
      run(meaning.command);
    }
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (handle(event)) event.preventDefault();
  });
  cells.forEach((cell, square) => {
    cell.addEventListener("focus", () => square === hand.cursor || session.select(square));
  });
}
