// Reads a date as a visitor types it. It knows no language: the months' names come from the site's words.
import { plain, wordsOf } from "./plain-words.js";

/**
 * @typedef {object} Calendar
 * @property {string[]} months each month's names, with spaces between them
 * @property {boolean} isMonthFirst whether 4/1 is in April
 */

/** The most letters in a word that only joins a date's parts ("of", "del", "1er"), and the fewest in a month's. */
const SHORT = 3;

/**
 * How the names of the days that a query may mean end, the likelier first: "-12-25", or "26-12-25" with a year.
 * @param {string} query
 * @param {Calendar} calendar
 */
export function dayEndings(query, { months, isMonthFirst }) {
  const figures = plain(query).match(/\d+/g) ?? [];
  const words = plain(query).match(/\p{L}+/gu) ?? [];
  const readings = words.length > 0 ? inWords(figures, words, months) : inFigures(figures, isMonthFirst);
  const endings = readings
    .filter(([day, month, year = "", more]) => day && month && /^(\d\d|\d{4})?$/.test(year) && !more)
    .map(([day, month, year = ""]) => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
  return [...new Set(endings)];
}

/**
 * Which figure is the month depends on the country, so both readings are given.
 * @param {string[]} figures
 * @param {boolean} isMonthFirst
 * @returns {string[][]} day, month and year
 */
function inFigures(figures, isMonthFirst) {
  const [a, b, ...rest] = figures;
  if (a?.length === 4) return figures.length === 3 ? [[...figures].reverse()] : [];
  const swapped = [b, a, ...rest];
  return isMonthFirst ? [swapped, figures] : [figures, swapped];
}

/**
 * @param {string[]} figures
 * @param {string[]} words
 * @param {string[]} months
 * @returns {string[][]} day, month and year
 */
function inWords([day, ...rest], words, months) {
  return months.flatMap((names, i) => {
    const isName = (/** @type {string} */ word) =>
      word.length >= SHORT && wordsOf(names).some((name) => name.startsWith(word));
    const isDate = words.some(isName) && words.every((word) => isName(word) || word.length <= SHORT);
    return isDate ? [[day, String(i + 1), ...rest]] : [];
  });
}
