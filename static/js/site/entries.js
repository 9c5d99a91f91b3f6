// Loads what the finder searches, and gives it as it stands on any day.
import { boardTitle } from "../board-title.js";
import { isDay, loadData, loadDealt } from "../boards.js";
import { siteAddress } from "../dom.js";
import { DAY } from "../lists/days.js";
import { arranged, loadIssues } from "../lists/issue-data.js";
import { say } from "../words.js";

/** @import {Entry} from "./search.js" */

/**
 * @typedef {object} Index finder.js
 * @property {Entry[]} pages
 * @property {[name: string, title: string][]} series
 * @property {string} [books] the words for books, if the site lists any
 * @property {string} [archive] the file of the older posts
 */

/**
 * The older posts are not kept for offline use, so nothing waits for them.
 * @returns {Promise<{entriesOn: (today: string) => Entry[], older: Promise<Entry[]>}>}
 */
export async function loadEntries() {
  /** @type {Index} */
  const { pages, series, books, archive } = await loadData("finder.js");
  const older = archive ? loadData(archive).then(withAddresses, () => []) : Promise.resolve([]);
  const [issues, ...dealt] = await Promise.all([
    books ? loadIssues() : [],
    ...series.map(([name]) => loadDealt(name)),
  ]);
  // Boards come first, so that "medium" offers them before a heading about them.
  const entriesOn = (/** @type {string} */ today) => [
    ...dealt.flatMap((boards, i) => boardEntries(boards, series[i][1], today)),
    ...withAddresses(pages),
    ...arranged(issues, today).map(({ book, title, detail, files, day }) => {
      const address = siteAddress(files[0][1]);
      return { title, detail: `PDF · ${detail}`, address, aliases: `${book} ${books}`, day, minor: true };
    }),
  ];
  return { entriesOn, older };
}

/** @param {Entry[]} pages */
const withAddresses = (pages) => pages.map((page) => ({ ...page, address: siteAddress(page.address) }));

/**
 * @param {import("../boards.js").Board[]} boards
 * @param {string} seriesTitle
 * @param {string} today
 * @returns {Entry[]}
 */
function boardEntries(boards, seriesTitle, today) {
  const yesterday = new Date(Date.parse(today) - DAY).toJSON().slice(0, 10);
  const nearDays = { [today]: say("site.finder.today"), [yesterday]: say("site.finder.yesterday") };
  const isDated = boards.some(({ name }) => isDay(name));
  return (isDated ? boards.filter(({ name }) => name <= today).reverse() : boards).map((board) => ({
    title: [boardTitle(board), board.byline].filter(Boolean).join(" · "),
    detail: [seriesTitle, isDated && say(`common.level.${board.level}`)].filter(Boolean).join(" · "),
    address: board.address,
    aliases: `${board.id} ${nearDays[board.name] ?? ""}`,
    text: board.note,
    day: isDated ? board.name : undefined,
    minor: true,
  }));
}
