// The look of a site or a book, and the site's other special controls.
import { choiceName, described, fieldset, pictures, select, selectField, tick } from "./controls.js";
import { button } from "./parts.js";
import { language, languages, pages, say } from "./setup.js";
import { fold, groupOf, isGroup, isNo, isYes } from "./values.js";
import { h } from "./view.js";

/** @typedef {import("./controls.js").Control} Control */

/** A book that is given its site's theme goes back to following the site. @type {Control} */
function theme(field) {
  const inherited = field.scope.sort === "book" && fold(field.scope.values.theme ?? "chart");
  const choices = field.property.enum.map((/** @type {string} */ value) => ({
    value,
    label: choiceName("theme", value),
    picture: h("img", { src: `pictures/samples/${language}/${value}`, alt: "" }),
  }));
  const current = field.value ?? (inherited || field.property.default);
  return pictures(field, choices, current, (value) => field.set(value === inherited ? undefined : value));
}

const swatches = { blue: "#1d5fa8", green: "#0a6b52", red: "#b3261e", orange: "#c2570c", purple: "#7440c9" };

/** The browser knows the names of colours. @param {string} colour */
function asHex(colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.fillStyle = colour.replace(/^(?=[\da-f]{6}$)/i, "#");
  return pen.fillStyle;
}

/** @type {Control} */
function colour(field) {
  const value = field.value == null ? "" : asHex(String(field.value));
  const ready = Object.entries(swatches).map(([name, fill]) => {
    const dot = h(
      "svg",
      { viewBox: "0 0 2 2", "aria-hidden": true },
      h("circle", { cx: 1, cy: 1, r: 1, fill }),
    );
    const props = {
      class: "swatch",
      "aria-label": choiceName("colour", name),
      "aria-pressed": String(value === fill),
    };
    return button(dot, () => field.set(fill), props);
  });
  /** @param {import("./controls.js").Input} event */
  const oninput = ({ target }) => field.set(target.value, true);
  const any = h("input", {
    type: "color",
    value: value || "#808080",
    oninput,
    "aria-label": say("choice.colour.any"),
  });
  const usual = button(say("choice.colour.usual"), () => field.set(undefined), {
    "aria-pressed": String(!value),
  });
  return fieldset(field, h("div.row", {}, usual, ready, any));
}

/** @type {Control} */
const languageControl = (field) =>
  selectField(
    field,
    Object.entries(languages).map(([value, label]) => ({ value, label })),
  );

const zones = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])].map((value) => ({
  value,
  label: value.replaceAll("_", " "),
}));

/** @type {Control} */
const timezone = (field) => selectField(field, zones);

/** True, false, or a group of house rules. @type {Control} */
function seaBattle(field) {
  const [rules, on] = [groupOf(field.value), !isNo(field.value)];
  const { fleet } = field.property.properties;
  /** @param {Record<string, unknown>} next */
  function setRules(next) {
    if (!isGroup(field.value)) return field.set(next);
    return field.change(Object.entries(next).map(([key, value]) => ({ path: [...field.path, key], value })));
  }
  const fleets = fleet.enum.map((/** @type {string} */ value) => ({
    value,
    label: choiceName("fleet", value),
  }));
  /** @param {string} value */
  const setFleet = (value) =>
    setRules({ fleet: value, ...(value === "ten" && rules.touching && { touching: false }) });
  const rule = (/** @type {string} */ key, disabled = false) =>
    tick(say(`battle.${key}`), isYes(rules[key]), (checked) => setRules({ [key]: checked }), { disabled });
  return [
    tick(field.label, on, field.set, { id: field.id, ...described(field) }),
    on &&
      h(
        "div.nested",
        {},
        select(fleets, rules.fleet ?? fleet.default, setFleet, { "aria-label": say("battle.fleet") }),
        rule("another-shot"),
        rule("touching", fold(rules.fleet) === "ten"),
      ),
  ];
}

/** @type {Control} */
function pagesControl(field) {
  const written = groupOf(field.value);
  const ticks = Object.keys({ ...pages, ...written }).map((name) =>
    tick(pages[name] ?? name, !isNo(written[name]), (shown) => {
      const wasLast = shown && Object.keys(written).length === 1;
      field.change([
        wasLast ? { path: field.path } : { path: [...field.path, name], value: shown ? undefined : false },
      ]);
    }),
  );
  return fieldset(field, ticks);
}

export const controls = {
  theme,
  colour,
  timezone,
  language: languageControl,
  "sea-battle": seaBattle,
  pages: pagesControl,
};
