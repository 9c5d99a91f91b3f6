// Brings all that depends on the date into line with the visitor's own, so that play needs no daily rebuild.
import { boardTitle } from "../board-title.js";
import { isOut, loadDealt } from "../boards.js";
import { all, make, one } from "../dom.js";
import { formatTime } from "../play/clock.js";
import { summaryOf } from "../play/saving/progress.js";
import { streaksOf } from "../play/saving/streaks.js";
import { say } from "../words.js";

/** @param {string} today */
export function revealDays(today) {
  for (const element of all("[data-from]")) element.hidden = today < (element.dataset.from ?? "");
  for (const element of all("[data-until]")) element.hidden = today >= (element.dataset.until ?? "");
  for (const tile of all(".tile[data-from]")) {
    if (tile.dataset.from === today) tile.setAttribute("aria-current", "date");
    else tile.removeAttribute("aria-current");
  }
}

/**
 * Offers today's board, or the latest when today has none.
 * @param {HTMLElement} card
 * @param {string} today
 */
export async function fillToday(card, today) {
  const part = (/** @type {string} */ name) => one(`[data-part=${name}]`, card);
  const boards = await loadDealt(card.dataset.today ?? "");
  const board = boards.filter(isOut).at(-1);
  part("play").hidden = !board;
  if (!board) {
    part("title").textContent = say("site.daily.starts", { date: card.dataset.start ?? "" });
    part("detail").textContent = "";
    return;
  }
  const summary = summaryOf(board.key);
  const state = summary && say(`site.list.${summary.state}`, { time: formatTime(summary.bestSeconds ?? 0) });
  part("title").textContent = boardTitle(board);
  part("detail").textContent = [board.byline, say(`common.level.${board.level}`), state]
    .filter(Boolean)
    .join(" · ");
  part("play").textContent = say(board.name === today ? "site.daily.play-today" : "site.daily.play-latest");
  part("play").setAttribute("href", board.address);

  const { current, longest } = streaksOf(boards, today);
  part("streak").hidden = longest === 0;
  part("streak").replaceChildren(
    make("strong", {}, say("site.daily.streak", { count: current })),
    make("span", { class: "quiet-text" }, say("site.daily.longest", { count: longest })),
  );
}
