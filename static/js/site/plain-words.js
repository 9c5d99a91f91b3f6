// Splits text into the words that the finder compares.

// Letters and digits part, so that "hard3" finds Hard 3, but a date stays whole. Chinese and Japanese
// have no spaces, so each of their characters is a word.
export const WORD =
  /\d{4}-\d\d?(?:-\d*)?|\d+|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]\p{M}*|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{M}])+/gu;

/** Letters that Unicode does not take apart, as they are typed on a keyboard without them. */
const SPELT_OUT = new Map(Object.entries({ ß: "ss", œ: "oe", æ: "ae", ø: "o", ł: "l" }));

/** Drops case and accents, and straightens apostrophes. @param {string} text */
export const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[’‘ʼ]/g, "'")
    .replace(/[\p{M}ßœæøł]/gu, (letter) => SPELT_OUT.get(letter) ?? "");

/** @param {string} text */
export const wordsOf = (text) =>
  (plain(text).match(WORD) ?? []).map((word) => word.replace(/^0+(?=\d+$)/, ""));
