// Shows where the held ship would go, under the mouse or the keyboard's focus, and lets ships be dragged.

import { geometryOf } from "../geometry.js";
import { hold, obstacle, place, shipOn } from "../placing.js";
import { drawShip } from "./art.js";

/** A finger that slips less than this, in pixels, has tapped. */
const SLIP = 16;

/**
 * @param {import("../main.js").Page} page
 * @param {(move: (game: import("../game.js").Game) => import("../placing.js").Outcome) => void} act
 * @returns {() => void} draws the preview
 */
export function setUpAiming(page, act) {
  const { element, squareOf, draw } = page.mine;
  let aim = -1;
  /** @type {{square: number, x: number, y: number, isDrag: boolean} | null} a press on a ship */
  let press = null;

  /** Where the held ship would start: at the aim, or so that the square being dragged is there. */
  function firstSquare() {
    const squares = page.game.fleet[page.game.held];
    if (aim < 0 || !press?.isDrag || !squares) return aim;
    const geometry = geometryOf(page.game.rules);
    const down = geometry.rowOf(aim) - geometry.rowOf(press.square);
    return geometry.step(squares[0], down, geometry.columnOf(aim) - geometry.columnOf(press.square));
  }

  function aimAt(square = aim) {
    const { game } = page;
    aim = square;
    const first = firstSquare();
    const shows = game.held >= 0 && first >= 0 && (press?.isDrag || shipOn(game.fleet, aim) < 0);
    draw(
      "ghost",
      shows ? [drawShip(game.rules, game.held, first, game.down, obstacle(game, first) ? "barred" : "")] : [],
    );
  }

  element.addEventListener("focusin", ({ target }) => {
    if (element.querySelector(":focus-visible")) aimAt(squareOf(target));
  });
  for (const type of ["focusout", "pointerleave"]) element.addEventListener(type, () => aimAt(-1));
  element.addEventListener("pointerdown", ({ target, button, x, y }) => {
    const square = squareOf(target);
    press = button === 0 && shipOn(page.game.fleet, square) >= 0 ? { square, x, y, isDrag: false } : null;
  });
  element.addEventListener("pointermove", ({ x, y }) => {
    // A finger's events all go to the square that it first touched, so ask what lies under it.
    const square = squareOf(document.elementFromPoint(x, y));
    if (press && !press.isDrag && square !== press.square && Math.hypot(x - press.x, y - press.y) > SLIP) {
      const ship = shipOn(page.game.fleet, press.square);
      press.isDrag = true;
      act((game) => hold(game, ship));
    }
    aimAt(square);
  });
  addEventListener("pointerup", () => {
    const first = firstSquare();
    const isDrop = press?.isDrag && aim !== press.square;
    press = null;
    if (isDrop) act((game) => place(game, first));
  });
  addEventListener("pointercancel", () => {
    press = null;
  });
  return aimAt;
}
