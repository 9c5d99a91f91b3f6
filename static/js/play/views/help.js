// The guide to the controls. The script writes it, so that thousands of pages need not each carry it.
import { make } from "../../dom.js";
import { say } from "../../words.js";
import { hasDigits, hasFleet } from "../rules/puzzle.js";

/** @param {string} line its keys, a colon, and what they do */
function keyRow(line) {
  const [keys, ...meaning] = line.split(":");
  return [
    make("dt", {}, ...keys.split(" ").map((key) => make("kbd", {}, key))),
    make("dd", {}, meaning.join(":")),
  ];
}

/** @param {Element} place @param {import("../rules/puzzle.js").Puzzle} puzzle */
export function writeHelp(place, puzzle) {
  const forDigits = (/** @type {string[]} */ ...topics) => (hasDigits(puzzle) ? topics : []);
  const forFleet = (/** @type {string[]} */ ...topics) => (hasFleet(puzzle) ? topics : []);
  const [low, high] = puzzle.ends ?? [];
  const words = (/** @type {string} */ topic) =>
    say(`play.game.help.${topic}`, { highest: puzzle.digits ?? 0, low, high });
  const prose = [...forDigits("digits"), ...forFleet("fleet"), "tools"];
  const keys = [
    "arrows",
    ...forDigits("digit", "note"),
    ...forFleet("marks", "flood"),
    ...(puzzle.ends ? ["not-end"] : []),
    ...(puzzle.cages ? ["sums"] : []),
    "erase",
    "undo",
    "hint",
    "check",
    "several",
    ...forDigits("corner", "digit-first"),
    "colour",
    "trial",
  ];
  place.append(make("p", {}, prose.map(words).join(" ")), make("dl", {}, ...keys.map(words).flatMap(keyRow)));
}
