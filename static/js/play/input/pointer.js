// Taps, clicks and drags on the board.

import { hasFleet, placeOf, range } from "../rules/puzzle.js";
import { PENS } from "./hand.js";

/** @import {Puzzle} from "../rules/puzzle.js" */
/** @import {Session} from "../session.js" */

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

/**
 * @param {{grid: HTMLElement, cells: HTMLElement[]}} board
 * @param {Session} session
 * @param {(square: number) => void} onWritten
 */
export function listenToPointer({ grid, cells }, session, onWritten) {
  const { puzzle, hand } = session;
  /** @type {{pointerId: number, square: number, carryOn: (squares: number[]) => void} | null} */
  let drag = null;
  /** Whether the click that follows has been dealt with already. */
  let pressed = false;

  /** @param {EventTarget | null} target */
  function squareAt(target) {
    const square = target instanceof Element && target.closest("[data-square]")?.getAttribute("data-square");
    return square ? Number(square) : null;
  }

  /** @param {number[]} squares */
  function selectMore(squares) {
    session.adjust(() => {
      for (const square of squares) hand.select(square, "add");
    });
  }

  /**
   * @param {number} square @param {MouseEvent} event
   * @returns {((squares: number[]) => void) | null} what a drag from here does
   */
  function press(square, event) {
    // On a Mac, a click with Ctrl comes as the right button.
    const adding = event.ctrlKey || event.metaKey || event.shiftKey;
    const watering = event.button === RIGHT_BUTTON && hasFleet(puzzle) && !adding;
    const selecting = adding || (hand.several && !watering);
    session.select(square, selecting ? "toggle" : "alone");
    if (selecting) return selectMore;
    if (watering || hand.marking) {
      const carryOn = session.startStroke(square, watering ? PENS.miss : hand.pen);
      onWritten(square);
      return carryOn;
    }
    // A finger that drags here is scrolling the page.
    return hand.held || /** @type {PointerEvent} */ (event).pointerType === "touch" ? null : selectMore;
  }

  grid.addEventListener("pointerdown", (event) => {
    const square = squareAt(event.target);
    if (square === null || !event.isPrimary || ![0, RIGHT_BUTTON].includes(event.button)) return;
    pressed = event.button === 0;
    const carryOn = press(square, event);
    drag = carryOn && { pointerId: event.pointerId, square, carryOn };
  });

  grid.addEventListener("pointermove", (event) => {
    if (drag?.pointerId !== event.pointerId || !event.buttons) return;
    const square = squareAt(document.elementFromPoint(event.clientX, event.clientY));
    if (square === null || square === drag.square) return;
    drag.carryOn(pathBetween(puzzle, drag.square, square));
    drag.square = square;
  });

  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => {
      if (drag?.carryOn === selectMore) cells[hand.cursor ?? 0].focus({ preventScroll: true });
      drag = null;
    });

  grid.addEventListener("click", (event) => {
    const square = squareAt(event.target);
    // Screen readers and voice control click without pressing first.
    if (square !== null && !pressed) press(square, event);
    pressed = false;
    // The digit in hand waits for the click, so that a scroll that starts on the board writes nothing.
    if (square === null || !hand.held || hand.marking || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    session.enter(hand.held);
    onWritten(square);
  });

  if (hasFleet(puzzle)) grid.addEventListener("contextmenu", (event) => event.preventDefault());
}
