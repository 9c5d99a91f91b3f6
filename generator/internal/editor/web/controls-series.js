// What a series deals. Each control offers only what the kind and the size can give.
import { fieldset, input, pictures, select, selectField, usual } from "./controls.js";
import { kindOf, levelsOf, offerOf, weekOf } from "./facts.js";
import { kindName, kinds, levelName, say } from "./setup.js";
import { groupOf, isGroup, numberOf, weekdays } from "./values.js";
import { h } from "./view.js";

/** @typedef {import("./controls.js").Control} Control */

/** @type {Control} */
function kind(field) {
  const familiarFirst = kinds.toSorted((a, b) => Number(b.name === "sudoku") - Number(a.name === "sudoku"));
  const choices = familiarFirst.map(({ name }) => ({
    value: name,
    label: kindName(name),
    picture: h("img", { src: `pictures/kinds/${name}`, alt: "" }),
  }));
  return [pictures(field, choices), h("p.help", {}, say(`kinds.${kindOf(field.scope.own).name}.summary`))];
}

/** @type {Control} */
function size(field) {
  const sizes = kindOf(field.scope.own).offers.map((offer) => offer.size);
  const choices = sizes.toSorted((a, b) => a - b).map((value) => ({ value, label: `${value} × ${value}` }));
  return selectField(field, choices, offerOf(field.scope.own).size);
}

/** @type {Control} */
function count(field) {
  const { levels, most } = offerOf(field.scope.own);
  const boxes = levels.map((level) => {
    const part = {
      ...field,
      value: groupOf(field.value)[level] ?? 0,
      set: (/** @type {number} */ value) => field.change([{ path: [...field.path, level], value }], true),
    };
    const props = {
      id: null,
      type: "number",
      min: 0,
      max: most[level],
      placeholder: 0,
      value: numberOf(part.value) || "",
    };
    return h("label", {}, levelName(level), input(part, Number, props));
  });
  return fieldset(field, h("div.counts", {}, boxes));
}

/** The days that so many puzzles a week take, Monday being 0. */
const spreads = ["0", "03", "024", "0246", "01234", "012345", "0123456"];

/** @type {Control} */
function week(field) {
  const now = weekOf(field.scope.own);
  const present = now.filter(Boolean);
  const levels = offerOf(field.scope.own).levels.map((value) => ({ value, label: levelName(value) }));
  /** @param {string[]} next */
  function setWeek(next) {
    const days = weekdays.map((day, index) => /** @type {const} */ ([day, next[index] || undefined]));
    if (!isGroup(field.value)) return field.set(Object.fromEntries(days.filter(([, level]) => level)));
    const differing = days.filter((_, index) => next[index] !== now[index]);
    const addedFirst = differing.toSorted(([, a], [, b]) => Number(!a) - Number(!b)); // so that it is never empty
    return field.change(addedFirst.map(([day, value]) => ({ path: [...field.path, day], value })));
  }
  /** The levels keep their order and their shares. @param {number} wanted */
  function setCount(wanted) {
    const places = weekdays.map((_, index) => spreads[wanted - 1].indexOf(String(index)));
    const levelAt = (/** @type {number} */ place) =>
      present[Math.floor((place * present.length) / wanted)] ?? "easy";
    setWeek(places.map((place) => (place < 0 ? "" : levelAt(place))));
  }
  const counts = spreads.map((_, index) => ({
    value: index + 1,
    label: say("supply.a-week", { count: index + 1 }),
  }));
  const days = weekdays.map((_, index) => {
    const none = {
      value: "",
      label: say("choice.no-puzzle"),
      disabled: present.length === 1 && now[index] !== "",
    };
    const choice = select([none, ...levels], now[index], (level) => setWeek(now.with(index, level)));
    return h("label", {}, say(`common.weekday.${index + 1}`), choice);
  });
  return [selectField(field, counts, present.length, setCount), h("div.week", {}, days)];
}

/** A technique belongs to one level, so a series of several has none to choose. @type {Control} */
function needs(field) {
  const levels = levelsOf(field.scope.own);
  const choices = kindOf(field.scope.own)
    .needs.filter((need) => levels.every((level) => level === need.level))
    .map((need) => ({ value: need.name, label: say(need.word) }));
  return selectField(field, [usual(field), ...choices]);
}

export const controls = { kind, size, count, week, needs };
