// What stands for a digit on the page: the digit, a letter, a shape or a picture.
import { make } from "../../dom.js";
import { nameOf } from "../rules/puzzle.js";

/** @param {import("../rules/puzzle.js").Puzzle} puzzle @param {number | string} digit @returns {Node | string} */
export function symbolOf(puzzle, digit) {
  const svg = puzzle.symbols?.[Number(digit) - 1].svg;
  if (!svg) return nameOf(puzzle, digit);
  const holder = make("span", {
    class: svg.includes("<use") ? "symbol picture" : "symbol",
    "aria-hidden": "true",
  });
  holder.innerHTML = svg; // drawn by the build, which escapes the publisher's words
  return holder;
}
