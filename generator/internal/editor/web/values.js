// Settings come as they were typed, and a file may say `HARD`, `yes` or `a, b`.

/**
 * @typedef {Record<string, any>} Values
 * @typedef {{path: string[], value?: any, copy?: string}} Change one with neither removes its key
 */

export const levels = ["easy", "medium", "hard", "expert"];
export const weekdays = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** @param {unknown} word */
export const fold = (word) =>
  String(word ?? "")
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");

/** @param {unknown} value */
export const isYes = (value) => ["true", "yes", "y", "on", "1"].includes(fold(value));

/** @param {unknown} value */
export const isNo = (value) => ["false", "no", "n", "off", "0"].includes(fold(value));

/** @param {unknown} value @returns {value is Values} */
export const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value @returns {Values} */
export const groupOf = (value) => (isGroup(value) ? value : {});

/** A list, which may be one value alone. @param {unknown} value */
export const listOf = (value) => (value == null ? [] : [value].flat().map(String));

/** A list of names, which needs no brackets. @param {unknown} value */
export const namesOf = (value) => listOf(value).flatMap((text) => text.match(/[^,\s][^,]*/g) ?? []);

/** The name of a file, where the setting may also be true or false. @param {unknown} value */
export const fileOf = (value) => (value == null || isYes(value) || isNo(value) ? "" : String(value));

/** @param {unknown} value */
export const numberOf = (value) => Number.parseInt(String(value).replace(/[,_\s]/g, ""), 10) || 0;

/** @param {Values} values @param {string[]} path @returns {any} */
export const at = (values, path) => path.reduce((inner, key) => groupOf(inner)[key], values);

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The settings as they will be after some changes. @param {Values} values @param {Change[]} changes */
export function changed(values, changes) {
  const next = structuredClone(values);
  for (const { path, value, copy } of changes) {
    let group = next;
    for (const key of path.slice(0, -1)) {
      group[key] = groupOf(group[key]);
      group = group[key];
    }
    const key = path[path.length - 1];
    if (copy) group[copy] = structuredClone(group[key]);
    else if (value == null) delete group[key];
    else group[key] = structuredClone(value);
  }
  return next;
}

/** A name that none of the others has, in any letter case. @param {string} wanted @param {string[]} taken */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let n = 2; taken.map(fold).includes(fold(name)); n++) name = `${wanted.replace(/-\d+$/, "")}-${n}`;
  return name;
}

/** A day as 2027-01-04, by this computer's clock. */
export function dayFromToday(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

export const thisMonday = () => dayFromToday(-((new Date().getDay() + 6) % 7));
