/**
 * What fills a placeholder. A function is a name, and is told the grammatical form that the
 * sentence asks for, as in {ship/dative}.
 * @typedef {string | number | ((form: string) => string)} Value
 */

/**
 * Looks a sentence up in content/words and fills its {placeholders}. `values.count` chooses among
 * its plurals.
 *
 * The result is plain text: put it in the page with textContent, never as HTML.
 * @param {string} key
 * @param {Record<string, Value>} [values]
 */
export function say(key, values = {}) {
  const sentence = plural(key, values.count) ?? WORDS[key] ?? key;
  return sentence.replace(/\{([\w-]+)(?:\/([^{}\s]+))?\}/g, (whole, name, form = "") => {
    const value = values[name] ?? whole;
    return typeof value === "function" ? value(form) : String(value);
  });
}

/**
 * The name that a key holds, as a value for `say`. One that lacks a form keeps its plain one.
 * @param {string} key
 */
export const named = (key) => (/** @type {string} */ form) => WORDS[`${key}/${form}`] ?? say(key);

/** @type {Intl.PluralRules | undefined} */
let rules;

/**
 * A sentence's form for a count, if it has one. Table.Plural in Go has the same rule, and its reasons.
 * @param {string} key
 * @param {Value | undefined} count
 */
function plural(key, count) {
  if (typeof count !== "number") return undefined;
  if (count === 1) return WORDS[`${key}-one`];
  rules ??= new Intl.PluralRules([LANGUAGE, "en"]);
  const category = rules.select(count);
  const sentence = WORDS[`${key}-${category}`];
  return category !== "one" || sentence?.includes("{count}") ? sentence : undefined;
}
