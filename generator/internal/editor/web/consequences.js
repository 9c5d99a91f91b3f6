// A choice can leave other settings unable to work. Those change with it, as one step that can be undone.
import { entriesOf, holds, isOnline, kindOf, levelsOf, offerOf, scopeOf, seriesIn, weekOf } from "./facts.js";
import { changed, fold, groupOf, isGroup, isNo, listOf, numberOf, weekdays } from "./values.js";

/**
 * @typedef {import("./values.js").Values} Values
 * @typedef {import("./values.js").Change} Change
 * @typedef {import("./facts.js").Scope} Scope
 */

/**
 * Adds what follows from some changes to the site, a series or a book.
 * @param {Scope} scope as it is before them
 * @param {Change[]} changes
 */
export function withConsequences(scope, changes) {
  const all = [...changes];
  const steps = scope.sort === "series" ? [fitSize, fitLevels, fitNeeds, fitSymbols, keepBooksOffline] : [];
  for (const step of [...steps, dropLapsed, dropLapsed]) {
    all.push(...step(scopeOf(changed(scope.values, all), scope.path), scope));
  }
  return all;
}

/** @param {Scope} scope @param {string} key @returns {Change[]} */
const without = (scope, key) => (scope.own[key] == null ? [] : [{ path: [...scope.path, key] }]);

/** Removes the settings and the choices whose conditions have just ceased to hold. @param {Scope} now @param {Scope} before */
function dropLapsed(now, before) {
  return Object.entries(now.schema.properties).flatMap(([key, property]) => {
    const conditions = [
      ...(property["x-only"] ?? []),
      ...(property["x-choices"]?.[fold(now.own[key])] ?? []),
    ];
    return holds(before.facts, conditions) && !holds(now.facts, conditions) ? without(now, key) : [];
  });
}

/** @param {Scope} now */
function fitSize(now) {
  return now.facts.own || offerOf(now.own).size === numberOf(now.own.size) ? [] : without(now, "size");
}

/** Moves the boards of a level that the size lacks to its hardest one. @param {Scope} now @returns {Change[]} */
function fitLevels({ own, path, facts }) {
  const offered = offerOf(own).levels;
  const lacking = levelsOf(own).filter((level) => !offered.includes(level));
  const hardest = offered[offered.length - 1];
  if (facts.own || lacking.length === 0) return [];
  if (facts.numbered) {
    const count = groupOf(own.count);
    const total = [hardest, ...lacking].reduce((sum, level) => sum + numberOf(count[level]), 0);
    const removed = lacking.map((level) => ({ path: [...path, "count", level] }));
    return [{ path: [...path, "count", hardest], value: total }, ...removed];
  }
  if (!isGroup(own.levels)) return [{ path: [...path, "levels"], value: hardest }];
  const days = weekdays.filter((_, index) => lacking.includes(weekOf(own)[index]));
  return days.map((day) => ({ path: [...path, "levels", day], value: hardest }));
}

/** A technique belongs to one kind's boards at one level. @param {Scope} now @param {Scope} before */
function fitNeeds(now, before) {
  const level = kindOf(now.own).needs.find((need) => need.name === fold(now.own.needs))?.level;
  const stands = level ? levelsOf(now.own).every((one) => one === level) : now.own.kind === before.own.kind;
  return stands ? [] : without(now, "needs");
}

/** A word or a list of pictures suits one size. @param {Scope} now @param {Scope} before */
function fitSymbols(now, before) {
  const builtIn = ["digits", "letters", "shapes"].includes(fold(listOf(now.own.symbols)[0]));
  return builtIn || offerOf(now.own).size === offerOf(before.own).size ? [] : without(now, "symbols");
}

/** @param {Scope} now @returns {Change[]} */
function keepBooksOffline({ values, own, path }) {
  return entriesOf(values, "books")
    .filter(([, book]) => isNo(own.online) && isOnline(book) && seriesIn(values, book).includes(path[1]))
    .map(([name]) => ({ path: ["books", name, "online"], value: false }));
}
