// The site's copy on this device: one cache, named after the site's address so that two sites on a
// host keep apart. Files are named by their path from the site's root.
import { shortHash } from "./hash.js";

/**
 * offline.json, which every build writes.
 * @typedef {object} Contents
 * @property {Record<string, string>} files each file that may be kept, with a hash of it
 * @property {string[]} core the files that every visitor keeps
 * @property {Record<string, string[]>} series the names of each series' boards, in order
 * @property {string} fallback the page to show in place of one that was not kept, or ""
 */

const CONTENTS = "offline.json";
const AT_ONCE = 6;

export const root = new URL(".", location.href).href;
const openCache = () => caches.open(`fleetpress ${root}`);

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

/**
 * Bundles are named after their contents, so a kept one is never out of date.
 * @param {string} path
 */
export const isBundle = (path) => /^assets\/.*\.[0-9a-f]{10}\.(js|css)$/.test(path);

/** @param {string} path */
export async function kept(path) {
  return (await openCache()).match(addressOf(path));
}

/**
 * A response that the browser may show for any navigation, redirected or not, and may not reuse
 * without asking us again.
 * @param {Response} response
 */
export function unstale(response) {
  const headers = new Headers(response.headers);
  headers.set("cache-control", "no-cache");
  return new Response(response.body, { headers });
}

/**
 * @param {string} path
 * @param {Response} response
 */
export async function keep(path, response) {
  await (await openCache()).put(addressOf(path), unstale(response));
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(addressOf(path), { cache: isBundle(path) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @type {Promise<Contents | undefined> | undefined} */
let known;

/** What the site held at the last update. */
export function contents() {
  known ??= kept(CONTENTS).then((response) => response?.json());
  return known;
}

/**
 * Keeps each of the files that is not yet kept in its present form. Stops at the first failure.
 * @param {string[]} paths
 * @param {Contents["files"]} hashes
 * @param {() => void} [onEach]
 */
export async function keepAll(paths, hashes, onEach) {
  const waiting = paths.toReversed();
  async function work() {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      const copy = await kept(path);
      if (!copy || shortHash(await copy.arrayBuffer()) !== hashes[path])
        await keep(path, await download(path));
      onEach?.();
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/**
 * Brings the copy up to date with a new deployment. New bundles come first and old ones go last, so
 * wherever this is cut short, every kept page has the scripts and styles that it was built with.
 */
export async function update() {
  const listing = await download(CONTENTS);
  /** @type {Contents} */
  const { files, core } = await listing.clone().json();
  const cache = await openCache();
  const before = (await cache.keys()).map(({ url }) => pathOf(url)).filter((path) => path !== CONTENTS);
  const wanted = [...new Set([...core, ...before])].filter((path) => Object.hasOwn(files, path));
  await keepAll(wanted.filter(isBundle), files);
  await keepAll(
    wanted.filter((path) => !isBundle(path)),
    files,
  );
  await keep(CONTENTS, listing);
  known = undefined;
  await Promise.all(
    before.filter((path) => !Object.hasOwn(files, path)).map((path) => cache.delete(addressOf(path))),
  );
}
