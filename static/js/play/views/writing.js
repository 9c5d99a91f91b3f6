// What the player has written in a square. Givens are part of the drawing.
import { make } from "../../dom.js";
import { digitsOf } from "../rules/puzzle.js";
import { symbolOf } from "./symbols.js";
import { setChildren } from "./update.js";

/** @import {Game} from "../rules/game.js" */
/** @import {Puzzle} from "../rules/puzzle.js" */

/** So many corner notes fit beside a cage's sum. */
const BESIDE_SUM = 3;

/** More centred notes than this take two lines. */
const ON_A_LINE = 5;
const SYMBOLS_ON_A_LINE = 3;

/** @param {string} name @param {(Node | string)[]} children */
const part = (name, ...children) => make("span", { class: name, "aria-hidden": "true" }, ...children);

/**
 * The stylesheet writes them, so that voice control does not take a jumble of notes for the square's name.
 * @param {Puzzle} puzzle @param {string[]} groups of digits
 */
function apart(puzzle, groups) {
  return groups.map((group) => {
    const symbols = [...group].map((digit) => symbolOf(puzzle, digit));
    return puzzle.symbols?.[0].svg ? make("i", {}, ...symbols) : make("i", { "data-note": symbols.join("") });
  });
}

/** Along the top from corner to corner, and then along the bottom. @param {Puzzle} puzzle @param {string} notes @param {boolean} hasSum */
function makeCorners(puzzle, notes, hasSum) {
  const half = Math.max(2, Math.ceil(notes.length / 2));
  const top = hasSum ? Math.min(half, BESIDE_SUM) : half;
  return [
    part(hasSum ? "corners beside-sum" : "corners", ...apart(puzzle, [...notes.slice(0, top)])),
    part("corners low", ...apart(puzzle, [...notes.slice(top)])),
  ];
}

/**
 * @param {HTMLElement} cell @param {Game} game @param {number} square
 * @param {boolean} centred whether notes stand together in the middle, and not each in a place of its own
 */
export function writeIn(cell, game, square, centred) {
  const { puzzle } = game;
  const { digit, notEnd } = game.progress.entries[square];
  const [notes, corner] = [game.notesAt(square), game.notesAt(square, "corner")];
  const [wrong, wrongMark] = [game.isFlagged(square), game.isFlagged(square, "mark")];

  function makeNotes() {
    const cut =
      notes.length > (puzzle.symbols ? SYMBOLS_ON_A_LINE : ON_A_LINE)
        ? Math.ceil(notes.length / 2)
        : notes.length;
    if (centred) return part("notes centred", ...apart(puzzle, [notes.slice(0, cut), notes.slice(cut)]));
    return part(
      "notes",
      ...apart(
        puzzle,
        digitsOf(puzzle).map((n) => (notes.includes(`${n}`) ? `${n}` : "")),
      ),
    );
  }

  setChildren(cell, `${[digit, notes, corner, notEnd, wrong, wrongMark, centred]}`, () => {
    const hasSum = Boolean(puzzle.cages?.some(({ squares }) => Math.min(...squares) === square));
    return [
      notEnd && !digit ? part("not-end") : "",
      digit ? part(wrong ? "digit wrong" : "digit", symbolOf(puzzle, digit)) : "",
      notes && makeNotes(),
      ...(corner ? makeCorners(puzzle, corner, hasSum) : []),
      wrongMark ? part("wrong-mark", "×") : "",
    ];
  });
}
