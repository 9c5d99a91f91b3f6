import { all, make } from "../dom.js";
import { formatTime } from "../play/clock.js";
import { summaryOf } from "../play/progress.js";
import { say } from "../words.js";

/**
 * Each tile as it was built, so that it can be marked afresh.
 * @type {Map<HTMLElement, {label: string, small: HTMLElement, note: string}>}
 */
const tiles = new Map(
  all(".tile[data-key]").map((tile) => {
    const small = tile.querySelector("small") ?? tile.appendChild(make("small"));
    return [tile, { label: tile.getAttribute("aria-label") ?? "", small, note: small.textContent ?? "" }];
  }),
);

/** Shows on each tile whether its board is solved or begun, and on each level how many are solved. */
export function markTiles() {
  for (const [tile, { label, small, note }] of tiles) {
    const summary = summaryOf(tile.dataset.key ?? "");
    const time = formatTime(summary?.bestSeconds ?? 0);
    const state = summary && say(`site.list.${summary.state}`, { time });
    tile.dataset.state = summary?.state ?? "";
    tile.setAttribute("aria-label", state ? `${label}, ${state}` : label);
    small.textContent = summary?.state === "solved" ? time : (state ?? note);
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
