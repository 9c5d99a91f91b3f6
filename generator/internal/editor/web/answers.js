// Requests about a book, whose answers change with the preview.
import { get, siteAddress } from "./api.js";
import { redraw } from "./view.js";

/** @type {Map<string, {asked?: string, latest?: {version: string, answer: any}}>} */
const requests = new Map();

/**
 * Gives the latest answer that has come, and asks again if the version is new. So nothing
 * goes blank while the next is on its way.
 * @param {string} key tells one request from another, whatever its version
 * @param {string} what
 * @param {{version: string} & Record<string, string>} query
 */
export function latestAnswer(key, what, query) {
  const request = requests.get(key) ?? {};
  const { version } = query;
  requests.set(key, request);
  if (request.asked !== version) {
    request.asked = version;
    get(siteAddress(what, query)).then(
      (answer) => {
        if (request.asked === version) request.latest = { version, answer };
        redraw();
      },
      () => {
        request.asked = undefined; // a newer preview has replaced it, which the next state will name
      },
    );
  }
  return request.latest;
}
