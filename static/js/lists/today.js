// <series>/today/ leads on to the board of the visitor's date, or to the latest when that day has none.
import { loadBoards } from "../boards.js";
import { all, one } from "../dom.js";

const page = one(".leading-on");

/** @param {string[]} shown */
function stay(...shown) {
  for (const part of all("[data-part]", page)) part.hidden = !shown.includes(part.dataset.part ?? "");
  page.classList.remove("leading-on");
}

loadBoards(page.dataset.series ?? "").then(
  (boards) => {
    const board = boards.at(-1);
    // Replacing keeps this page out of the history, so that Back does not bounce off it.
    if (board) location.replace(board.address + location.search + location.hash);
    else stay("early");
  },
  () => stay("failed", "latest"),
);
