import { loadBoards } from "../boards.js";
import { all, one } from "../dom.js";
import { formatTime } from "../play/clock.js";
import { summaryOf } from "../play/saving/progress.js";
import { say } from "../words.js";

/** Each tile with the words that it was built with, so that it can be marked afresh. */
const tiles = all(".tile[data-key]").map((tile) => {
  const [seen, heard] = [one("small", tile), one(".visually-hidden", tile)];
  return { tile, seen, heard, note: seen.textContent, label: heard.textContent };
});

/** Shows on each tile whether its board is solved or begun, and on each level how many are solved. */
export function markTiles() {
  for (const { tile, seen, heard, note, label } of tiles) {
    const summary = summaryOf(tile.dataset.key ?? "");
    const time = formatTime(summary?.bestSeconds ?? 0);
    const state = summary && say(`site.list.${summary.state}`, { time });
    tile.dataset.state = summary?.state ?? "";
    heard.textContent = state ? `${label}, ${state}` : label;
    seen.textContent = summary?.state === "solved" ? time : (state ?? note);
  }
  return Promise.all(all("[data-tally]").map(tally));
}

/** A section names its series if the level goes on over other pages. @param {HTMLElement} section */
async function tally(section) {
  const { series, level } = section.dataset;
  const boards = series
    ? (await loadBoards(series)).filter((board) => board.level === level)
    : all(".tile[data-key]", section).map(({ dataset }) => dataset);
  const times = boards.flatMap(({ key = "" }) => summaryOf(key)?.bestSeconds ?? []);
  const line = section.querySelector("[data-part=tally]");
  if (!line || times.length === 0) return;
  const solved = say("site.list.tally", { solved: times.length, count: boards.length });
  line.textContent = `${solved} · ${say("site.list.best", { time: formatTime(Math.min(...times)) })}`;
}
