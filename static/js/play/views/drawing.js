// Adding to the board's drawing, whose units are 100 to a square.
import { one } from "../../dom.js";
import { placeOf } from "../rules/puzzle.js";

/** @import {Puzzle} from "../rules/puzzle.js" */

/** @param {Puzzle} puzzle @param {number} square */
export function cornerOf(puzzle, square) {
  const { row, column } = placeOf(puzzle, square);
  return [column * 100, row * 100];
}

/**
 * Adds shapes over the drawing's lines, and under its clues and whatever was added before.
 * @param {HTMLElement} board @param {Puzzle} puzzle @param {string} shapes as SVG
 */
export function addToDrawing(board, { frame }, shapes) {
  const group = `<g class="marks" transform="translate(${frame.x * 100} ${frame.y * 100})">${shapes}</g>`;
  one(".drawing .frame", board).insertAdjacentHTML("afterend", group);
}
