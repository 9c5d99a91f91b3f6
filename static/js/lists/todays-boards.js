// The visitor's day across all the dated series, for today's page and for a win.
import { loadBoards, today } from "../boards.js";
import { summaryOf } from "../play/saving/progress.js";

/** @import {Board} from "../boards.js" */

/** Whether a board is neither solved nor shown. @param {Board} board */
export const isOpen = ({ key }) => (summaryOf(key)?.state ?? "begun") === "begun";

/**
 * The next of today's boards that is still open, after the one that was just won.
 * @template {{name: string}} Series
 * @param {Series[]} dailies the dated series, in the site's order
 * @param {string} won the id of that board
 * @returns {Promise<{series: Series, board: Board} | undefined>}
 */
export async function nextOfToday(dailies, won) {
  const lists = await Promise.all(dailies.map(({ name }) => loadBoards(name).catch(() => [])));
  const todays = dailies.flatMap((series, i) =>
    lists[i].filter(({ name }) => name === today()).map((board) => ({ series, board })),
  );
  const at = todays.findIndex(({ board }) => board.id === won);
  // Where the win could not be stored, the earlier boards may have been won too.
  const earlier = at < 0 || isOpen(todays[at].board) ? [] : todays.slice(0, at);
  return [...todays.slice(at + 1), ...earlier].find(({ board }) => isOpen(board));
}
