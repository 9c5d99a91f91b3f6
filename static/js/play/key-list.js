// The list of a board's keys. This is a script of its own, loaded when the player opens the list.
import { handOver, make } from "../dom.js";
import { say } from "../words.js";
import { hasDigits, hasFleet, lettersOf } from "./rules/puzzle.js";

/** @import {Puzzle} from "./rules/puzzle.js" */

/** @param {string[]} keys @param {string} meaning */
const makeRow = (keys, meaning) => [
  make("dt", {}, ...keys.map((key) => make("kbd", {}, key))),
  make("dd", {}, meaning),
];

/** @param {Puzzle} puzzle */
function topicsOf(puzzle) {
  const forDigits = (/** @type {string[]} */ ...topics) => (hasDigits(puzzle) ? topics : []);
  return [
    "arrows",
    ...forDigits("digit", "note"),
    ...(hasFleet(puzzle) ? ["marks", "flood"] : []),
    ...(puzzle.ends ? ["not-end"] : []),
    ...(puzzle.cages ? ["sums"] : []),
    ...["erase", "undo", "hint", "check", "several"],
    ...forDigits("corner", "digit-first"),
    ...["colour", "trial"],
  ];
}

/** @param {Puzzle} puzzle */
export function makeKeyList(puzzle) {
  Object.assign(WORDS, puzzle.words);
  const [low, high] = puzzle.ends ?? [];
  const letters = lettersOf(puzzle);
  // A board's letters enter themselves, so a command that has such a key takes Alt.
  const pressed = (/** @type {string} */ key) => (letters.includes(key) ? `Alt+${key}` : key);
  const rows = topicsOf(puzzle).flatMap((topic) => {
    const line = say(`play.game.help.${topic}`, { highest: puzzle.digits ?? 0, low, high });
    const [keys, ...meaning] = line.split(":");
    return makeRow(keys.split(" ").map(pressed), meaning.join(":"));
  });
  return make(
    "dl",
    {},
    ...(letters.length > 0 ? makeRow(letters, say("play.game.help.letters")) : []),
    ...rows,
  );
}

handOver(makeKeyList);
