// A page's way to the service worker, which is in static/js/worker.
import { today } from "./boards.js";
import { siteAddress } from "./dom.js";

/** From a disk there is no worker, and no need of one. A frame on someone else's page stores nothing. */
export const canKeep = location.protocol !== "file:" && top === self && "serviceWorker" in navigator;

/** @param {ServiceWorkerRegistration | undefined} registration */
const newestOf = (registration) => registration?.installing ?? registration?.waiting ?? registration?.active;

/** Registering again would wait for a worker that is still installing, so one that is there is used. */
async function findWorker() {
  const address = siteAddress("sw.js");
  const found = newestOf(await navigator.serviceWorker.getRegistration());
  if (found?.scriptURL === address) return found;
  return newestOf(await navigator.serviceWorker.register(address, { updateViaCache: "none" }));
}

/**
 * @param {{visited: string} | {save: string} | {isSaved: string}} message
 * @param {MessagePort[]} ports for the replies
 */
export async function tellWorker(message, ...ports) {
  const worker = await findWorker();
  if (!worker) throw new Error("There is no service worker");
  worker.postMessage({ ...message, today: today() }, ports);
}
