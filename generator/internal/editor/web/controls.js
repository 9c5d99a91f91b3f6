// The controls that a setting gets from its type alone, and the pieces of the others.
import { holds } from "./facts.js";
import { save } from "./session.js";
import { levelName, say, schema, words } from "./setup.js";
import { fold, isYes, namesOf, weekdays } from "./values.js";
import { h } from "./view.js";

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} key
 * @property {string[]} path
 * @property {import("./facts.js").Scope} scope
 * @property {any} property its part of the schema
 * @property {any} value
 * @property {string} label
 * @property {string} [help]
 * @property {boolean} faulty
 * @property {import("./api.js").Refusal} [refusal]
 * @property {import("./api.js").Problem[]} problems
 * @property {(value: any, typed?: boolean) => unknown} set undefined removes it
 * @property {(changes: import("./values.js").Change[], typed?: boolean) => unknown} change
 * @typedef {import("./view.js").Child} Child
 * @typedef {(field: Field) => Child} Control
 * @typedef {{value: any, label: string, picture?: Child, disabled?: boolean}} Choice
 * @typedef {{target: HTMLInputElement}} Input
 */

/** @param {any} property @returns {Control} */
export function plainControl(property) {
  const type = { ...schema.definitions[property.$ref?.split("/").pop()], ...property };
  if (listedChoices(type)) return checkboxes;
  if (type.enum) return choice;
  if (type.type === "boolean") return "default" in type ? checkbox : yesNoOrUsual;
  if (type.type === "integer") return number;
  return property.$ref?.endsWith("/date") ? date : text;
}

/** @param {any} type @returns {string[] | undefined} */
const listedChoices = (type) => [type, ...(type.anyOf ?? [])].find((form) => form.items?.enum)?.items.enum;

/** @param {Field} field */
export const described = ({ id, faulty }) => ({
  "aria-describedby": `${id}-help ${id}-mistake`,
  "aria-invalid": faulty,
});

/** @param {Field} field @param {Child} control */
export const labelled = ({ id, label }, control) => [h("label", { for: id }, label), control];

/** @param {Field} field @param {Child[]} contents */
export const fieldset = ({ id, label }, ...contents) =>
  h("fieldset", { id, "aria-describedby": `${id}-help ${id}-mistake` }, h("legend", {}, label), contents);

/** @param {Field} field @param {(text: string) => any} read @param {Record<string, any>} [props] */
export function input(field, read, props = {}, tag = "input") {
  /** @param {Input} event */
  const oninput = ({ target }) => target.validity.badInput || field.set(read(target.value), true);
  return h(tag, { id: field.id, value: field.value, oninput, onchange: save, ...described(field), ...props });
}

/** Text that is wiped keeps its line in the file, for what is typed next. @param {Field} field */
const readText = (field) => (/** @type {string} */ typed) => typed || (field.property.$ref ? "" : undefined);

/** @type {Control} */
function text(field) {
  const inherited = field.key === "title" && field.scope.sort === "book" && field.scope.values.title;
  const placeholder = inherited || field.property.examples?.[0];
  return labelled(field, input(field, readText(field), { placeholder, autocomplete: "off" }));
}

/** @type {Control} */
export const paragraphs = (field) => labelled(field, input(field, readText(field), { rows: 3 }, "textarea"));

/** @type {Control} */
export function number(field) {
  const { minimum: min = 1, maximum: max, default: placeholder } = field.property;
  const read = (/** @type {string} */ typed) => (typed ? Number(typed) : undefined);
  return labelled(field, input(field, read, { type: "number", min, max, placeholder }));
}

/** A date that the file words in another way shows as it stands there. @type {Control} */
export function date(field) {
  const type = /^(\d{4}-\d\d-\d\d)?$/.test(field.value ?? "") ? "date" : "text";
  return labelled(
    field,
    input(field, (typed) => typed || undefined, { type, max: "2199-12-31" }),
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
export function tick(label, checked, set, props = {}) {
  /** @param {Input} event */
  const onchange = ({ target }) => set(target.checked);
  return h(
    "label.tick",
    {},
    h("input", { type: "checkbox", checked, onchange, ...props }),
    h("span", {}, label),
  );
}

/** @type {Control} */
const checkbox = (field) =>
  tick(field.label, isYes(field.value ?? field.property.default), field.set, {
    id: field.id,
    ...described(field),
  });

/**
 * A value that is none of the choices is added to them, so that the form never hides what the file says.
 * @param {Choice[]} choices
 * @param {unknown} value
 * @param {(value: any) => unknown} set
 */
export function select(choices, value, set, props = {}) {
  const known = choices.find((one) => fold(one.value) === fold(value));
  const all = known ? choices : [...choices, { value, label: String(value ?? "") }];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => set(all[target.selectedIndex].value);
  const options = all.map((one) =>
    h("option", { value: one.value ?? "", disabled: one.disabled }, one.label),
  );
  return h("select", { value: known ? known.value : value, onchange, ...props }, options);
}

/** @param {Field} field @param {Choice[]} choices */
export const selectField = (field, choices, value = field.value ?? field.property.default, set = field.set) =>
  labelled(field, select(choices, value, set, { id: field.id, ...described(field) }));

/** @param {string} key @param {any} value */
export function choiceName(key, value) {
  if (key === "levels") return levelName(value);
  if (key === "days") return say(`common.weekday.${weekdays.indexOf(value) + 1}`);
  return words[`choice.${key}.${value}`] ?? String(value);
}

/** The choice of leaving a setting out. @param {Field} field @returns {Choice} */
export const usual = ({ key }) => ({
  value: undefined,
  label: words[`choice.${key}.usual`] ?? say("choice.usual"),
});

/** @type {Control} */
function choice(field) {
  const { key, property, scope } = field;
  /** @type {Choice[]} */
  const choices = property.enum
    .filter((/** @type {string} */ value) => holds(scope.facts, property["x-choices"]?.[value]))
    .map((/** @type {string} */ value) => ({ value, label: choiceName(key, value) }));
  return selectField(field, "default" in property ? choices : [usual(field), ...choices]);
}

/** @type {Control} */
function yesNoOrUsual(field) {
  const choices = [true, false].map((value) => ({ value, label: say(value ? "choice.yes" : "choice.no") }));
  return selectField(field, [usual(field), ...choices], field.value == null ? null : isYes(field.value));
}

/** @type {Control} */
function checkboxes(field) {
  const choices = listedChoices(field.property) ?? [];
  const chosen = namesOf(field.value).map((name) =>
    fold(name).slice(0, field.key === "days" ? 3 : undefined),
  );
  const ticks = choices.map((value) =>
    tick(choiceName(field.key, value), chosen.includes(value), (checked) => {
      const next = choices.filter((one) => (one === value ? checked : chosen.includes(one)));
      field.set(next.length ? next : undefined);
    }),
  );
  return fieldset(field, h("div.ticks", {}, ticks));
}

/**
 * Radio buttons that are pictures.
 * @param {Field} field
 * @param {Choice[]} choices
 */
export function pictures(field, choices, current = field.value ?? field.property.default, set = field.set) {
  const cards = choices.map(({ value, label, picture, disabled }) => {
    const checked = fold(value) === fold(current);
    const radio = h("input", {
      type: "radio",
      name: field.id,
      checked,
      disabled,
      onchange: () => set(value),
    });
    return h("label.card", {}, radio, h("span.picture", {}, picture), h("span", {}, label));
  });
  return fieldset(field, h("div.cards", { "data-of": field.key }, cards));
}
