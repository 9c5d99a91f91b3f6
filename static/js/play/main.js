// The play page: joins the session to its views and to the player's hands.
import { one } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { onStored, readStored, writeStored } from "../storage.js";
import { boardView } from "./board-view.js";
import { commandsFor, REPLAY } from "./commands.js";
import { describeSquare } from "./describe.js";
import { fleetView } from "./fleet-view.js";
import { writeHelp } from "./help-view.js";
import { listenToKeyboard } from "./keyboard.js";
import { marksView } from "./marks-view.js";
import { panelView } from "./panel-view.js";
import { listenToPointer } from "./pointer.js";
import { VERSION } from "./progress.js";
import { hasFleet } from "./puzzle.js";
import { Session } from "./session.js";

const SETTINGS = "play-settings";
const TICK_MILLISECONDS = 250;

const root = one(".play");
const session = new Session(JSON.parse(one("#puzzle").textContent ?? ""));
const { game, puzzle } = session;
const announce = (/** @type {string} */ text) => one(".said", root).replaceChildren(text);
const commands = commandsFor(
  session,
  { id: root.dataset.id ?? "", level: root.dataset.level ?? "" },
  announce,
);
const run = (/** @type {string} */ command, /** @type {string=} */ value) =>
  void commands.named[command](value);

const board = boardView(one(".board", root), session, commands.flood);
const panel = panelView(root, session);
const views = [board.render, panel.render, marksView(one(".board", root), session)];
if (hasFleet(puzzle)) views.push(fleetView(one(".fleet", root), game));

/** Renders, and if that hides what had the focus, moves the focus to what has taken its place. */
function render() {
  const focused = document.activeElement;
  for (const view of views) view();
  if (!focused || !root.contains(focused) || isShown(focused)) return;
  const heirs = [one(".cover button", root), one(".result button", root), board.cells[session.selected ?? 0]];
  heirs.find(isShown)?.focus({ preventScroll: true });
}

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

function keepTime() {
  const followVisibility = () => session.setInView(!document.hidden && document.visibilityState !== "hidden");
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  let shown = session.seconds;
  setInterval(() => {
    if (session.seconds === shown) return;
    shown = session.seconds;
    panel.renderTime();
    session.saveTime();
  }, TICK_MILLISECONDS);
}

/** @param {HTMLInputElement} box */
function keepCheckingSetting(box) {
  const apply = (/** @type {any} */ settings) => {
    box.checked = settings?.checking !== false;
    session.setChecking(box.checked);
  };
  box.addEventListener("change", () => {
    session.setChecking(box.checked);
    writeStored(SETTINGS, { version: VERSION, checking: box.checked });
  });
  onStored(SETTINGS, apply);
  apply(readStored(SETTINGS));
}

const help = document.querySelector(".help");
if (help) writeHelp(help, puzzle);
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-do]") : null;
  if (button instanceof HTMLElement) run(button.dataset.do ?? "", button.dataset.value);
});
listenToPointer(board.grid, session, (square) => announce(describeSquare(game, square)));
listenToKeyboard(root, board.cells, session, run);
session.saves.watch(() => session.catchUp());

if (location.hash === REPLAY) {
  history.replaceState(null, "", location.pathname + location.search);
  if (game.over) session.restart();
}
const checkingBox = root.querySelector("input[name=checking]");
if (checkingBox instanceof HTMLInputElement) keepCheckingSetting(checkingBox);
session.onChange = render;
keepTime();
setUpEmbedding();
