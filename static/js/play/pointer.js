// Taps, clicks and drags on the board.
import { hasFleet, placeOf, range, WATER } from "./puzzle.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Session} from "./session.js" */

const RIGHT_BUTTON = 2;

/**
 * The squares on the way from one to another, since a quick drag is reported in leaps.
 * @param {Puzzle} puzzle @param {number} from @param {number} to
 */
function pathBetween(puzzle, from, to) {
  const [a, b] = [placeOf(puzzle, from), placeOf(puzzle, to)];
  const steps = Math.max(Math.abs(b.row - a.row), Math.abs(b.column - a.column));
  const along = (/** @type {number} */ start, /** @type {number} */ end, /** @type {number} */ n) =>
    Math.round(start + ((end - start) * (n + 1)) / steps);
  return range(steps).map((n) => along(a.row, b.row, n) * puzzle.width + along(a.column, b.column, n));
}

/** @param {HTMLElement} grid @param {Session} session @param {(square: number) => void} onMarked */
export function listenToPointer(grid, session, onMarked) {
  const { puzzle } = session;
  /** @type {{pointerId: number, square: number, carryOn: (squares: number[]) => void} | null} */
  let drag = null;
  /** Whether the click that follows has been dealt with already. */
  let pressed = false;

  /** @param {EventTarget | null} target */
  function squareAt(target) {
    const square = target instanceof Element && target.closest("[data-square]")?.getAttribute("data-square");
    return square ? Number(square) : null;
  }

  /** @param {number} square @param {number} mark */
  function press(square, mark) {
    session.select(square);
    if (!mark || !hasFleet(puzzle)) return null;
    const carryOn = session.startStroke(square, mark);
    onMarked(square);
    return carryOn;
  }

  grid.addEventListener("pointerdown", (event) => {
    const square = squareAt(event.target);
    if (square === null || !event.isPrimary || ![0, RIGHT_BUTTON].includes(event.button)) return;
    pressed = event.button === 0;
    const carryOn = press(square, event.button === RIGHT_BUTTON ? WATER : session.brush);
    drag = carryOn && { pointerId: event.pointerId, square, carryOn };
  });

  grid.addEventListener("pointermove", (event) => {
    if (drag?.pointerId !== event.pointerId || !event.buttons) return;
    const square = squareAt(document.elementFromPoint(event.clientX, event.clientY));
    if (square === null || square === drag.square) return;
    drag.carryOn(pathBetween(puzzle, drag.square, square));
    drag.square = square;
  });

  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (drag = null));

  // Screen readers and voice control click without pressing first.
  grid.addEventListener("click", (event) => {
    const square = squareAt(event.target);
    if (square !== null && !pressed) press(square, session.brush);
    pressed = false;
  });

  if (hasFleet(puzzle)) grid.addEventListener("contextmenu", (event) => event.preventDefault());
}
