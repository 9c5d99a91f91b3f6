// The puzzle page: a board with its clock, its saved progress, its guide and the ways on to other boards.
import { one } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { newGame, REPLAY } from "./new-game.js";
import { followWins, offerGuide } from "./on-demand.js";
import { readPuzzle } from "./rules/unpack.js";
import { changeSettings, readSettings, watchSettings } from "./saving/settings.js";
import { Session } from "./session.js";
import { setUpTable } from "./table.js";
import { writeHelp } from "./views/help.js";

const TICK_MILLISECONDS = 250;

/** @param {Session} session @param {() => void} renderTime */
function keepTime(session, renderTime) {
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
    renderTime();
    session.saveTime();
  }, TICK_MILLISECONDS);
}

/** @param {HTMLInputElement} box @param {Session} session */
function keepCheckingSetting(box, session) {
  box.checked = session.game.checking;
  box.addEventListener("change", () => {
    session.setChecking(box.checked);
    changeSettings({ checking: box.checked });
  });
  watchSettings(({ checking }) => {
    box.checked = checking;
    session.setChecking(checking);
  });
}

/** @param {Parameters<typeof setUpTable>[2]} [makeOwnViews] */
export function startPage(makeOwnViews) {
  const root = one(".play");
  const settings = readSettings();
  /** A board without digits has none. @type {HTMLInputElement | null} */
  const checkingBox = root.querySelector("input[name=checking]");
  const puzzle = readPuzzle(one("#puzzle").textContent ?? "");
  const session = new Session(puzzle, settings.checking || !checkingBox);
  session.hand.tools = settings.tools;
  session.hand.setDigitFirst(settings.digitFirst);

  const help = document.querySelector(".help");
  if (help) writeHelp(help, puzzle);
  const { commands, controls, messages, views } = setUpTable(root, session, makeOwnViews);
  commands["new-game"] = (level) =>
    newGame(session, { id: root.dataset.id ?? "", level: root.dataset.level ?? "" }, level);
  const site = document.currentScript?.dataset ?? {};
  if (site.win) views.push(followWins(site, root, session));
  if (site.guide) {
    const guide = offerGuide(site.guide, session, messages);
    Object.assign(commands, guide.commands);
    views.unshift(guide.render);
  }
  session.saves.watch(() => session.catchUp());

  if (location.hash === REPLAY) {
    history.replaceState(null, "", location.pathname + location.search);
    if (session.game.over) session.restart();
  }
  if (checkingBox) keepCheckingSetting(checkingBox, session);
  keepTime(session, controls.renderTime);
  setUpEmbedding();
}
