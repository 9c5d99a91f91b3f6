// Leads from this board to another, and asks first when there is no new one.
import { isDay, loadBoards } from "../boards.js";
import { keepEmbedded } from "../frame.js";
import { say } from "../words.js";
import { nextBoard } from "./next-board.js";
import { ask } from "./views/ask.js";

/** On the address of a board that is to be cleared when it opens. */
export const REPLAY = "#replay";

/**
 * @param {import("./session.js").Session} session
 * @param {{id: string, level: string}} present the board on this page
 * @param {string} [chosen] a level; without it the present one, or after a daily, any with a board unplayed
 */
export async function newGame(session, present, chosen) {
  const [series, name] = present.id.split("/");
  const level = chosen ?? present.level;
  const words = (/** @type {string} */ key) =>
    say(`play.game.ask.${key}`, { level: say(`common.level.${level}`) });
  const boards = await loadBoards(series).catch(() => null);
  if (!boards) return ask(words("offline.question"), words("offline.detail"));
  const daily = !chosen && isDay(name) ? nextBoard(boards, present.id) : null;
  const next = daily?.offer === "fresh" ? daily : nextBoard(boards, present.id, level);
  if (!next) return ask(words("not-yet.question"), words("not-yet.detail"));

  const { board, offer } = next;
  const { state, solvedOn, revealed } = session.game.progress;
  const isPresent = board.id === present.id;
  if (offer !== "fresh") {
    const untouched = level === present.level && state === "new" && !solvedOn && !revealed;
    if (untouched && isPresent) return ask(words("last-new"), words("untouched"));
    const topic = isPresent && !session.game.over ? "only-this" : offer;
    const question = words(untouched ? "last-new" : "none-left");
    if (!(await ask(question, words(`${topic}.detail`), words(`${topic}.yes`)))) return;
  }
  if (isPresent) session.restart();
  else location.assign(keepEmbedded(board.address) + (offer === "replay" ? REPLAY : ""));
}
