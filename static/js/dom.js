/**
 * Finds an element that the layout must provide.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function one(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The layout has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function all(selector, root = document) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * The address of a file of this site, wherever the site is served from.
 * @param {string} path from the site's root, such as "play/easy-1/index.html"
 */
export function siteAddress(path) {
  return new URL((document.documentElement.dataset.root ?? "") + path, document.baseURI).href;
}

/**
 * Loads a classic script, which works from a disk too, and gives what that script hands over.
 * @param {string} address
 * @returns {Promise<any>}
 */
export function loadScript(address) {
  return new Promise((resolve, reject) => {
    const script = make("script", { src: address });
    script.addEventListener("data", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    script.addEventListener("error", () => reject(new Error(`Cannot load ${address}`)));
    document.head.append(script);
  });
}

/** The other end of loadScript. @param {unknown} detail */
export function handOver(detail) {
  document.currentScript?.dispatchEvent(new CustomEvent("data", { detail }));
}
