// Files are named by their path from the site's root, such as "play/easy-1/index.html".

export const root = new URL(".", location.href).href;

/** Bundles are named after their contents, so a kept one is never out of date. */
const BUNDLE = /assets\/[^\s"'<>]+?\.[0-9a-f]{10}\.(?:js|css)/g;

/** @param {string} path */
export const addressOf = (path) => root + path.split("/").map(encodeURIComponent).join("/");

/**
 * The path of the file that an address asks for, or "" if it lies outside the site.
 * @param {string} address
 */
export function pathOf(address) {
  const plain = address.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  try {
    return plain.startsWith(root) ? decodeURIComponent(plain.slice(root.length)) : "";
  } catch {
    return ""; // a stray % names no file of ours
  }
}

/** @param {string} html */
export const bundlesIn = (html) => html.match(BUNDLE) ?? [];

/** @param {string} path */
export const isBundle = (path) => bundlesIn(path)[0] === path;

/** @param {string} path */
export const isPage = (path) => path.endsWith(".html");
