// The puzzle page: a board with its clock, its saved progress, its guide and the ways on to other boards.

import { isDay } from "../boards.js";
import { all, make, one, siteAddress } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { isEmbedded } from "../frame.js";
import { say } from "../words.js";
import { followWins, offerGuide, offerLongHints, offerNewGame, writeHelp } from "./on-demand.js";
import { REPLAY } from "./replay.js";
import { readPuzzle } from "./rules/unpack.js";
import { changeSettings, readSettings, watchSettings } from "./saving/settings.js";
import { Session } from "./session.js";
import { setUpTable } from "./table.js";

/** @import {Site} from "./rules/puzzle.js" */

const TICK_MILLISECONDS = 250;

/** @param {Session} session @param {() => void} renderTime */
function keepTime(session, renderTime) {
  // A board in a frame may lie far down someone else's page, so its clock waits for the player.
  let wanted = top === self && !isEmbedded;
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

/**
 * A frame has no menu, so a daily in one leads to the day's other puzzles. It also leads to its own page,
 * since Safari forgets what a frame has stored when it quits, and a streak with it.
 * @param {HTMLElement} root @param {Site} site
 */
function leadOutOfFrame(root, { today }) {
  const own = make("a", { href: location.pathname, target: "_blank" }, say("play.game.own-page"));
  const back = today
    ? make("a", { href: siteAddress(today), "data-in-frame": "" }, say("play.game.all-today"))
    : "";
  one(".message-space", root).after(make("p", { class: "onward" }, back, own));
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

  const table = setUpTable(root, session, makeOwnViews);
  const site = /** @type {Site} */ (puzzle.site);
  for (const help of all(".help")) writeHelp(site, help, puzzle);
  offerGuide(site, session, table);
  offerNewGame(site, root, session, table);
  followWins(site, root, session, table);
  if (site.long) offerLongHints(site.long, session, table);
  session.saves.watch(() => session.catchUp());

  if (location.hash === REPLAY) {
    history.replaceState(null, "", location.pathname + location.search);
    if (session.game.over) session.restart();
  }
  if (checkingBox) keepCheckingSetting(checkingBox, session);
  if (isEmbedded && isDay(root.dataset.id?.split("/")[1] ?? "")) leadOutOfFrame(root, site);
  keepTime(session, table.controls.renderTime);
  setUpEmbedding();
}
