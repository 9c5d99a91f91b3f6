// Views render everything after each change. These write only what differs, since the browser
// restyles whatever is rewritten, and a screen reader may read it out again.

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {Record<string, string | number | boolean>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @type {WeakMap<Element, string>} */
const pictured = new WeakMap();

/** @param {Element} element @param {string} state all that the children show @param {() => (Node | string)[]} makeChildren */
export function setChildren(element, state, makeChildren) {
  if (pictured.get(element) === state) return;
  pictured.set(element, state);
  element.replaceChildren(...makeChildren());
}
