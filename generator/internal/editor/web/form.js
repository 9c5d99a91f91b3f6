// Draws the form of the site, a series or a book from the schema. docs/editor.md lists its x- keys.
import { withConsequences } from "./consequences.js";
import { paragraphs, plainControl } from "./controls.js";
import * as book from "./controls-book.js";
import * as files from "./controls-files.js";
import * as series from "./controls-series.js";
import * as site from "./controls-site.js";
import { holds, titlePath } from "./facts.js";
import { folding, problemText, refusalText } from "./parts.js";
import { change, session } from "./session.js";
import { language, say, words } from "./setup.js";
import { at, same } from "./values.js";
import { h } from "./view.js";

/**
 * @typedef {import("./facts.js").Scope} Scope
 * @typedef {import("./controls.js").Field} Field
 * @typedef {import("./api.js").Problem} Problem
 */

/** @type {Record<string, import("./controls.js").Control>} */
const controls = { paragraphs, ...site.controls, ...series.controls, ...book.controls, ...files.controls };

/** The key of the field at which a problem shows, if the scope has one. @param {Scope} scope @param {Problem} problem */
export function fieldOf(scope, { path, file }) {
  if (!path) return Object.keys(scope.own).find((key) => file && [scope.own[key]].flat().includes(file));
  const key = same(path.slice(0, scope.path.length), scope.path) ? path[scope.path.length] : "";
  const property = Object.hasOwn(scope.schema.properties, key) && scope.schema.properties[key];
  return property && property["x-control"] !== "list" ? (property["x-field"] ?? key) : undefined;
}

/** @param {Scope} scope */
export function form(scope) {
  const { properties, "x-groups": listed } = scope.schema;
  const placed = Object.values(listed).flat();
  const unplaced = Object.keys(properties).filter(
    (key) => !placed.includes(key) && !properties[key]["x-field"] && properties[key]["x-control"] !== "list",
  );
  /** @type {Record<string, string[]>} */
  const groups = { ...listed, other: [...listed.other, ...unplaced] };
  return Object.entries(groups).map(([name, keys]) => {
    const fields = keys.map((key) => fieldFor(scope, key));
    const drawn = fields.map((field) => isOffered(field) && drawField(field));
    if (name === "first") return h("div", {}, drawn);
    const faulty = fields.some((field) => field.faulty);
    return drawn.some(Boolean) && folding(`${scope.sort}-${name}`, say(`group.${name}`), drawn, faulty);
  });
}

/** @param {Field} field */
const isOffered = ({ faulty, property, scope }) =>
  faulty || (holds(scope.facts, property["x-when"]) && holds(scope.facts, property["x-only"]));

/** A book's settings that the site has too may share its words. @param {Scope} scope @param {string} key */
const wordFor = (scope, key) => words[`${scope.sort}.${key}`] ?? words[`shared.${key}`];

/** @param {Scope} scope @param {string} key @returns {Field} */
function fieldFor(scope, key) {
  const path = scope.sort === "site" && key === "title" ? titlePath(scope.values) : [...scope.path, key];
  const id = path.join(".").replace(/\s/g, "_");
  const property = scope.schema.properties[key];
  const refusal = session.drafts.get(id)?.refusal;
  const problems = session.state.problems.filter((problem) => fieldOf(scope, problem) === key);
  const label = wordFor(scope, key);
  /** @type {Field["change"]} */
  const changeWith = (changes, typed) => change(id, withConsequences(scope, changes), typed);
  return {
    id,
    key,
    path,
    scope,
    property,
    refusal,
    problems,
    value: at(scope.values, path),
    label: label ?? key,
    help: label ? wordFor(scope, `${key}-help`) : property.description,
    faulty: Boolean(refusal) || problems.length > 0,
    change: changeWith,
    set: (value, typed) => changeWith([{ path, value }], typed),
  };
}

/** @param {Field} field */
function drawField(field) {
  const { id, key, scope, property, help } = field;
  const control = controls[property["x-control"]] ?? plainControl(property);
  const shared = Object.keys(scope.schema.properties).filter(
    (other) => scope.schema.properties[other]["x-field"] === key,
  );
  return h(
    "div.field",
    { key: id, "data-settings": [key, ...shared].join(" ") },
    control(field),
    h("p.help", { id: `${id}-help` }, help),
    h("div.mistake", { id: `${id}-mistake`, role: "alert" }, field.faulty && mistakeText(field)),
  );
}

/** The build's own message is in English, so a sentence in the editor's language comes first. @param {Field} field */
function mistakeText({ key, refusal, problems }) {
  if (refusal?.reason) return refusalText(refusal);
  const found = refusal?.problems ?? problems;
  const unprintable = found.some(({ message }) => /cannot be printed|the font has no/.test(message));
  const own = found.every((problem) => problem.path) && words[`mistake.${unprintable ? "letter" : key}`];
  const lead = own || (language !== "en" && say("mistake.general"));
  return [lead && h("p", {}, h("strong", {}, lead)), found.map(problemText)];
}
