/**
 * Looks a sentence up in content/words and fills its {placeholders}. When `values.count` is 1, a
 * key that ends in "-one" is preferred, so that "1 hint" and "2 hints" both read well.
 *
 * The result is plain text: put it in the page with textContent, never as HTML.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const sentence = (values.count === 1 ? WORDS[`${key}-one`] : undefined) ?? WORDS[key] ?? key;
  return sentence.replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
}
