// What sort of site, series or book some settings describe. The schema's conditions name these facts.
import { kindName, kinds, say, schema } from "./setup.js";
import {
  fileOf,
  fold,
  groupOf,
  isGroup,
  isNo,
  isYes,
  levels,
  namesOf,
  numberOf,
  weekdays,
} from "./values.js";

/**
 * @typedef {import("./values.js").Values} Values
 * @typedef {Record<string, boolean>} Facts
 */

/** @param {Values} values @param {string} list "series" or "books" @returns {[string, Values][]} */
export const entriesOf = (values, list) =>
  Object.entries(groupOf(values[list])).map(([name, entry]) => [name, groupOf(entry)]);

/** @param {Values} series */
export const kindOf = (series) => kinds.find((kind) => kind.name === fold(series.kind)) ?? kinds[0];

/** @param {Values} series */
export function offerOf(series) {
  const { offers } = kindOf(series);
  return offers.find((offer) => offer.size === numberOf(series.size)) ?? offers[0];
}

/** The level of each weekday, or "" where there is no board. @param {Values} series */
export const weekOf = (series) =>
  weekdays.map((day) =>
    fold(isGroup(series.levels) ? series.levels[day] : series.levels).replace("none", ""),
  );

/** The levels at which a series has boards. @param {Values} series */
export const levelsOf = (series) =>
  levels.filter((level) => numberOf(groupOf(series.count)[level]) > 0 || weekOf(series).includes(level));

/** The names of a book's series, as the site spells them. @param {Values} values @param {Values} book */
export function seriesIn(values, book) {
  const known = Object.keys(groupOf(values.series));
  return namesOf(book.series).map((name) => known.find((other) => fold(other) === fold(name)) ?? name);
}

/** @param {Values} book */
export function formatOf(book) {
  if (isYes(book.panel)) return "panel";
  if (isYes(book.worksheet)) return "worksheet";
  if (book.printer && fold(book.printer) !== "home") return "paperback";
  return isYes(book.fold) ? "folded" : "pages";
}

/** @param {Values} book */
export const isOnline = (book) =>
  book.online == null ? !book.isbn && !["panel", "paperback"].includes(formatOf(book)) : isYes(book.online);

/** @param {Values} values */
export const hasWebsite = (values) =>
  entriesOf(values, "books").length === 0 ||
  entriesOf(values, "series").some(([, series]) => !isNo(series.online)) ||
  entriesOf(values, "books").some(([, book]) => isOnline(book));

/** @param {Values} series @returns {Facts} */
const seriesFacts = (series) => ({
  numbered: series.count != null,
  dated: series.start != null,
  own: series.from != null,
  sizes: kindOf(series).offers.length > 1,
  symbols: kindOf(series).symbols,
});

/** @param {Values} values @param {Values} book @returns {Facts} */
function bookFacts(values, book) {
  const format = formatOf(book);
  const series = seriesIn(values, book).map((name) => groupOf(values.series?.[name]));
  return {
    [format]: true,
    bound: format !== "worksheet" && format !== "panel",
    dated: series.every((one) => one.start != null),
    several: series.length > 1,
    weekly: fold(book.every) === "week",
    issues: book.every != null,
    "other-printer": fold(book.printer) === "other",
    cover: !isNo(book.cover),
    "cover-picture": Boolean(fileOf(book.cover) || book["back-cover"]),
    font: Boolean(book.font),
  };
}

/**
 * The site, a series or a book, with its part of the schema.
 * @typedef {{sort: string, path: string[], schema: any, values: Values, own: Values, facts: Facts}} Scope
 * @param {Values} values
 * @param {string[]} path empty, or such as ["books", "weekly"]
 * @returns {Scope}
 */
export function scopeOf(values, path) {
  if (path.length === 0) {
    const facts = { website: hasWebsite(values), font: Boolean(values.font) };
    return { sort: "site", path, schema, values, own: values, facts };
  }
  const own = groupOf(values[path[0]]?.[path[1]]);
  const sort = path[0] === "series" ? "series" : "book";
  const facts = sort === "series" ? seriesFacts(own) : bookFacts(values, own);
  return { sort, path, schema: schema.definitions[sort], values, own, facts };
}

/** Whether all of some conditions hold, such as ["dated", "!own"]. @param {Facts} facts @param {string[]} [conditions] */
export const holds = (facts, conditions = []) =>
  conditions.every((name) => (name.startsWith("!") ? !facts[name.slice(1)] : facts[name]));

/** Where the title of the whole stands. A lone printed book may have the only one. @param {Values} values */
export function titlePath(values) {
  const books = entriesOf(values, "books");
  const isBooks =
    values.title == null && books.length === 1 && books[0][1].title != null && !hasWebsite(values);
  return isBooks ? ["books", books[0][0], "title"] : ["title"];
}

/** @param {Values} series */
export const seriesTitle = (series) => String(series.title || kindName(fold(series.kind)));

/** @param {Values} values @param {Values} book */
export const bookTitle = (values, book) => String(book.title || values.title || "").replace("{date}", "…");

/** Such as "4 puzzles a week". @param {Values} series */
export function seriesSummary(series) {
  if (series.from != null) return say("supply.own");
  if (series.start != null) return say("supply.a-week", { count: weekOf(series).filter(Boolean).length });
  const count = levels.reduce((sum, level) => sum + numberOf(groupOf(series.count)[level]), 0);
  return say("supply.puzzles", { count });
}

/**
 * The title of a series or a book in a list of them. Where another has the same, as a copy does, its name tells them apart.
 * @param {Values} values
 * @param {string[]} path
 */
export function listedTitle(values, [list, name]) {
  const titleOf = (/** @type {Values} */ entry) =>
    list === "series" ? seriesTitle(entry) : bookTitle(values, entry);
  const title = titleOf(groupOf(values[list][name]));
  const isShared = entriesOf(values, list).some(
    ([other, entry]) => other !== name && titleOf(entry) === title,
  );
  return title && isShared ? `${title} (${name})` : title || name;
}
