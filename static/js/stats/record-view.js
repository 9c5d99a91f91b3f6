// The totals, the streaks, and a table of times for each kind.
import { isOut, loadDealt, today } from "../boards.js";
import { make } from "../dom.js";
import { formatTime } from "../play/clock.js";
import { summaryOf } from "../play/saving/progress.js";
import { streaksOf } from "../play/saving/streaks.js";
import { say } from "../words.js";
import { median, tally } from "./tally.js";

/**
 * As RecordSeries in generator/internal/site/record.go.
 * @typedef {{name: string, title: string, dated: boolean, kinds: {from: number, title: string}[]}} Series
 */

/** @param {string} key @param {Record<string, string | number>} [values] */
const words = (key, values) => say(`play.stats.${key}`, values);

/** @param {Series} series */
async function withBoards(series) {
  const kindAt = (/** @type {number} */ n) => series.kinds.findLast(({ from }) => from <= n)?.title;
  const dealt = await loadDealt(series.name);
  return { ...series, boards: dealt.map((board, n) => ({ ...board, kind: kindAt(n) ?? series.title })) };
}

/** @param {string} title @param {number} total @param {string[]} details */
function makeTotal(title, total, ...details) {
  return make(
    "div",
    {},
    make("dt", { class: "eyebrow" }, title),
    make("dd", { class: "total" }, `${total}`),
    ...details.map((detail) => make("dd", { class: "quiet-text" }, detail)),
  );
}

/** @param {import("./tally.js").Row} row */
function makeRow({ level, total, times }) {
  const figures = times.length > 0 ? [times[0], median(times)].map(formatTime) : ["–", "–"];
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, say(`common.level.${level}`)),
    ...[words("of", { solved: times.length, total }), ...figures].map((text) => make("td", {}, text)),
  );
}

/** @param {ReturnType<typeof tally>[number]} table */
function makeTable({ kind, rows }) {
  const heads = ["level", "count", "best", "usual"].map((key) => make("th", { scope: "col" }, words(key)));
  return make(
    "table",
    {},
    make("caption", {}, kind),
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...rows.map(makeRow)),
  );
}

/** @param {HTMLElement} place @param {Series[]} allSeries @returns {Promise<() => void>} renders it from storage */
export async function recordView(place, allSeries) {
  const results = await Promise.allSettled(allSeries.map(withBoards));
  const loaded = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));

  return function render() {
    const boards = loaded
      .flatMap(({ boards }) => boards)
      .filter((board) => isOut(board) || summaryOf(board.key));
    const tables = tally(boards);
    const solved = tables.flatMap(({ rows }) => rows.flatMap(({ times }) => times)).length;
    const streaks = loaded
      .filter(({ dated }) => dated)
      .map(({ title, boards }) => {
        const { current, longest } = streaksOf(boards, today());
        return makeTotal(words("streak"), current, title, words("longest", { streak: longest }));
      });
    const total = makeTotal(
      words("solved"),
      solved,
      solved > 0 ? words("out-of", { count: boards.length }) : words("none"),
    );
    place.replaceChildren(
      loaded.length < allSeries.length ? make("p", {}, words("incomplete")) : "",
      make("dl", { class: "totals" }, total, ...streaks),
      make("div", { class: "by-kind" }, ...tables.map(makeTable)),
    );
  };
}
