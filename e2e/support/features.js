// Finds the features in a style sheet or a script that some supported browser lacks, by MDN's tables.
// Newer syntax is left to esbuild, which rewrites it. Each finder returns a list of {line, feature}.
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full, simple } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As oldestBrowsers in generator/internal/site/bundle. */
const OLDEST = { chrome: 109, chrome_android: 109, firefox: 115, safari: 16.4, safari_ios: 16.4 };

/** Whether a browser lacks the feature. esbuild adds the prefix to a property that needs one. */
function isTooNew(entry) {
  const support = entry?.__compat?.support;
  if (!support) return false;
  const isThere = (oldest) => (way) =>
    Number.parseFloat(`${way.version_added}`.replace("≤", "")) <= oldest &&
    !(Number.parseFloat(way.version_removed) <= oldest) &&
    !way.flags &&
    !way.alternative_name;
  return Object.entries(OLDEST).some(([name, oldest]) => ![support[name] ?? []].flat().some(isThere(oldest)));
}

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

const functionTables = ["color", "image", "gradient", "basic-shape", "easing-function"].map(
  (name) => css.types[name],
);
const cssFunction = (name) => [css.types, ...functionTables].map((table) => own(table, name)).find(Boolean);

/** What a node of a style sheet uses, as pairs of a name and MDN's entry for it. */
function styleFeatures(node, { declaration }) {
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, own(css["at-rules"], node.name)]];
    case "Feature":
      return [[`(${node.name})`, own(css["at-rules"].media, node.name)]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[`:${node.name}`, own(css.selectors, node.name)]];
    case "Nth":
      return node.selector ? [[":nth-child(of)", css.selectors["nth-child"].of_syntax]] : [];
    case "Declaration":
      return [[node.property, own(css.properties, node.property)]];
    case "Identifier": {
      const property = declaration?.property;
      return [[`${property}: ${node.name}`, own(own(css.properties, property), node.name)]];
    }
    case "Dimension":
      return [[node.unit, own(css.types.length, node.unit)]];
    case "Function": {
      const isRelative = node.children.first?.name === "from";
      const entry = cssFunction(node.name);
      return [[`${node.name}(${isRelative ? "from" : ""})`, isRelative ? entry?.relative_syntax : entry]];
    }
    default:
      return [];
  }
}

/** What stands within @supports has been thought of, and is passed over. */
export function newerInStyles(text) {
  const found = [];
  walk(parseStyles(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    for (const [feature, entry] of styleFeatures(node, this))
      if (isTooNew(entry)) found.push({ line: node.loc.start.line, feature });
  });
  return found;
}

const classes = { ...api, ...javascript.builtins };

/** A script does not say what type a value has, so a member counts as newer if it is so in every class. */
const newerMembers = new Set();
const olderMembers = new Set();
for (const members of Object.values(classes)) {
  for (const [name, entry] of Object.entries(members)) {
    if (!isTooNew(entry)) olderMembers.add(name);
    else if (!isTooNew(members)) newerMembers.add(name); // a newer class is caught by its own name
  }
}

const parsed = (text) => parseScript(text, { ecmaVersion: "latest", sourceType: "module", locations: true });

/** The names of the fields and methods that a script defines for itself. */
export function namesDefinedIn(text) {
  const names = [...text.matchAll(/@property \{.*\} \[?(\w+)/g)].map(([, name]) => name);
  full(parsed(text), (node) => {
    if (node.type === "ObjectExpression") names.push(...node.properties.map(({ key }) => key?.name));
    if (node.type === "ClassBody") names.push(...node.body.map(({ key }) => key?.name));
    if (node.object?.type === "ThisExpression") names.push(node.property.name);
  });
  return names;
}

/** A member that the script looks for, with `.member?.(` or `.member &&`, is passed over. */
export function newerInScript(text, ownNames = new Set()) {
  const found = [];
  const note = (node, feature) => found.push({ line: node.loc.start.line, feature });
  function checkSelector(node, string) {
    for (const [, name] of string.matchAll(/:([a-z-]+)(?=[(\s,]|$)/g))
      if (isTooNew(own(css.selectors, name))) note(node, `:${name}`);
  }
  simple(parsed(text), {
    MemberExpression(node) {
      const [object, name] = [node.object.name, node.property.name];
      const isLookedFor = () => text.includes(`.${name}?.(`) || text.includes(`.${name} &&`);
      if (node.computed || node.object.property?.name === "dataset" || isLookedFor()) return;
      const members = own(classes, object);
      if (isTooNew(own(members, `${name}_static`) ?? own(members, name))) note(node, `${object}.${name}`);
      else if (newerMembers.has(name) && !olderMembers.has(name) && !ownNames.has(name))
        note(node, `.${name}`);
    },
    Identifier(node) {
      const isDeclared = () => new RegExp(`(class|function|const|import .*) ${node.name}\\b`).test(text);
      const global =
        own(classes, node.name) ?? (node.name.startsWith("request") && own(api.Window, node.name));
      if (isTooNew(global) && !isDeclared()) note(node, node.name);
    },
    Literal: (node) => typeof node.value === "string" && checkSelector(node, node.value),
    TemplateLiteral: (node) => checkSelector(node, node.quasis.map(({ value }) => value.raw).join(" ")),
  });
  return found;
}
