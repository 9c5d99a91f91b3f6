/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} detail
 * @property {string} address
 * @property {string} [aliases] more words to be found by
 * @property {boolean} [minor] offered only when searched for
 */

/**
 * Splits text into words without case, accents or leading zeros. Letters and digits part, so that
 * "hard3" finds Hard 3, but a date stays whole.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const words = plain.match(/\d{4}-\d\d?(?:-\d*)?|\d+|\p{L}+/gu) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d+$)/, ""));
}

/**
 * @param {string} typed
 * @param {string[]} words
 */
function match(typed, words) {
  if (words.includes(typed)) return 2;
  return words.some((word) => word.startsWith(typed)) ? 1 : 0;
}

/**
 * Returns a function that finds the entries that match every word typed, the best first.
 * @param {Entry[]} entries in the order that settles ties
 * @param {number} most
 */
export function searcher(entries, most) {
  const indexed = entries.map((entry) => ({
    entry,
    title: wordsOf(entry.title),
    rest: wordsOf(`${entry.detail} ${entry.aliases ?? ""}`),
  }));
  return (/** @type {string} */ query) => {
    const typed = wordsOf(query);
    if (typed.length === 0) return entries.filter((entry) => !entry.minor).slice(0, most);
    return indexed
      .flatMap(({ entry, title, rest }) => {
        const scores = typed.map((word) => Math.max(1.5 * match(word, title), match(word, rest)));
        const score = scores.reduce((sum, each) => sum + each, entry.minor ? 0 : 1.25);
        return scores.includes(0) ? [] : [{ entry, score }];
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ entry }) => entry);
  };
}
