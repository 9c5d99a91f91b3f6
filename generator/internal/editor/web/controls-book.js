// What a book is, what goes into it, and on which paper.

import { latestAnswer } from "./answers.js";
import { withConsequences } from "./consequences.js";
import { choiceName, date, fieldset, input, number, pictures, selectField, tick, usual } from "./controls.js";
import { entriesOf, formatOf, isOnline, listedTitle, seriesIn, seriesSummary } from "./facts.js";
import { change, session } from "./session.js";
import { say, usesLetter } from "./setup.js";
import { fold, isNo } from "./values.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {import("./values.js").Values} Values
 */

/** @param {string} paper @param {string} ink */
const sketch = (paper, ink) =>
  h(
    "svg.sketch",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    h("path.paper", { d: paper }),
    h("path.ink", { d: ink }),
  );

/** A board in a sketch. @param {number} x @param {number} y @param {number} side */
const board = (x, y, side) => `M${x} ${y}h${side}v${side}h${-side}z`;

const sketches = {
  pages: sketch("M15 7V3h27v36h-4M11 7h27v38H11z", `M17 14h15${board(17, 21, 15)}`),
  folded: sketch("M24 11 3 7v30l21 4 21-4V7zv30", board(8, 18, 11) + board(29, 18, 11)),
  worksheet: sketch(
    "M9 3h30v42H9z",
    `M14 10h20${[14, 26].flatMap((x) => [17, 30].map((y) => board(x, y, 8))).join("")}`,
  ),
  paperback: sketch("M10 7l5-4h24v37l-5 5H10zh24v38M34 7l5-4", `M15 15h14${board(16, 23, 12)}`),
  panel: sketch("M3 11h42v26H3z", board(7, 17, 14) + board(24, 17, 10) + board(36, 28, 5)),
};

const trims = ["6x9in", "5.5x8.5in", "7x10in", "8x10in", "8.5x11in", "a5", "a4"];
const sheets = ["a4", "letter", "a5", "a3", "legal", "tabloid", "tablet"];
const panels = ["150x85mm", "170x120mm", "260x170mm"];

/** @param {string} format */
const papersFor = (format) => ({ paperback: trims, panel: panels })[format] ?? sheets;

/** The settings that make a book of a format. @param {string} format @param {Values} book @returns {Values} */
export function formatSettings(format, book) {
  const papers = papersFor(format);
  const usualPaper = papers === sheets && usesLetter ? "letter" : papers[0];
  const suits =
    book.paper &&
    papers === papersFor(formatOf(book)) &&
    !(format === "folded" && fold(book.paper) === "tablet");
  return {
    ...Object.fromEntries(["fold", "worksheet", "panel", "printer"].map((key) => [key, undefined])),
    ...(formatOf(book) === "panel" && { every: "week" }),
    ...{
      folded: { fold: true },
      worksheet: { worksheet: true },
      paperback: { printer: "kdp", every: undefined },
      panel: { panel: true, every: "day" },
    }[format],
    ...(!suits && { paper: usualPaper }),
  };
}

/** A book's settings as they last were in each format, so that trying another loses none. @type {Map<string, Values>} */
const lastInFormat = new Map();

/** @type {Control} */
function format(field) {
  const { own, path, facts } = field.scope;
  const choices = Object.entries(sketches).map(([value, picture]) => ({
    value,
    picture,
    label: choiceName("format", value),
    disabled: value === "panel" && !facts.dated,
  }));
  /** @param {string} value */
  function set(value) {
    lastInFormat.set(`${field.id} ${formatOf(own)}`, own);
    const earlier = Object.entries(lastInFormat.get(`${field.id} ${value}`) ?? {});
    const ofFormat = formatSettings(value, own);
    const lapses = (/** @type {string} */ key) => field.scope.schema.properties[key]?.["x-only"];
    const lost = earlier.filter(
      ([key]) => key in ofFormat || (own[key] == null && (key === "every" || lapses(key))),
    );
    const settings = { ...ofFormat, ...Object.fromEntries(lost) };
    // What was off the web for its format's sake stays off it, and what is for sale goes off it.
    if (!isOnline(own) && isOnline({ ...own, ...settings })) settings.online = false;
    if (value === "paperback" && isOnline(own)) settings.online = undefined;
    field.change(Object.entries(settings).map(([key, value]) => ({ path: [...path, key], value })));
  }
  return pictures(field, choices, formatOf(own), set);
}

