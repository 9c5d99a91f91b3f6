// Answers requests. The host is asked first, so that nobody who is online sees an old site. The copy
// is for when the host fails, or takes the request and says nothing.
import { fileAt, keptContents } from "./contents.js";
import { addressOf, isBundle, isPage } from "./paths.js";
import { keep, kept, unstale } from "./store.js";

/** How long to wait for the host, in milliseconds. */
const PATIENCE = {
  withCopy: 2500,
  // One tap may take several requests in a row, as New Game does. They must not each wait in full.
  withCopyAfterSilence: 250,
  withoutCopy: 10_000,
  // Another site may live in a folder beneath this one, and have slow pages.
  notListed: 30_000,
};

/** How long the host's silence is remembered, unless it answers meanwhile. */
const SILENCE_LASTS = 5000;
let silentUntil = 0;

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
export async function answer(event, path) {
  const { request } = event;
  const site = await keptContents();
  const file = isBundle(path) ? path : site && fileAt(site, path);
  const copy = file ? await kept(file).catch(() => undefined) : undefined;
  if (copy && isBundle(path)) return copy;

  const response = await askHost(request, patienceFor(request, file, copy), Boolean(copy));
  if (response?.status === 200 && file) {
    if (!isPage(file)) event.waitUntil(keepLoaded(file, response.clone())); // a page reports itself
    return unstale(response.body, response.headers);
  }
  if (response && (response.status < 500 || !copy)) return response;
  // A page's links lead on from its folder, so its address needs the slash.
  if (copy) return file === `${path}/index.html` ? redirect(request, `${path}/`) : copy;
  const hasFallback = request.mode === "navigate" && site?.fallback && (await kept(site.fallback));
  return hasFallback ? redirect(request, site.fallback) : Response.error();
}

/**
 * @param {Request} request
 * @param {string | undefined} file
 * @param {Response | undefined} copy
 */
function patienceFor({ url, destination }, file, copy) {
  if (copy) return Date.now() < silentUntil ? PATIENCE.withCopyAfterSilence : PATIENCE.withCopy;
  return file || url.endsWith(".pdf") || destination === "script" ? PATIENCE.withoutCopy : PATIENCE.notListed;
}

/**
 * @param {Request} request
 * @param {number} patience
 * @param {boolean} whole whether the body too must come in that time
 * @returns {Promise<Response | undefined>} nothing if the host did not answer
 */
async function askHost(request, patience, whole) {
  const stop = new AbortController();
  const timer = setTimeout(() => {
    // A short wait proves nothing, and must not make a slow host seem silent for ever.
    if (patience > PATIENCE.withCopyAfterSilence) silentUntil = Date.now() + SILENCE_LASTS;
    stop.abort();
  }, patience);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: stop.signal });
    if (whole) await response.clone().arrayBuffer();
    silentUntil = 0;
    return whole || response.status !== 200 ? response : endingAtSilence(response, stop, patience);
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The same response, with a body that fails if it stops coming. A slow one goes on.
 * @param {Response} response
 * @param {AbortController} stop ends its request
 * @param {number} patience
 */
function endingAtSilence(response, stop, patience) {
  const reader = response.body?.getReader();
  if (!reader) return response;
  const body = new ReadableStream({
    async pull(onward) {
      const timer = setTimeout(() => stop.abort(), patience);
      const { done, value } = await reader.read().finally(() => clearTimeout(timer));
      if (done) onward.close();
      else onward.enqueue(value);
    },
    cancel: () => stop.abort(),
  });
  return new Response(body, response);
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function keepLoaded(file, response) {
  try {
    await keep(file, await response.arrayBuffer(), response.headers);
  } catch {
    // A full disk must not stop play.
  }
}

/**
 * @param {Request} request whose query, such as ?embed, goes along
 * @param {string} path
 */
const redirect = (request, path) => Response.redirect(addressOf(path) + new URL(request.url).search);
