import { plain, WORD, wordsOf } from "./plain-words.js";
import { dayEndings } from "./typed-date.js";

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} detail
 * @property {string} address
 * @property {string} [aliases] more words to be found by
 * @property {string} [text] what the page says there
 * @property {string} [day] of a daily or a post: "2027-01-04"
 * @property {boolean} [minor] offered only when searched for
 */

/** @typedef {[before: string, word: string, after: string]} Excerpt */
/** @typedef {Entry & {excerpt?: Excerpt}} Result */

/** What a word counts for, by where it is found. */
const WEIGHTS = { title: 1.5, rest: 1, text: 0.3 };
/** What a page counts for over a board or a heading, and words in a row over the same words apart. */
const BONUS = { page: 1.25, phrase: 0.5 };

/**
 * A text's words, each with a space on both sides. One with an apostrophe is there in parts and
 * whole, so that "enigme" finds l’énigme and "obrien" finds O'Brien.
 * @param {string} text
 */
function spaced(text) {
  const whole = (plain(text).match(/\p{L}+(?:'\p{L}+)+/gu) ?? []).map((word) => word.replaceAll("'", ""));
  return ` ${[...wordsOf(text), ...whole].join(" ")} `;
}

/**
 * A whole word counts for more than the start of one.
 * @param {string} typed
 * @param {string} words spaced
 */
function match(typed, words) {
  if (!words.includes(` ${typed}`)) return 0;
  return words.includes(` ${typed} `) ? 2 : 1;
}

/**
 * @param {string[]} typed
 * @param {{entry: Entry, title: string, rest: string, text: string}} indexed
 * @returns {number} 0 unless every word is there
 */
function score(typed, { entry, title, rest, text }) {
  const scores = typed.map((word) =>
    Math.max(
      WEIGHTS.title * match(word, title),
      WEIGHTS.rest * match(word, rest),
      WEIGHTS.text * match(word, text),
    ),
  );
  if (scores.includes(0)) return 0;
  const isNamed = scores.every((each) => each >= WEIGHTS.rest);
  const isPhrase = typed.length > 1 && match(typed.join(" "), `${title}|${text}`) > 0;
  const bonus = (isNamed && !entry.minor ? BONUS.page : 0) + (isPhrase ? BONUS.phrase : 0);
  return scores.reduce((sum, each) => sum + each, bonus);
}

/**
 * The text round the words typed, or round the longest of them if they do not stand together.
 * @param {string} text
 * @param {string[]} typed
 * @returns {Excerpt | undefined}
 */
function excerptOf(text, typed) {
  const [wordsBefore, lettersAfter] = [4, 120];
  const words = [...text.matchAll(WORD)];
  const longest = typed.reduce((a, b) => (b.length > a.length ? b : a));
  for (const run of [typed, [longest]]) {
    const at = words.findIndex((_, i) =>
      run.every((word, j) => plain(words[i + j]?.[0] ?? "").startsWith(word)),
    );
    if (at < 0) continue;
    const last = words[at + run.length - 1];
    const [start, end] = [words[at].index, last.index + last[0].length];
    const before =
      at > wordsBefore ? `…${text.slice(words[at - wordsBefore].index, start)}` : text.slice(0, start);
    return [before, text.slice(start, end), text.slice(end, end + lettersAfter)];
  }
}

/**
 * Returns a function that finds the entries that match every word typed, the best first.
 * @param {Entry[]} entries in the order that settles ties
 * @param {number} most
 * @param {import("./typed-date.js").Calendar} [calendar]
 * @returns {(query: string) => Result[]}
 */
export function searcher(entries, most, calendar = { months: [], isMonthFirst: false }) {
  const indexed = entries.map((entry) => ({
    entry,
    title: spaced(entry.title),
    rest: spaced(`${entry.detail} ${entry.aliases ?? ""}`),
    text: spaced(entry.text ?? ""),
  }));
  return (query) => {
    const typed = wordsOf(query);
    if (typed.length === 0) return entries.filter((entry) => !entry.minor).slice(0, most);
    const endings = dayEndings(query, calendar);
    const days = endings.flatMap((end) => entries.filter(({ day }) => day?.endsWith(end)));
    if (days.length > 0) return days.slice(0, most);
    // A date's figures are in nearly every title, so for one that nothing has they must stand as typed.
    const phrase = ` ${typed.join(" ")}${/\d$/.test(query.trim()) ? " " : ""}`;
    return indexed
      .filter(({ title, rest, text }) => endings.length === 0 || `${title}|${rest}|${text}`.includes(phrase))
      .map((each) => ({ entry: each.entry, score: score(typed, each) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ entry }) => ({ ...entry, excerpt: excerptOf(entry.text ?? "", typed) }));
  };
}
