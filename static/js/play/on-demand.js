// The parts of the page that are loaded only when they are wanted: the list of keys, the guide, the long
// hints, the way to another board, and what follows a win. The page's data gives their addresses.
import { loadScript, make, siteAddress } from "../dom.js";
import { say } from "../words.js";
import { makeButton } from "./input/buttons.js";
import { hasDigits, hasFleet } from "./rules/puzzle.js";
import { changeSettings, readSettings } from "./saving/settings.js";
import { ask, confirmed } from "./views/ask.js";

/** @import {Puzzle, Site} from "./rules/puzzle.js" */
/** @import {Session} from "./session.js" */
/** @typedef {ReturnType<typeof import("./table.js").setUpTable>} Table */

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/** What a script hands over, or null if it is out of reach. It is then asked for again next time. @param {string} path */
function load(path) {
  const forget = () => loads.delete(path) && null;
  if (!loads.has(path)) loads.set(path, loadScript(siteAddress(path)).catch(forget));
  return /** @type {Promise<any>} */ (loads.get(path));
}

/** How the board is played, in brief, and the list of keys. @param {Site} site @param {Element} place @param {Puzzle} puzzle */
export function writeHelp(site, place, puzzle) {
  const topics = [hasDigits(puzzle) && "digits", hasFleet(puzzle) && "fleet", "tools"].filter(Boolean);
  const title = make("summary", {}, say("play.game.keys"));
  const keys = make("details", {}, title);
  keys.addEventListener("toggle", async () => {
    /** @type {typeof import("./key-list.js").makeKeyList | null} */
    const makeList = await load(site.keys);
    title.nextSibling?.remove();
    keys.append(makeList?.(puzzle) ?? say("play.game.ask.offline.detail"));
  });
  place.append(make("p", {}, topics.map((topic) => say(`play.game.help.${topic}`)).join(" ")), keys);
}

/**
 * Offers the guide on a new board, until it has been taken or skipped or a board of the kind is won.
 * @param {Site} site @param {Session} session @param {Table} table
 */
export function offerGuide(site, session, { commands, messages, views }) {
  const { game, hand, puzzle } = session;
  const start = makeButton("guide", say("play.game.guide.start"));
  const skip = makeButton("skip-guide", say("play.game.guide.skip"), { class: "button quiet" });
  messages.choices.append(start, skip);
  document.querySelector(".help")?.append(makeButton("guide", say("play.game.guide.again")));
  let offered = !readSettings().guided.includes(puzzle.kind);
  /** @type {{follow: () => void, close: () => void} | undefined} */
  let guide;

  function stopOffering() {
    if (offered) changeSettings({ guided: [...readSettings().guided, puzzle.kind] });
    offered = false;
  }

  commands["skip-guide"] = () => session.adjust(stopOffering);
  commands.guide = async () => {
    /** @type {typeof import("./guide.js").openGuide | null} */
    const open = await load(site.guide);
    if (!open) return ask(say("play.game.guide.again"), say("play.game.guide.failed"));
    // The guide needs moves to make.
    if (game.over && (await confirmed("restart"))) session.restart();
    if (game.over) return;
    stopOffering();
    guide?.close();
    session.setPaused(false);
    guide = open(messages.box, session);
    session.closeHint();
  };

  views.unshift(() => {
    if (game.progress.state === "solved") stopOffering();
    guide?.follow();
    const busy = hand.mode !== hand.modes[0] || hand.sums || game.progress.state !== "new";
    start.hidden = skip.hidden = !offered || busy;
    messages.box.classList.toggle("offering", !start.hidden);
  });
}

/**
 * Makes Hint load the long hints when the page's own steps stop.
 * @param {NonNullable<Site["long"]>} paths @param {Session} session @param {Table} table
 */
export function offerLongHints(paths, session, table) {
  let loading = false;
  table.commands.hint = async () => {
    if (loading) return;
    if (!session.longHints && session.needsLongHint) {
      loading = true;
      table.messages.tell(say("play.game.lesson.loading"));
      /** @type {[typeof import("./long-hints.js").addLongHints | null, any]} */
      const [add, steps] = await Promise.all([load(paths.script), load(paths.steps)]);
      if (steps) await add?.(steps, paths.style, session, table);
      loading = false;
      if (!session.longHints) return table.messages.tell(say("play.game.lesson.failed"));
    }
    session.advanceHint();
  };
}

/** @param {Site} site @param {HTMLElement} root @param {Session} session @param {Table} table */
export function offerNewGame(site, root, session, { commands }) {
  commands["new-game"] = async (level) => {
    /** @type {typeof import("./new-game.js").newGame | null} */
    const newGame = await load(site.newGame);
    if (!(await newGame?.(session, root.dataset, level)))
      ask(say("play.game.ask.offline.question"), say("play.game.ask.offline.detail"));
  };
}

/**
 * Adds what the board needed, the streak and the ways onward to the result of each win.
 * @param {Site} site @param {HTMLElement} root @param {Session} session @param {Table} table
 */
export function followWins(site, root, { game, puzzle }, { views }) {
  const isWon = () => game.progress.state === "solved" && !game.progress.revealed;
  let won = false;
  let clear = () => {};
  views.push(async () => {
    if (won === isWon()) return;
    won = isWon();
    /** @type {typeof import("./win.js").showWin | null} */
    const show = await load(site.win);
    clear();
    if (isWon() && show) clear = show(root, puzzle, site);
  });
}
