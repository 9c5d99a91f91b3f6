// Draws ship marks as hulls, and water marks as waves.
import { all } from "../../dom.js";
import { hasDigits, SHIP, shownAt, WATER } from "../rules/puzzle.js";
import { fleetList, isOnlyShown, markedRuns, stopsAt } from "../rules/ships.js";
import { addToDrawing, cornerOf } from "./drawing.js";
import { setAttributes } from "./update.js";

/** @import {Game} from "../rules/game.js" */
/** @import {Puzzle} from "../rules/puzzle.js" */
/** @import {Run, Side} from "../rules/ships.js" */

/** The rounding of an end that may yet grow: less than a ship's own, so that the two cannot be confused. */
const OPEN_RADIUS = 16;

/** @param {Game} game @param {Run} run @param {boolean} whole */
function hullPath(game, run, whole) {
  const { puzzle } = game;
  const inset = hasDigits(puzzle) ? 11 : 14;
  const [left, top] = cornerOf(puzzle, run.squares[0]).map((n) => n + inset);
  const [right, bottom] = cornerOf(puzzle, Math.max(...run.squares)).map((n) => n + 100 - inset);
  const closed = (/** @type {Side} */ side) => whole || !run.ends.includes(side) || stopsAt(game, run, side);
  const level = closed("top") && closed("bottom");
  const upright = closed("left") && closed("right");
  const radius = (/** @type {Side} */ one, /** @type {Side} */ other) =>
    closed(one) && closed(other) && (level || upright) ? 50 - inset : OPEN_RADIUS;
  const [a, b] = [radius("top", "left"), radius("top", "right")];
  const [c, d] = [radius("bottom", "right"), radius("bottom", "left")];
  const turn = (/** @type {number} */ r, /** @type {number} */ x, /** @type {number} */ y) =>
    `a${r} ${r} 0 0 1 ${r * x} ${r * y}`;
  return (
    `M${left + a} ${top}H${right - b}${turn(b, 1, 1)}V${bottom - c}${turn(c, -1, 1)}` +
    `H${left + d}${turn(d, -1, -1)}V${top + a}${turn(a, 1, -1)}z`
  );
}

/** A plain block, which says nothing of where its ship ends. @param {Puzzle} puzzle @param {number} square */
const blockPath = (puzzle, square) => `M${cornerOf(puzzle, square)}m12 12h76v76h-76z`;

/** Two ripples, or a small one low in the square where a digit needs the room. @param {Puzzle} puzzle @param {number} square */
function wavePath(puzzle, square) {
  const [x, y] = cornerOf(puzzle, square);
  const ripple = (/** @type {number} */ level, /** @type {number} */ half, /** @type {number} */ rise) =>
    `M${x + 50 - 2 * half} ${y + level + rise / 2}` +
    `c${half * 0.4} 0 ${half * 0.6} ${-rise} ${half} ${-rise}s${half * 0.6} ${rise} ${half} ${rise}`.repeat(
      2,
    );
  return hasDigits(puzzle) ? ripple(87, 11, 5) : ripple(39, 15, 10) + ripple(61, 15, 10);
}

/** @param {HTMLElement} board @param {Game} game */
export function marksView(board, game) {
  const { puzzle } = game;
  // The outline lies under the deck, so that runs which cross melt into one shape.
  addToDrawing(
    board,
    puzzle,
    '<path class="waves"/><path class="outline"/><path class="deck" id="deck"/>' +
      '<clipPath id="aboard"><use href="#deck"/></clipPath><path class="fixed" clip-path="url(#aboard)"/>' +
      '<path class="tried" clip-path="url(#aboard)"/>',
  );
  const [waves, outline, deck, fixed, tried] = all(".marks path", board);
  const draw = (/** @type {Element} */ path, /** @type {string[]} */ shapes) =>
    setAttributes(path, { d: shapes.join("") });
  const shown = game.squares.filter((square) => shownAt(puzzle, square) === SHIP);
  const tile = (/** @type {number} */ square) => `M${cornerOf(puzzle, square)}h100v100h-100z`;
  draw(fixed, shown.map(tile));

  return function render() {
    const runs = markedRuns(game);
    const found = fleetList(game, runs).map((ship) => ship.run);
    const hulls = runs.flatMap((run) =>
      hasDigits(puzzle) && isOnlyShown(game, run)
        ? run.squares.map((square) => blockPath(puzzle, square))
        : hullPath(game, run, found.includes(run)),
    );
    const water = game.over
      ? []
      : game.squares.filter((square) => game.progress.entries[square].mark === WATER);
    const ripples = water.map((square) => wavePath(puzzle, square));
    draw(outline, hulls);
    draw(deck, hulls);
    draw(waves, ripples);
    draw(tried, game.squares.filter((square) => game.isOnTrial(square, "mark")).map(tile));
  };
}
