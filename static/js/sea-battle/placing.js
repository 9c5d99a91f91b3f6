// Placing a fleet, with no DOM. Each ship has one slot in the fleet, and a ship that is
// picked up keeps its place until it is put down elsewhere, so there are never more than five.
import { fits, isDown, randomFleet, SHIPS, shipAt, step } from "./rules.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./rules.js").Ship} Ship */

/**
 * What came of a move, named as its sentence is in the words.
 * @typedef {object} Outcome
 * @property {"held" | "placed" | "off-grid" | "overlaps" | "touches" | "cannot-turn" | "nothing-held"} what
 * @property {number} ship
 */

/**
 * Which ship lies on a square, or -1.
 * @param {(Ship | null)[]} fleet
 * @param {number} square
 */
export function shipOn(fleet, square) {
  return fleet.findIndex((ship) => ship?.includes(square));
}

/**
 * @param {Game} game
 * @param {number} ship
 * @returns {Outcome}
 */
export function hold(game, ship) {
  const squares = game.fleet[ship];
  game.held = ship;
  if (squares) game.down = isDown(squares);
  return { what: "held", ship };
}

/**
 * Leaves the held ship where it lies, and takes up the next that has no place.
 * @param {Game} game
 * @returns {Outcome}
 */
function putDown(game) {
  const ship = game.held;
  game.held = game.fleet.indexOf(null);
  return { what: "placed", ship };
}

/**
 * Picks a ship up from the list of ships, or puts it down again if it has a place.
 * @param {Game} game
 * @param {number} ship
 */
export function choose(game, ship) {
  return ship === game.held && game.fleet[ship] ? putDown(game) : hold(game, ship);
}

/**
 * Why the held ship may not start at a square, or null if it may.
 * @param {Game} game
 * @param {number} first
 */
export function obstacle({ fleet, held, down, touching }, first) {
  const squares = first < 0 ? null : shipAt(first, SHIPS[held].length, down);
  const others = fleet.filter((_, ship) => ship !== held);
  if (!squares) return "off-grid";
  if (!fits(squares, others, true)) return "overlaps";
  return fits(squares, others, touching) ? null : "touches";
}

/**
 * Moves the held ship to start at a square, and puts it down.
 * @param {Game} game
 * @param {number} first
 * @returns {Outcome}
 */
export function place(game, first) {
  const ship = game.held;
  const what = ship < 0 ? "nothing-held" : obstacle(game, first);
  if (what) return { what, ship };
  game.fleet[ship] = shipAt(first, SHIPS[ship].length, game.down);
  return putDown(game);
}

/**
 * Switches direction. A held ship that is on the grid swings round one of its squares, sliding
 * along if it must, and is put down.
 * @param {Game} game
 * @param {number} [pivot]
 * @returns {Outcome}
 */
export function turn(game, pivot) {
  const ship = game.held;
  const squares = game.fleet[ship];
  game.down = !game.down;
  if (!squares) return { what: ship < 0 ? "nothing-held" : "held", ship };
  const centre = pivot ?? squares[0];
  const along = squares.indexOf(centre);
  const first = squares
    .map((_, back) => back)
    .sort((a, b) => Math.abs(a - along) - Math.abs(b - along))
    .map((back) => (game.down ? step(centre, -back, 0) : step(centre, 0, -back)))
    .find((square) => !obstacle(game, square));
  if (first === undefined) return { what: "cannot-turn", ship };
  game.fleet[ship] = shipAt(first, squares.length, game.down);
  return putDown(game);
}

/**
 * A tap places the held ship on open water, picks another ship up, or turns the held one.
 * @param {Game} game
 * @param {number} square
 */
export function tap(game, square) {
  const ship = shipOn(game.fleet, square);
  if (ship < 0) return place(game, square);
  const wasHeld = ship === game.held;
  const held = hold(game, ship);
  return wasHeld ? turn(game, square) : held;
}

/**
 * @param {Game} game
 * @param {import("./rules.js").Random} random
 */
export function placeAtRandom(game, random) {
  game.fleet = randomFleet(game.touching, random);
  game.held = -1;
}

/**
 * Changes the touch rule, and takes off the grid each ship that breaks the new one.
 * @param {Game} game
 * @param {boolean} touching
 * @returns {number} how many ships were taken off
 */
export function setTouching(game, touching) {
  let lifted = 0;
  game.touching = touching;
  game.fleet.forEach((squares, ship) => {
    if (!squares || fits(squares, game.fleet.slice(0, ship), touching)) return;
    game.fleet[ship] = null;
    lifted++;
  });
  if (lifted > 0) game.held = game.fleet.indexOf(null);
  return lifted;
}
