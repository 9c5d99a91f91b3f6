// The home page, the lists of boards, the calendar and the downloads.
import { loadBoards } from "../boards.js";
import { all } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { summaryOf } from "../play/saving/progress.js";
import { fillToday, revealDays } from "./daily.js";
import { followTheDay } from "./follow.js";
import { listIssues } from "./issues.js";
import { offerSaving } from "./save.js";
import { markTiles } from "./tiles.js";

/**
 * Points a series' links at the first unfinished board of their level, or at the latest daily.
 * @param {string} series
 */
async function leadOn(series) {
  const boards = await loadBoards(series);
  const open = boards.filter(({ key }) => (summaryOf(key)?.state ?? "begun") === "begun");
  for (const link of all("[data-next]").filter(({ dataset }) => dataset.next === series)) {
    const { level } = link.dataset;
    const board = level ? open.find((each) => each.level === level) : boards.at(-1);
    if (board) link.setAttribute("href", board.address);
  }
}

followTheDay((day) => {
  revealDays(day);
  // If a list fails to load, the page keeps the links that it was built with.
  Promise.allSettled([
    markTiles(),
    listIssues(day),
    ...all("[data-today]").map((card) => fillToday(card, day)),
    ...[...new Set(all("[data-next]").map(({ dataset }) => dataset.next ?? ""))].map(leadOn),
  ]);
});
for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-save]"))) offerSaving(button);
for (const { dataset } of all("[data-embed]")) setUpEmbedding(dataset.embed);
