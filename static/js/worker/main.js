// The service worker. Its bytes must not change with each deployment, since Chromium never answers a
// navigation that begins just as one worker hands over to the next. So pages tell it of each visit,
// and it asks the host what is new.
import { answer } from "./answer.js";
import { pathOf } from "./paths.js";
import { saveSeries, tellIfSaved } from "./save.js";
import { update } from "./update.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Near enough until a page gives the visitor's own date. */
const todayInUTC = () => new Date().toJSON().slice(0, 10);

worker.addEventListener("install", (event) =>
  event.waitUntil(update(todayInUTC()).then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  const path = pathOf(url);
  if (path && method === "GET" && !headers.has("range")) event.respondWith(answer(event, path));
});

worker.addEventListener("message", (event) => {
  const { visited, today = todayInUTC(), save, isSaved } = event.data;
  const [port] = event.ports;
  if (visited) event.waitUntil(update(today, pathOf(visited)));
  // Activation misses a page that is loading just then. Before activation this fails, and is not needed.
  if (visited) event.waitUntil(worker.clients.claim().catch(() => {}));
  if (save) event.waitUntil(saveSeries(save, port).then(() => update(today)));
  if (isSaved) event.waitUntil(tellIfSaved(isSaved, port));
});
