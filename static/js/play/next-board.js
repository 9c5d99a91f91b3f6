// Chooses the board that New Game and the level buttons lead to.
import { isDay } from "../boards.js";
import { isUnderway, summaryOf } from "./saving/progress.js";

/** @import {Board} from "../boards.js" */

/**
 * Looks onward from the present board, and then at the earlier ones: from the first, or for
 * dailies from the latest.
 * @param {Board[]} boards of a series, in order
 * @param {string} presentId
 * @param {string} [level] without it, any
 * @returns {{board: Board, offer: "fresh" | "unfinished" | "replay"} | null} null if the level has no board
 */
export function nextBoard(boards, presentId, level) {
  const atLevel = boards.filter((board) => !level || board.level === level);
  const place = atLevel.findIndex((board) => board.id === presentId);
  const earlier = place < 0 ? atLevel : atLevel.slice(0, place);
  const later = place < 0 ? [] : atLevel.slice(place + 1);
  const others = [...later, ...(isDay(earlier[0]?.name ?? "") ? earlier.reverse() : earlier)];

  const fresh = others.find((board) => !summaryOf(board.key));
  if (fresh) return { board: fresh, offer: "fresh" };
  const unfinished = others.find((board) => isUnderway(board.key));
  if (unfinished) return { board: unfinished, offer: "unfinished" };
  const board = others[0] ?? atLevel[0];
  return board ? { board, offer: "replay" } : null;
}
