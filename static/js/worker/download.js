import { addressOf, isBundle } from "./paths.js";

/** A download is given up when nothing has come for this many milliseconds. A slow one goes on. */
const LONGEST_SILENCE = 8000;

/** The host has answered, but not with the file that is wanted. Other files may still be had. */
export class WrongAnswer extends Error {}

/** @param {string} path */
export async function download(path) {
  const stop = new AbortController();
  let timer = 0;
  function waitAfresh() {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), LONGEST_SILENCE);
  }
  const watch = new TransformStream({
    transform(chunk, onward) {
      waitAfresh();
      onward.enqueue(chunk);
    },
  });
  try {
    waitAfresh();
    const cache = isBundle(path) ? "default" : "no-cache";
    const { ok, status, body, headers } = await fetch(addressOf(path), { cache, signal: stop.signal });
    const bytes = await new Response(body?.pipeThrough(watch)).arrayBuffer();
    if (!ok) throw new WrongAnswer(`${path}: ${status}`);
    return { bytes, headers };
  } finally {
    clearTimeout(timer);
  }
}
