// What is the same for every site: the words, the schema and the kinds.
import { get } from "./api.js";

/**
 * @typedef {{size: number, levels: string[], most: Record<string, number>}} Offer
 * @typedef {{name: string, word: string, level: string}} Need
 * @typedef {{name: string, symbols: boolean, offers: Offer[], needs: Need[]}} Kind
 */

export const languages = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

const chosen = new URLSearchParams(location.search).get("language");
const tags = [chosen ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);

/** The editor's own, which is the browser's unless another was chosen. */
export const language = tags.find((tag) => Object.hasOwn(languages, tag)) ?? "en";

/** @type {{words: Record<string, string>, schema: any, kinds: Kind[], limits: Record<string, number>, pages: Record<string, string>}} */
export const { words, schema, kinds, limits, pages } = await get(`api/setup/${language}`);

/**
 * Gives a sentence with its {placeholders} filled. A count of 1 takes the key that ends in -one.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const sentence = (values.count === 1 && words[`${key}-one`]) || words[key] || key;
  return sentence.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string} name */
export const kindName = (name) => words[`kinds.${name}.name`] ?? name;

/** @param {string} level */
export const levelName = (level) => say(`common.level.${level}`);

/** @param {string} date such as 2027-01-04 */
export const dateName = (date) =>
  new Date(date).toLocaleDateString(navigator.language.startsWith(language) ? navigator.language : language, {
    dateStyle: "long",
    timeZone: "UTC",
  });

/** The address of the first screen or of a site, in the same language or another. @param {string | null} site */
export function pageAddress(site, inLanguage = chosen) {
  const query = new URLSearchParams({ ...(site && { site }), ...(inLanguage && { language: inLanguage }) });
  return `./?${query}`;
}

const letterRegions = "US CA MX PH CL CO CR DO GT NI PA PR SV VE".split(" ");

/** Whether this computer's country prints on US Letter. */
export const usesLetter = letterRegions.includes(new Intl.Locale(navigator.language).region ?? "");
