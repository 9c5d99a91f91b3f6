// Joins a session to its views and to the player's hands. The puzzle page and the lessons both start here.
import { all, one } from "../dom.js";
import { commandsFor } from "./commands.js";
import { listenToButtons } from "./input/buttons.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { boardView } from "./views/board.js";
import { controlsView } from "./views/controls.js";
import { describeSquare } from "./views/describe.js";
import { discsView } from "./views/discs.js";
import { keepFitted } from "./views/fit.js";
import { messagesView } from "./views/messages.js";

/** @import {Session} from "./session.js" */

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/** @param {HTMLElement} root @param {Session} session */
function renderState(root, { game, hand, paused, guided }) {
  root.dataset.state = paused && !game.over ? "paused" : game.progress.state;
  root.dataset.mode = hand.mode;
  root.classList.toggle("over", game.over);
  root.classList.toggle("with-tools", hand.tools);
  root.classList.toggle("guided", Boolean(guided));
}

/**
 * Nothing is rendered until the session next changes, so the caller may first add `views` and `commands`.
 * @param {HTMLElement} root the element of class "play"
 * @param {Session} session
 * @param {(root: HTMLElement, session: Session) => (() => void)[]} [makeOwnViews] those that not every board has
 */
export function setUpTable(root, session, makeOwnViews = () => []) {
  const { game, hand, puzzle } = session;
  Object.assign(WORDS, puzzle.words);
  const controls = controlsView(root, session);
  const messages = messagesView(root, session);
  const { named: commands, flood } = commandsFor(session, messages);
  const board = boardView(one(".board", root), session, flood);
  const discs = discsView(one(".board", root), session);
  const views = [...makeOwnViews(root, session), board.render, discs, controls.render, messages.render];
  const fit = keepFitted(root, session);

  /** Renders, and if that hides what had the focus, moves the focus to what has taken its place. */
  session.onChange = () => {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    for (const view of views) view();
    fit();
    renderState(root, session);
    messages.scrollToPanel();
    // Only a pause hides a square, and to ask would lay the page out in the middle of a move.
    if (!focused || (board.grid.contains(focused) && !session.paused) || isShown(focused)) return;
    const heirs = [...all(":is(.cover, .result, .lesson) button", root), board.cells[hand.cursor ?? 0]];
    heirs.find(isShown)?.focus({ preventScroll: true });
  };

  const run = (/** @type {string} */ command, /** @type {string=} */ value) => void commands[command](value);
  listenToButtons(run);
  listenToPointer(board, session, (square) => messages.echo(describeSquare(game, square)));
  listenToKeyboard(root, board.cells, session, run);
  return { board, commands, controls, messages, views };
}
