// What follows a win: what the board needed, the streak, the next daily, and a line to share. This is a
// script of its own, loaded at the first win.
import { loadData, loadDealt, today } from "../boards.js";
import { handOver, make, one, siteAddress } from "../dom.js";
import { isEmbedded } from "../frame.js";
import { nextOfToday } from "../lists/todays-boards.js";
import { say } from "../words.js";
import { hardestTechniques } from "./rules/needed.js";
import { summaryOf } from "./saving/progress.js";
import { streaksOf } from "./saving/streaks.js";
import { nameWithLink } from "./views/technique.js";

/** @import {Puzzle, Site} from "./rules/puzzle.js" */

/** The page's public address, or "" for one that exists only on this disk. */
function publicAddress() {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return canonical ?? (location.protocol === "file:" ? "" : location.origin + location.pathname);
}

/** The result as the page gives it, which names no digit and no square. @param {HTMLElement} root */
function lineToShare(root) {
  const result = one("[role=status]", root).textContent ?? "";
  return say("play.win.line", { title: document.title, result, address: publicAddress() }).trim();
}

/** @param {string} line @param {HTMLElement} note where to say what became of it */
async function share(line, note) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text: line });
    await navigator.clipboard.writeText(line);
    note.replaceChildren(say("play.win.copied"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const field = make("input", { readonly: "", value: line, "aria-label": say("play.win.uncopied") });
    note.replaceChildren(say("play.win.uncopied"), field);
    field.select();
  }
}

/** The techniques of the board's hardest steps, each leading to its lesson. @param {Puzzle} puzzle @param {Site} site */
async function makeNeeded(puzzle, { long }) {
  const longer = long ? await loadData(long.steps) : [];
  const traces = [...puzzle.traces.filter((trace) => trace.complete), ...longer];
  const names = hardestTechniques(traces).flatMap((used) => [
    say("common.list.comma"),
    nameWithLink(puzzle, used),
  ]);
  return names.length > 0 ? [say("play.win.needed"), " ", ...names.slice(1)] : [];
}

/** @param {string} address @param {string} words */
const makeLink = (address, words) => make("a", { href: address, "data-in-frame": "" }, words);

/**
 * The streak, and a link to the next of today's boards, or else to the latest daily that is unplayed.
 * @param {string} won the board's id @param {NonNullable<Site["dailies"]>} dailies
 */
async function makeDailyNews(won, dailies) {
  const own = dailies.find(({ name }) => won.startsWith(`${name}/`)) ?? dailies[0];
  const [boards, next] = await Promise.all([loadDealt(own.name), nextOfToday(dailies, won)]);
  const { current } = streaksOf(boards, today());
  const streak = current > 0 ? make("b", {}, say("play.win.streak", { count: current })) : "";
  if (next) {
    const offer = say(dailies.length > 1 ? "play.win.next-today" : "play.win.today", {
      series: next.series.title,
    });
    const link = makeLink(next.board.address, offer);
    link.toggleAttribute("data-next-today", dailies.length > 1);
    return [streak, link];
  }
  // The board just won is left out by its id, since storage may be blocked and know nothing of the win.
  const missed = boards.findLast(
    (board) => board.id !== won && board.name < today() && !summaryOf(board.key),
  );
  return [streak, missed ? makeLink(missed.address, say("play.win.unplayed")) : ""];
}

/** The rest of today comes before an earlier day of the same series. @param {Element} link @param {HTMLElement} result */
function putFirst(link, result) {
  const nextBoard = one("[data-do=new-game]", result);
  nextBoard.classList.remove("primary");
  link.classList.add("button", "primary");
  nextBoard.before(link);
}

/**
 * @param {HTMLElement} root @param {Puzzle} puzzle @param {Site} site
 * @returns {() => void} takes it all away again
 */
export function showWin(root, puzzle, site) {
  const button = make("button", { type: "button", class: "button" }, say("play.win.share"));
  const needed = make("p", { class: "needed" });
  const news = make("p", { class: "onward" });
  const note = make("p", { class: "shared", "aria-live": "polite" });
  // A daily in a frame has this link already.
  if (site.today && !isEmbedded) news.append(makeLink(siteAddress(site.today), say("play.game.all-today")));
  if (site.stats) news.append(make("a", { href: siteAddress(site.stats) }, say("play.win.stats")));
  button.addEventListener("click", () => share(lineToShare(root), note));
  one(".result", root).append(button, news, needed, note);
  /** @type {Element | null} */
  let nextToday = null;
  // Without a connection the win stands as it is.
  const nothing = () => [];
  makeNeeded(puzzle, site)
    .catch(nothing)
    .then((parts) => needed.append(...parts));
  if (site.dailies)
    makeDailyNews(root.dataset.id ?? "", site.dailies)
      .catch(nothing)
      .then((parts) => {
        news.prepend(...parts);
        nextToday = news.querySelector("[data-next-today]");
        if (nextToday) putFirst(nextToday, one(".result", root));
      });
  return () => {
    nextToday?.remove();
    one(".result [data-do=new-game]", root).classList.add("primary");
    for (const part of [button, news, needed, note]) part.remove();
  };
}

handOver(showWin);
