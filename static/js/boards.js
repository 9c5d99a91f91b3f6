import { loadScript, siteAddress } from "./dom.js";

/**
 * @typedef {object} Board
 * @property {string} id such as "play/easy-1"
 * @property {string} name "easy-1", or a day such as "2027-01-04"
 * @property {string} level
 * @property {string} key what progress is stored under
 * @property {string} address of the board's page
 * @property {string} [byline] the title and the author of a publisher's own puzzle
 * @property {string} [note]
 */

/**
 * Loads a data file of the site. Data comes as a script, since a page opened from disk may not fetch.
 * @param {string} path
 */
export const loadData = (path) => loadScript(siteAddress(path));

/** The visitor's own date, as boards are named: "2027-01-04". */
export function today(now = new Date()) {
  const twoDigits = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @param {string} name */
export function isDay(name) {
  return /^\d{4}-\d\d-\d\d$/.test(name);
}

/**
 * All the boards of a series that are dealt, in order.
 * @param {string} series
 * @returns {Promise<Board[]>}
 */
export async function loadDealt(series) {
  /** @type {[name: string, level: string, key: string, byline?: string, note?: string][]} */
  const rows = await loadData(`${series}/boards.js`);
  return rows.map(([name, level, key, byline, note]) => {
    const id = `${series}/${name}`;
    return { id, name, level, key, byline, note, address: siteAddress(`${id}/index.html`) };
  });
}

/** Whether a board's day has come for this visitor, if it has a day. @param {Board} board */
export const isOut = ({ name }) => !isDay(name) || name <= today();

/**
 * The boards of a series in order, without days that are still to come for this visitor.
 * @param {string} series
 */
export const loadBoards = async (series) => (await loadDealt(series)).filter(isOut);
