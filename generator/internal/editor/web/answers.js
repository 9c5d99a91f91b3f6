// Questions about a book whose answers change with the preview.
import { get, siteAddress } from "./api.js";
import { redraw } from "./view.js";

/** @type {Map<string, {asked?: string, latest?: {version: string, answer: any}}>} */
const questions = new Map();

/**
 * Gives the latest answer that has come, and asks again if the version is new. So nothing
 * goes blank while the next is on its way.
 * @param {string} key tells one question from another, whatever its version
 * @param {string} what
 * @param {{version: string} & Record<string, string>} query
 */
export function latestAnswer(key, what, query) {
  const question = questions.get(key) ?? {};
  const { version } = query;
  questions.set(key, question);
  if (question.asked !== version) {
    question.asked = version;
    get(siteAddress(what, query)).then(
      (answer) => {
        if (question.asked === version) question.latest = { version, answer };
        redraw();
      },
      () => {
        question.asked = undefined; // a newer preview has replaced it, which the next state will name
      },
    );
  }
  return question.latest;
}
