// The guide to the controls. The script writes it, so that thousands of pages need not each carry it.
import { make } from "../dom.js";
import { say } from "../words.js";
import { hasDigits, hasFleet } from "./puzzle.js";

/** @param {string} topic */
function keyRow(topic) {
  const [keys, ...meaning] = say(`play.game.help.${topic}`).split(":");
  return [
    make("dt", {}, ...keys.split(" ").map((key) => make("kbd", {}, key))),
    make("dd", {}, meaning.join(":")),
  ];
}

/** @param {Element} place @param {import("./puzzle.js").Puzzle} puzzle */
export function writeHelp(place, puzzle) {
  const forDigits = (/** @type {string[]} */ ...topics) => (hasDigits(puzzle) ? topics : []);
  const forFleet = (/** @type {string[]} */ ...topics) => (hasFleet(puzzle) ? topics : []);
  const prose = [...forDigits("digits"), ...forFleet("fleet")].map((topic) => say(`play.game.help.${topic}`));
  const keys = [
    "arrows",
    ...forDigits("digit", "note"),
    ...forFleet("marks", "flood"),
    "erase",
    "undo",
    "hint",
  ];
  place.append(make("p", {}, prose.join(" ")), make("dl", {}, ...keys.flatMap(keyRow)));
}
