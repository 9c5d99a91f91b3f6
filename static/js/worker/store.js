// The site's copy on this device: one cache, named after the site's address so that two sites on a
// host keep apart.
import { addressOf, pathOf, root } from "./paths.js";

const openCache = () => caches.open(`fleetpress ${root}`);

/** @param {string} path */
export async function kept(path) {
  return (await openCache()).match(addressOf(path));
}

export async function keptPaths() {
  const addresses = (await (await openCache()).keys()).map(({ url }) => url);
  return new Set(addresses.filter((address) => !address.includes("?")).map(pathOf));
}

/**
 * A response that the browser may show for any navigation, redirected or not, and may not reuse
 * without asking us again.
 * @param {BodyInit | null} body
 * @param {Headers} fromHost
 */
export function unstale(body, fromHost) {
  const headers = new Headers(fromHost);
  headers.set("cache-control", "no-cache");
  return new Response(body, { headers });
}

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {Headers} headers
 */
export async function keep(path, body, headers) {
  await (await openCache()).put(addressOf(path), unstale(body, headers));
}

/** @param {string} path */
export async function drop(path) {
  await (await openCache()).delete(addressOf(path));
}

/**
 * Notes lie in the cache with the files, so that the browser cannot clear the one without the other.
 * @param {string} name
 */
const addressOfNote = (name) => `${root}sw.js?${encodeURIComponent(name)}`;

/** @param {string} name */
export async function readNote(name) {
  return (await (await openCache()).match(addressOfNote(name)))?.text();
}

/**
 * @param {string} name
 * @param {string} text
 */
export async function writeNote(name, text) {
  await (await openCache()).put(addressOfNote(name), new Response(text));
}
