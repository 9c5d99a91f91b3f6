// today/ shows the visitor's day in every dated series.
import { boardTitle } from "../board-title.js";
import { isOut, loadDealt } from "../boards.js";
import { all, make, one, siteAddress } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { formatTime } from "../play/clock.js";
import { summaryOf } from "../play/saving/progress.js";
import { streaksOf } from "../play/saving/streaks.js";
import { say } from "../words.js";
import { followTheDay } from "./follow.js";
import { isOpen } from "./todays-boards.js";

/** @import {Board} from "../boards.js" */

const page = one(".day");
const cards = all("[data-series]", page);

/** @param {string} name @param {HTMLElement} within */
const part = (name, within) => one(`[data-part=${name}]`, within);

/** @param {(string | false | null | undefined)[]} parts */
const joined = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * Shows a series' board of the day, or its latest when the day has none.
 * @param {HTMLElement} card
 * @param {string} today
 * @returns {Promise<Board | undefined>} the board, if it is today's
 */
async function fill(card, today) {
  const boards = await loadDealt(card.dataset.series ?? "");
  const board = boards.filter(isOut).at(-1);
  const [summary, isTodays] = [board && summaryOf(board.key), board?.name === today];
  card.dataset.state = summary?.state ?? "";
  part("play", card).hidden = !board;
  showPicture(one(".day-picture", card), board);
  if (!board) {
    part("detail", card).textContent = say("site.daily.starts", { date: card.dataset.start ?? "" });
    return undefined;
  }
  const { current } = streaksOf(boards, today);
  part("detail", card).textContent = joined(
    !isTodays && say("site.today.latest", { date: boardTitle(board) }),
    board.byline,
    say(`common.level.${board.level}`),
  );
  part("state", card).textContent = joined(
    summary && say(`site.list.${summary.state}`, { time: formatTime(summary.bestSeconds ?? 0) }),
    current > 1 && say("site.daily.streak", { count: current }),
  );
  const action = summary ? { begun: "resume", solved: "see", revealed: "see" }[summary.state] : "play";
  one("span", part("play", card)).textContent = say(`site.today.${action}`);
  part("play", card).setAttribute("href", board.address);
  return isTodays ? board : undefined;
}

/**
 * @param {HTMLElement} place
 * @param {Board | undefined} board
 */
function showPicture(place, board) {
  const src = board && siteAddress(`${board.id}/board.svg`);
  if (place.querySelector("img")?.src !== src)
    place.replaceChildren(src ? make("img", { src, alt: "" }) : "");
}

/** @param {string} today */
async function show(today) {
  part("date", page).textContent = boardTitle({ name: today, level: "" });
  const outcomes = await Promise.allSettled(cards.map((card) => fill(card, today)));
  const boards = outcomes.map((outcome) => (outcome.status === "fulfilled" ? outcome.value : undefined));
  const next = boards.findIndex((board) => board && isOpen(board));
  for (const [i, card] of cards.entries()) part("play", card).classList.toggle("primary", i === next);
  const hasFailed = outcomes.some(({ status }) => status === "rejected");
  part("tally", page).textContent = hasFailed ? say("site.today.failed") : tally(boards);
  page.classList.remove("leading-on");
}

/** @param {(Board | undefined)[]} boards */
function tally(boards) {
  const todays = boards.filter((board) => board !== undefined);
  const solved = todays.filter(({ key }) => summaryOf(key)?.state === "solved").length;
  if (todays.length === 0) return say("site.today.none");
  return solved === todays.length
    ? say("site.today.done")
    : say("site.list.tally", { solved, count: todays.length });
}

followTheDay(show);
setUpEmbedding();
