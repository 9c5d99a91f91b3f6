// Moves the home page's large board, and the count beside it, to the visitor's own date.
import { boardTitle } from "../board-title.js";
import { loadBoards, loadData } from "../boards.js";
import { make, one, siteAddress } from "../dom.js";
import { say } from "../words.js";
import { followTheDay } from "./follow.js";

const lead = one("[data-lead]");
const series = lead.dataset.lead ?? "";
const part = (/** @type {string} */ name) => one(`[data-part=${name}]`, lead);

/**
 * The days near the build's have drawings that take the site's colours. Any other has its file.
 * @param {import("../boards.js").Board} board
 */
async function drawingOf(board) {
  const drawings = await loadData(`${series}/drawings.js`).catch(() => ({}));
  const file = make("img", { src: siteAddress(`${board.id}/board.svg`), alt: "", class: "drawing" });
  return drawings[board.name] ? document.createRange().createContextualFragment(drawings[board.name]) : file;
}

async function show() {
  const boards = await loadBoards(series);
  const board = boards.at(-1);
  if (!board) return;
  part("count").textContent = say("site.home.all", { count: boards.length });
  if (board.name === lead.dataset.day) return;
  part("drawing").replaceChildren(await drawingOf(board));
  part("caption").textContent = [boardTitle(board), board.byline].filter(Boolean).join(" · ");
  lead.dataset.day = board.name;
}

followTheDay(() => show().catch(() => {})); // if the list fails to load, the build's day stays
