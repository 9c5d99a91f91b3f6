// offline.json, which every build writes, and what follows from it.
import { download } from "./download.js";
import { shortHash } from "./hash.js";
import { keep, kept } from "./store.js";

/**
 * @typedef {object} Contents
 * @property {Record<string, string>} files each file that may be kept, with a hash of it
 * @property {string[]} core the files that every visitor keeps
 * @property {Record<string, string[]>} series the names of each series' boards, in order
 * @property {Record<string, string[]>} lists each series' list pages and data
 * @property {number} daysBefore every visitor keeps the dailies from this many days before their date
 * @property {number} daysAhead to this many after it
 * @property {string} fallback the page to show in place of one that was not kept, or ""
 */

export const CONTENTS = "offline.json";

/** How many boards after a visited one are kept with it. */
const BOARDS_AHEAD = 3;
const DAY = 24 * 60 * 60 * 1000;

/** @type {Promise<Contents | undefined> | undefined} */
let known;

/** What the site held when it was last asked. */
export function keptContents() {
  known ??= kept(CONTENTS)
    .then((response) => response?.json())
    .catch(() => undefined);
  return known;
}

/** What the site holds now. `version` is new with each deployment. */
export async function freshContents() {
  const { bytes, headers } = await download(CONTENTS);
  /** @type {Contents} */
  const site = JSON.parse(new TextDecoder().decode(bytes));
  await keep(CONTENTS, bytes, headers);
  known = Promise.resolve(site);
  return { site, version: shortHash(bytes) };
}

/**
 * @param {Contents} site
 * @param {string} path
 */
export const has = (site, path) => Object.hasOwn(site.files, path);

/**
 * The file that an address stands for. Hosts may leave off "/index.html" or ".html".
 * @param {Contents} site
 * @param {string} path
 */
export const fileAt = (site, path) =>
  [path, `${path}/index.html`, `${path}.html`].find((each) => has(site, each));

/**
 * @param {Contents} site
 * @param {string} series
 */
export function boardsOf(site, series) {
  const names = Object.hasOwn(site.series, series) ? site.series[series] : [];
  return names.map((name) => `${series}/${name}/index.html`);
}

/**
 * @param {Contents} site
 * @param {string} series
 */
export function wholeSeries(site, series) {
  const lists = Object.hasOwn(site.lists, series) ? site.lists[series] : [];
  return [...lists, ...boardsOf(site, series)];
}

/**
 * A visited page, and if it is a board, the next few.
 * @param {Contents} site
 * @param {string} path
 */
export function onwardFrom(site, path) {
  const page = fileAt(site, path) ?? "";
  const boards = boardsOf(site, page.split("/")[0]);
  const at = boards.indexOf(page);
  return at < 0 ? [page] : boards.slice(at, at + 1 + BOARDS_AHEAD);
}

/**
 * The dailies round the visitor's date, which may be long after the build's. The latest to have
 * come out is among them however old it is.
 * @param {Contents} site
 * @param {string} today
 */
export function dailiesNear(site, today) {
  const dayAt = (/** @type {number} */ days) =>
    new Date(Date.parse(today) + days * DAY).toJSON().slice(0, 10);
  const [first, last] = [dayAt(-site.daysBefore), dayAt(site.daysAhead)];
  return Object.entries(site.series).flatMap(([series, names]) => {
    const latest = names.findLast((name) => name <= today);
    return names
      .filter((name) => name === latest || (name >= first && name <= last))
      .flatMap((name) => [`${series}/${name}/index.html`, `${series}/${name}/board.svg`]);
  });
}
