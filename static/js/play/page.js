// The play page: joins the session to its views and to the player's hands.
import { one } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { commandsFor } from "./commands.js";
import { listenToButtons } from "./input/buttons.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { REPLAY } from "./new-game.js";
import { followWins, offerGuide } from "./on-demand.js";
import { readPuzzle } from "./rules/unpack.js";
import { changeSettings, readSettings, watchSettings } from "./saving/settings.js";
import { Session } from "./session.js";
import { boardView } from "./views/board.js";
import { controlsView } from "./views/controls.js";
import { describeSquare } from "./views/describe.js";
import { discsView } from "./views/discs.js";
import { keepFitted } from "./views/fit.js";
import { writeHelp } from "./views/help.js";
import { messagesView } from "./views/messages.js";

const TICK_MILLISECONDS = 250;

export const root = one(".play");
const settings = readSettings();
const checkingBox = /** @type {HTMLInputElement | null} */ (root.querySelector("input[name=checking]"));
export const session = new Session(
  readPuzzle(one("#puzzle").textContent ?? ""),
  settings.checking || !checkingBox,
);
const { game, hand, puzzle } = session;
hand.tools = settings.tools;
hand.setDigitFirst(settings.digitFirst);

const help = document.querySelector(".help");
if (help) writeHelp(help, puzzle);
const controls = controlsView(root, session);
const messages = messagesView(root, session);
const commands = commandsFor(
  session,
  { id: root.dataset.id ?? "", level: root.dataset.level ?? "" },
  messages,
);
const run = (/** @type {string} */ command, /** @type {string=} */ value) =>
  void commands.named[command](value);
const board = boardView(one(".board", root), session, commands.flood);
const views = [board.render, discsView(one(".board", root), session), controls.render, messages.render];
views.push(keepFitted(root, session), renderState);

const site = document.currentScript?.dataset ?? {};
if (site.win) views.push(followWins(site, root, session));
if (site.guide) {
  const guide = offerGuide(site.guide, session, messages);
  Object.assign(commands.named, guide.commands);
  views.unshift(guide.render);
}

function renderState() {
  root.dataset.state = session.paused && !game.over ? "paused" : game.progress.state;
  root.dataset.mode = hand.mode;
  root.classList.toggle("over", game.over);
  root.classList.toggle("with-tools", hand.tools);
  root.classList.toggle("guided", Boolean(session.guided));
}

/** Renders, and if that hides what had the focus, moves the focus to what has taken its place. */
function render() {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  for (const view of views) view();
  // Only a pause hides a square, and to ask would lay the page out in the middle of a move.
  if (!focused || (board.grid.contains(focused) && !session.paused) || isShown(focused)) return;
  const heirs = [one(".cover button", root), one(".result button", root), board.cells[hand.cursor ?? 0]];
  heirs.find(isShown)?.focus({ preventScroll: true });
}

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

function keepTime() {
  // A board in a frame may lie far down someone else's page, so its clock waits for the player.
  let wanted = top === self && !document.documentElement.classList.contains("embedded");
  const followVisibility = () =>
    session.setInView(wanted && !document.hidden && document.visibilityState !== "hidden");
  function start() {
    if (wanted) return;
    wanted = true;
    followVisibility();
  }
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, start, { capture: true });
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  let shown = session.seconds;
  setInterval(() => {
    if (session.seconds === shown) return;
    shown = session.seconds;
    controls.renderTime();
    session.saveTime();
  }, TICK_MILLISECONDS);
}

/** @param {HTMLInputElement} box */
function keepCheckingSetting(box) {
  box.checked = game.checking;
  box.addEventListener("change", () => {
    session.setChecking(box.checked);
    changeSettings({ checking: box.checked });
  });
  watchSettings(({ checking }) => {
    box.checked = checking;
    session.setChecking(checking);
  });
}

/** @param {(() => void)[]} ownViews those that not every board has */
export function start(...ownViews) {
  views.unshift(...ownViews);
  listenToButtons(run);
  listenToPointer(board, session, (square) => messages.echo(describeSquare(game, square)));
  listenToKeyboard(root, board.cells, session, run);
  session.saves.watch(() => session.catchUp());

  if (location.hash === REPLAY) {
    history.replaceState(null, "", location.pathname + location.search);
    if (game.over) session.restart();
  }
  if (checkingBox) keepCheckingSetting(checkingBox);
  session.onChange = render;
  keepTime();
  setUpEmbedding();
}
