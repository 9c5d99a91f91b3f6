// The page is a function of the state. Each drawing is compared with the last, and only what
// differs is touched, so that the focus, the caret and the frame's page survive.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: Item[]}} Tag
 * @typedef {Tag | string} Item
 * @typedef {Item | number | false | null | undefined | Child[]} Child
 */

/**
 * Describes an element. Strings among the children become text, never markup. A prop is an
 * attribute, or a handler such as `onclick`. An element whose `key` changes is made anew.
 * @param {string} tag with any classes, as in "p.help"
 * @param {Record<string, any>} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return { tag: name, props: { class: classes.join(" ") || null, ...props }, children: items(children) };
}

/** What is left out keeps its place as empty text. @param {Child} child @returns {Item[]} */
function items(child) {
  if (Array.isArray(child)) return child.flatMap(items);
  return [typeof child === "number" ? String(child) : child || ""];
}

/** @type {WeakMap<Node, Item>} */
const drawnFrom = new WeakMap();

/** Makes an element's children match a description. @param {Element} parent @param {Child} children */
export function draw(parent, children) {
  const wanted = items(children);
  wanted.forEach((item, index) => {
    const present = parent.childNodes[index];
    const node = present && fits(drawnFrom.get(present), item) ? present : create(parent, item);
    if (typeof item !== "string") update(/** @type {HTMLInputElement} */ (node), item);
    else if (node.nodeValue !== item) node.nodeValue = item;
    drawnFrom.set(node, item);
    if (!present) parent.append(node);
    else if (node !== present) present.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Item | undefined} old @param {Item} item */
function fits(old, item) {
  if (typeof old !== "object" || typeof item !== "object") return typeof old === typeof item;
  return old.tag === item.tag && old.props.key === item.props.key;
}

/** @param {Element} parent @param {Item} item */
function create(parent, item) {
  if (typeof item === "string") return document.createTextNode(item);
  const space = item.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  return document.createElementNS(space, item.tag);
}

/** @param {HTMLInputElement} element @param {Tag} item */
function update(element, { tag, props, children }) {
  const old = /** @type {Tag | undefined} */ (drawnFrom.get(element))?.props ?? {};
  const isControl = ["input", "select", "textarea"].includes(tag);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || name === "key" || (name === "value" && isControl)) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  draw(element, children);
  if ("checked" in props) element.checked = Boolean(props.checked);
  // Half a date or a number reads as no value, and must not be wiped while it is typed.
  const typing = tag !== "select" && element === document.activeElement && props.value === old.value;
  const value = String(props.value ?? "");
  if (isControl && "value" in props && !typing && element.value !== value) element.value = value;
}

let drawPage = () => {};
let due = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  drawPage = drawing;
  drawing();
}

/** Draws the page again, once for all the changes that are made at one time. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    drawPage();
  });
}
