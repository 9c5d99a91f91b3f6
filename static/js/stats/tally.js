// Adds up the visitor's wins by kind and level.
import { summaryOf } from "../play/saving/progress.js";

/** @typedef {import("../boards.js").Board & {kind: string}} BoardOfKind */
/** @typedef {{level: string, total: number, times: number[]}} Row its times are in rising order */

const LEVELS = ["easy", "medium", "hard", "expert", "beyond"];

/** @param {number[]} times in rising order */
export const median = (times) => (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;

/**
 * @param {BoardOfKind[]} boards
 * @returns {{kind: string, rows: Row[]}[]} the kinds with a win, and each level that they have
 */
export function tally(boards) {
  return [...new Set(boards.map(({ kind }) => kind))]
    .map((kind) => {
      const rows = LEVELS.map((level) => {
        const alike = boards.filter((board) => board.kind === kind && board.level === level);
        const times = alike.flatMap(({ key }) => summaryOf(key)?.bestSeconds ?? []).sort((a, b) => a - b);
        return { level, total: alike.length, times };
      });
      return { kind, rows: rows.filter(({ total }) => total > 0) };
    })
    .filter(({ rows }) => rows.some(({ times }) => times.length > 0));
}
