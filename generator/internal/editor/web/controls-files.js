// Settings that name files.
import { siteAddress } from "./api.js";
import { choiceName, fieldset, input, selectField, tick } from "./controls.js";
import { kindOf, offerOf } from "./facts.js";
import { button, icon } from "./parts.js";
import { say } from "./setup.js";
import { addBookPage, textLink } from "./texts.js";
import { dropZone, pasteBox, uploadOutcome } from "./uploads.js";
import { fileOf, fold, isNo, listOf, namesOf } from "./values.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {import("./controls.js").Field} Field
 * @typedef {import("./uploads.js").Drop} Drop
 */

/** @param {string} name */
const thumbnail = (name) => h("img", { src: siteAddress(`files/${name}`), alt: "" });

/** @param {string} name @param {import("./view.js").Child} shown @param {(() => unknown) | false} remove */
const fileRow = (name, shown, remove) =>
  h(
    "div.file",
    {},
    shown,
    remove &&
      button(icon("remove"), remove, { class: "quiet", "aria-label": say("action.take-out", { name }) }),
  );

/** @param {"picture" | "font"} sort @returns {Control} */
const oneFile = (sort) => (field) => {
  const name = fileOf(field.value);
  const drop = { id: field.id, sort, use: (/** @type {any[]} */ [{ file }]) => field.set(file) };
  const mayBeNone = field.scope.sort === "book" && [field.property.type].flat().includes("boolean");
  return fieldset(
    field,
    name &&
      fileRow(name, [sort === "picture" && thumbnail(name), h("span", {}, name)], () => field.set(undefined)),
    !isNo(field.value) && dropZone(drop, field.label),
    uploadOutcome(field.id),
    mayBeNone &&
      tick(say(`book.no-${field.key}`), isNo(field.value), (none) => field.set(none ? false : undefined)),
  );
};

/** @param {Field} field @param {string} name */
function withoutFile(field, name) {
  const rest = listOf(field.value).filter((other) => other !== name);
  return field.set(rest.length ? rest : undefined);
}

/** @type {Control} */
function puzzles(field) {
  const names = listOf(field.value);
  const kind = kindOf(field.scope.own).name;
  /** @type {Drop["use"]} */
  const use = ([{ file, levels }]) =>
    field.change([
      ...(names.includes(file ?? "") ? [] : [{ path: field.path, value: [...names, file] }]),
      ...(levels?.beyond ? [{ path: [...field.scope.path, "allow-beyond"], value: true }] : []),
    ]);
  /** @type {Drop} */
  const drop = { id: field.id, sort: "puzzles", query: { kind }, use };
  const after = names.at(-1)?.match(/^uploads\/pasted[-\d]*\.txt$/)?.[0] ?? "";
  const rows = names.map((name) =>
    fileRow(name, h("span", {}, name), names.length > 1 && (() => withoutFile(field, name))),
  );
  return fieldset(
    field,
    h("div", {}, rows),
    dropZone(drop, field.label),
    pasteBox({ ...drop, query: { kind, after } }),
    uploadOutcome(field.id),
  );
}

/** @type {Control} */
function texts(field) {
  const rows = listOf(field.value).map((name) =>
    fileRow(name, textLink(name), () => withoutFile(field, name)),
  );
  return fieldset(
    field,
    h("div", {}, rows),
    button([icon("add"), say("text.add-book-page")], () => addBookPage(field)),
  );
}

/** The sort of symbols that is chosen but not yet given, by the id of its field. @type {Map<string, string>} */
const awaited = new Map();

/** @type {Control} */
function symbols(field) {
  const sets = field.property.examples;
  const files = namesOf(field.value).filter((name) => name.includes("."));
  const written = sets.includes(fold(field.value ?? sets[0])) ? fold(field.value ?? sets[0]) : "word";
  const sort = awaited.get(field.id) ?? (files.length ? "pictures" : written);
  const count = offerOf(field.scope.own).size;
  /** @param {string} value */
  function choose(value) {
    awaited.delete(field.id);
    if (sets.includes(value)) return field.set(value === sets[0] ? undefined : value);
    awaited.set(field.id, value);
    redraw();
  }
  /** @type {Drop} */
  const drop = {
    id: field.id,
    sort: "picture",
    multiple: true,
    use: (all) => field.set(all.map(({ file }) => file)),
  };
  const word = { ...field, value: written === "word" && !files.length ? field.value : "" };
  const choices = [...sets, "word", "pictures"].map((value) => ({
    value,
    label: choiceName("symbols", value),
  }));
  const prompt = say(`series.symbols-${sort}`, { count });
  const read = (/** @type {string} */ typed) => awaited.set(field.id, "word") && (typed || undefined);
  return [
    selectField(field, choices, sort, choose),
    sort === "word" && input(word, read, { id: null, "aria-label": prompt, placeholder: prompt }),
    sort === "pictures" && [
      h("p.help", {}, prompt),
      h("div.file", {}, files.map(thumbnail)),
      dropZone(drop, field.label),
    ],
    uploadOutcome(field.id),
  ];
}

export const controls = { picture: oneFile("picture"), font: oneFile("font"), puzzles, texts, symbols };
