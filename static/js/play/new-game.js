// Leads from this board to another, and asks first when there is no new one. This is a script of its own,
// loaded when the player asks for another board.
import { isDay, loadBoards } from "../boards.js";
import { handOver } from "../dom.js";
import { keepEmbedded } from "../frame.js";
import { say } from "../words.js";
import { nextBoard } from "./next-board.js";
import { REPLAY } from "./replay.js";
import { ask } from "./views/ask.js";

/** @import {Session} from "./session.js" */

/**
 * @param {Session} session @param {import("../boards.js").Board[]} boards
 * @param {{id: string, level: string}} present @param {string} [chosen]
 */
async function leadOn(session, boards, present, chosen) {
  const level = chosen ?? present.level;
  const words = (/** @type {string} */ key) =>
    say(`play.game.ask.${key}`, { level: say(`common.level.${level}`) });
  const daily = !chosen && isDay(present.id.split("/")[1]) ? nextBoard(boards, present.id) : null;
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

/**
 * @param {Session} session
 * @param {DOMStringMap} present the id and the level of the board on this page
 * @param {string} [chosen] a level; without it the present one, or after a daily, any with a board unplayed
 * @returns {Promise<boolean>} false if the list of boards is out of reach
 */
export async function newGame(session, { id = "", level = "" }, chosen) {
  const boards = await loadBoards(id.split("/")[0]).catch(() => null);
  if (boards) await leadOn(session, boards, { id, level }, chosen);
  return Boolean(boards);
}

handOver(newGame);
