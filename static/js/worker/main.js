// The service worker. While there is a network it is asked first, so that nobody sees an old site;
// what comes back is kept for when there is none.
import { addressOf, contents, isBundle, keep, keepAll, kept, pathOf, unstale, update } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How many boards after a visited one are kept with it. */
const BOARDS_AHEAD = 3;

worker.addEventListener("install", (event) => event.waitUntil(update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  const path = pathOf(url);
  if (path && method === "GET" && !headers.has("range") && !path.endsWith(".pdf"))
    event.respondWith(answer(event, path));
});

worker.addEventListener("message", (event) => {
  const { visited, save } = event.data;
  if (visited) event.waitUntil(keepVisited(pathOf(visited)).catch(() => {})); // offline, the next visit tries again
  if (save) event.waitUntil(saveSeries(save, event.ports[0]));
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const site = await contents().catch(() => undefined);
  // Another site may live in a folder beneath this one. Its files pass through untouched.
  const ours = site !== undefined && Object.hasOwn(site.files, path);
  const copy = isBundle(path) && (await kept(path));
  if (copy) return copy;

  const response = await fetch(new Request(event.request, { cache: "no-cache" })).catch(() => undefined);
  if (response?.status === 200 && (ours || isBundle(path))) {
    event.waitUntil(keep(path, response.clone()).catch(() => {})); // a full disk must not stop play
    return unstale(response);
  }
  if (!ours || (response && response.status < 500)) return response ?? Response.error();
  const fallback = event.request.mode === "navigate" && site.fallback && site.fallback !== path;
  return (
    (await kept(path)) ??
    response ??
    (fallback ? Response.redirect(addressOf(site.fallback)) : Response.error())
  );
}

/**
 * @param {import("./store.js").Contents} site
 * @param {string} series
 */
function boardPaths(site, series) {
  return Object.hasOwn(site.series, series)
    ? site.series[series].map((name) => `${series}/${name}/index.html`)
    : [];
}

/**
 * The first page of a visit loads before there is a worker, so pages report themselves.
 * @param {string} visited
 */
async function keepVisited(visited) {
  const site = await contents();
  if (!site || !Object.hasOwn(site.files, visited)) return;
  const boards = boardPaths(site, visited.split("/")[0]);
  const at = boards.indexOf(visited);
  await keepAll(at < 0 ? [visited] : boards.slice(at, at + 1 + BOARDS_AHEAD), site.files);
}

/**
 * @param {string} series
 * @param {MessagePort} port hears of each board
 */
async function saveSeries(series, port) {
  const site = await contents();
  const boards = site ? boardPaths(site, series) : [];
  const report = { done: 0, total: boards.length, ended: false };
  port.postMessage(report);
  await keepAll(boards, site?.files ?? {}, () => {
    report.done += 1;
    port.postMessage(report);
  }).catch(() => {}); // the last report shows how far it came
  port.postMessage({ ...report, ended: true });
}