/** @type {Control} */
function series(field) {
  const { values, own, facts } = field.scope;
  const chosen = seriesIn(values, own);
  const ticks = entriesOf(values, "series").map(([name, one]) => {
    const checked = chosen.includes(name);
    const unfit = (facts.issues && one.start == null) || (isOnline(own) && isNo(one.online));
    const set = () => field.set(checked ? chosen.filter((other) => other !== name) : [...chosen, name]);
    const disabled = checked ? chosen.length === 1 : unfit;
    return tick(`${listedTitle(values, ["series", name])} · ${seriesSummary(one)}`, checked, set, {
      disabled,
    });
  });
  return fieldset(field, ticks);
}

/** The fields in which a size is being typed. @type {Set<string>} */
const typedPapers = new Set();

/** @type {Control} */
function paper(field) {
  const papers = papersFor(formatOf(field.scope.own)).filter(
    (name) => name !== "tablet" || !field.scope.facts.folded,
  );
  const value = field.value ?? field.property.default;
  const isOther = typedPapers.has(field.id) || !papers.includes(fold(value));
  const choices = [...papers, "other"].map((name) => ({
    value: name,
    label: choiceName("paper", name).replace(/^([\d.]+)x([\d.]+)(\w+)$/, "$1 × $2 $3"),
  }));
  /** @param {string} name */
  function set(name) {
    typedPapers[name === "other" ? "add" : "delete"](field.id);
    return name === "other" ? redraw() : field.set(name);
  }
  /** @param {string} typed */
  const read = (typed) => typedPapers.add(field.id) && typed;
  const props = { id: null, "aria-label": say("book.paper-size"), placeholder: "170x240mm" };
  return [selectField(field, choices, isOther ? "other" : value, set), isOther && input(field, read, props)];
}

/** @type {Record<number, number[]>} */
const grids = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3], 9: [3, 3], 12: [3, 4] };

/** @param {number} count */
function pageOf(count) {
  const [columns, rows] = grids[count];
  const step = Math.min(28 / columns, 40 / rows);
  const [left, top] = [25.5 - (columns * step) / 2, 25.5 - (rows * step) / 2];
  const boards = Array.from({ length: count }, (_, n) =>
    board(left + (n % columns) * step, top + Math.floor(n / columns) * step, step - 3),
  );
  return sketch("M8 2h32v44H8z", boards.join(""));
}

/** @type {Control} */
function perPage(field) {
  const book = field.scope.path[1];
  const version = session.state.result?.books.find(({ name }) => name === book)?.files[0]?.version;
  const fitting = version ? latestAnswer(field.id, "fits", { book, version })?.answer : null;
  const choices = field.property.enum.map((/** @type {number} */ value) => ({
    value,
    label: String(value),
    picture: pageOf(value),
    disabled: fitting?.includes(value) === false,
  }));
  return pictures(field, [
    { ...usual(field), picture: sketch("M8 2h32v44H8z", "m17 24 5 5 9-10") },
    ...choices,
  ]);
}

/** Another printer needs the spine's width, so that choice waits at the spine's field until it is typed. @type {Control} */
function printer(field) {
  const { scope, path, id, property } = field;
  const bindsBooks = (/** @type {string} */ value) => value !== property.default;
  const choices = property.enum
    .filter(bindsBooks)
    .map((/** @type {string} */ value) => ({ value, label: choiceName("printer", value) }));
  /** @param {string} value */
  function set(value) {
    if (value !== "other") return field.set(value);
    return change(id.replace(/printer$/, "spine"), withConsequences(scope, [{ path, value }]), true);
  }
  return selectField(field, choices, field.value, set);
}

/** @type {Control} */
const bound = (field) => (field.scope.facts.dated ? date : number)(field);

export const controls = { format, printer, series, paper, bound, "per-page": perPage };
