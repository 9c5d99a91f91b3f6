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
  for (const section of all("[data-tally]")) tally(section);
}

/** @param {HTMLElement} section */
function tally(section) {
  const boards = all(".tile[data-key]", section);
  const times = boards.flatMap((tile) => summaryOf(tile.dataset.key ?? "")?.bestSeconds ?? []);
  const line = section.querySelector("[data-part=tally]");
  if (!line || times.length === 0) return;
  const solved = say("site.list.tally", { solved: times.length, count: boards.length });
  line.textContent = `${solved} · ${say("site.list.best", { time: formatTime(Math.min(...times)) })}`;
}
