// Fills the copy, and brings it up to date after a deployment.
import { CONTENTS, dailiesNear, freshContents, has, onwardFrom, wholeSeries } from "./contents.js";
import { download, WrongAnswer } from "./download.js";
import { shortHash } from "./hash.js";
import { bundlesIn, isBundle, isPage, root } from "./paths.js";
import { drop, keep, kept, keptPaths, readNote, writeNote } from "./store.js";

/** @import {Contents} from "./contents.js" */

const AT_ONCE = 6;

/** @param {string} series */
export const savedNote = (series) => `saved ${series}`;

/**
 * Keeps a file in its present form. A page is kept only after its scripts and styles, so wherever an
 * update is cut short, every kept page works.
 * @param {Contents} site
 * @param {string} path
 */
async function keepFile(site, path) {
  const longHints = path.replace(/index\.html$/, "hints.js");
  if (longHints !== path && has(site, longHints)) await keepFile(site, longHints);
  const copy = await kept(path);
  if (copy && (isBundle(path) || shortHash(await copy.arrayBuffer()) === site.files[path])) return;
  const { bytes, headers } = await download(path);
  for (const bundle of isPage(path) ? bundlesIn(new TextDecoder().decode(bytes)) : []) {
    if (has(site, bundle)) await keepFile(site, bundle);
    // Some hosts add to every page, so a wrong hash alone is no fault.
    else if (shortHash(bytes) !== site.files[path]) throw new WrongAnswer(`${path} is of another deployment`);
  }
  await keep(path, bytes, headers);
}

/**
 * Keeps those of the files that the site has, and returns whether it could keep them all.
 * @param {Contents} site
 * @param {string[]} paths
 * @param {(path: string) => void} [onKept]
 */
export async function keepAll(site, paths, onKept) {
  const waiting = [...new Set(paths)].filter((path) => has(site, path)).reverse();
  let whole = true;
  async function work() {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      try {
        await keepFile(site, path);
        onKept?.(path);
      } catch (error) {
        whole = false;
        // One stalled file stops one of these loops. A lost network or a full disk soon stops them all.
        if (!(error instanceof WrongAnswer)) return;
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return whole;
}

/**
 * Fetches what a deployment has changed or added, and drops what it has removed.
 * @param {Contents} site
 * @param {string[]} first the files that matter most
 */
async function catchUp(site, first) {
  const before = [...(await keptPaths())].filter((path) => path !== CONTENTS);
  const saved = [];
  for (const series of Object.keys(site.series))
    if (await readNote(savedNote(series))) saved.push(wholeSeries(site, series));

  await keepAll(site, site.core.filter(isBundle));
  const whole = await keepAll(site, [...first, ...site.core, ...before, ...saved.flat()]);
  // An old page that could not be replaced still needs its old bundles.
  await Promise.all(before.filter((path) => !has(site, path) && (whole || !isBundle(path))).map(drop));
  return whole;
}

/**
 * Runs after every visit, one at a time. What it cannot do, the next visit will.
 * @param {string} today the visitor's date
 * @param {string} [visited] the page's path
 */
export function update(today, visited = "") {
  async function run() {
    const { site, version } = await freshContents();
    const wanted = [site.fallback, ...onwardFrom(site, visited), ...dailiesNear(site, today)];
    if ((await readNote("version")) === version) await keepAll(site, wanted);
    else if (await catchUp(site, wanted)) await writeNote("version", version);
  }
  return navigator.locks.request(`fleetpress ${root}`, run).catch(() => {});
}
