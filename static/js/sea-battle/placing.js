// Placing a fleet, with no DOM. Each ship has one slot in the fleet, and a ship that is
// picked up keeps its place until it is put down elsewhere, so there is never one too many.
import { emptyGrid } from "./game.js";
import { geometryOf, isDown } from "./geometry.js";
import { fits, randomFleet } from "./rules.js";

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
  if (squares && squares.length > 1) game.down = isDown(squares);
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
 * Picks a ship up from an entry in the list of ships: one that has no place if there is one, or else each
 * in turn. After the last, the held ship is put down again.
 * @param {Game} game
 * @param {number[]} alike the entry's ships
 */
export function choose(game, alike) {
  const ship = alike.find((other) => !game.fleet[other]) ?? alike[alike.indexOf(game.held) + 1];
  return ship === undefined ? putDown(game) : hold(game, ship);
}

/**
 * Why the held ship may not start at a square, or null if it may.
 * @param {Game} game
 * @param {number} first
 */
export function obstacle({ fleet, held, down, rules }, first) {
  const squares = first < 0 ? null : geometryOf(rules).shipAt(first, rules.fleet[held], down);
  const others = fleet.filter((_, ship) => ship !== held);
  if (!squares) return "off-grid";
  if (!fits(squares, others, { ...rules, touching: true })) return "overlaps";
  return fits(squares, others, rules) ? null : "touches";
}

/**
 * Whether the other ships leave the held one a place, in either direction.
 * @param {Game} game
 */
export function hasRoom({ fleet, held, rules }) {
  const others = fleet.filter((_, ship) => ship !== held);
  return geometryOf(rules)
    .positions(rules.fleet[held])
    .some((ship) => fits(ship, others, rules));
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
  game.fleet[ship] = geometryOf(game.rules).shipAt(first, game.rules.fleet[ship], game.down);
  return putDown(game);
}

/**
 * Switches direction. A held ship that is on the grid swings round one of its squares, sliding
 * along if it must, and is put down. If it has no room, nothing changes.
 * @param {Game} game
 * @param {number} [pivot]
 * @returns {Outcome}
 */
export function turn(game, pivot) {
  const ship = game.held;
  const squares = game.fleet[ship];
  game.down = !game.down;
  if (!squares) return { what: ship < 0 ? "nothing-held" : "held", ship };
  const geometry = geometryOf(game.rules);
  const centre = pivot ?? squares[0];
  const along = squares.indexOf(centre);
  const first = squares
    .map((_, back) => back)
    .sort((a, b) => Math.abs(a - along) - Math.abs(b - along))
    .map((back) => (game.down ? geometry.step(centre, -back, 0) : geometry.step(centre, 0, -back)))
    .find((square) => !obstacle(game, square));
  if (first === undefined) {
    game.down = !game.down;
    return { what: "cannot-turn", ship };
  }
  game.fleet[ship] = geometry.shipAt(first, squares.length, game.down);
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
  game.fleet = randomFleet(game.rules, random);
  game.held = -1;
}

/**
 * Changes the rules. Another fleet starts from an empty grid; otherwise each ship that breaks them is taken off.
 * @param {Game} game
 * @param {import("./rules.js").Rules} rules
 * @returns {number} how many ships broke the rules
 */
export function setRules(game, rules) {
  if (rules.fleetName !== game.rules.fleetName) Object.assign(game, emptyGrid(rules));
  game.rules = rules;
  let lifted = 0;
  game.fleet.forEach((squares, ship) => {
    if (!squares || fits(squares, game.fleet.slice(0, ship), rules)) return;
    game.fleet[ship] = null;
    lifted++;
  });
  if (lifted > 0) game.held = game.fleet.indexOf(null);
  return lifted;
}
