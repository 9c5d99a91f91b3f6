// The parts of the page that are loaded only when they are wanted: the guide, and what follows a win.
// The layout gives their addresses. One that does not simply goes without them.
import { loadScript } from "../dom.js";
import { say } from "../words.js";
import { makeButton } from "./input/buttons.js";
import { changeSettings, readSettings } from "./saving/settings.js";

/** @import {Session} from "./session.js" */

/**
 * Offers the guide on a new board, until it has been taken or skipped or a board of the kind is won.
 * @param {string} address @param {Session} session
 * @param {{box: HTMLElement, choices: HTMLElement, tell: (text: string) => void}} messages
 */
export function offerGuide(address, session, { box, choices, tell }) {
  const { game, hand, puzzle } = session;
  const start = makeButton("guide", say("play.game.guide.start"));
  const skip = makeButton("skip-guide", say("play.game.guide.skip"), { class: "button quiet" });
  choices.append(start, skip);
  document.querySelector(".help")?.append(makeButton("guide", say("play.game.guide.again")));
  let offered = !readSettings().guided.includes(puzzle.kind);
  let follow = () => {};

  function stopOffering() {
    if (offered) changeSettings({ guided: [...readSettings().guided, puzzle.kind] });
    offered = false;
  }

  async function guide() {
    /** @type {typeof import("./guide.js").openGuide | null} */
    const open = await loadScript(address).catch(() => null);
    if (!open) return tell(say("play.game.guide.failed"));
    if (session.guided || !session.playing) return;
    stopOffering();
    follow = open(box, session);
    session.closeHint();
  }

  function render() {
    if (game.progress.state === "solved") stopOffering();
    follow();
    const busy = hand.mode !== hand.modes[0] || game.inTrial || hand.sums || game.progress.state !== "new";
    start.hidden = skip.hidden = !offered || busy;
    box.classList.toggle("offering", !start.hidden);
  }

  return { render, commands: { guide, "skip-guide": () => session.adjust(stopOffering) } };
}

/**
 * Adds the streak and the ways onward to the result of each win.
 * @param {DOMStringMap} site what the layout says of it @param {HTMLElement} root @param {Session} session
 */
export function followWins(site, root, { game }) {
  const isWon = () => game.progress.state === "solved" && !game.progress.revealed;
  /** @type {Promise<typeof import("./win.js").showWin | null> | undefined} */
  let loading;
  let won = false;
  let clear = () => {};
  return async function render() {
    if (won === isWon()) return;
    won = isWon();
    loading ??= loadScript(site.win ?? "").catch(() => null);
    const show = await loading;
    clear();
    if (isWon() && show) clear = show(root, site);
  };
}
