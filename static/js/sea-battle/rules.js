// The rules of Sea Battle. They are one value, which the game, the computer and the views all take.
import { geometryOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Ship} Ship */
/** @typedef {() => number} Random gives a number in [0, 1) */

/**
 * The house rules, as a player or puzzles.yaml chooses them.
 * @typedef {object} Choices
 * @property {keyof typeof FLEETS} fleet
 * @property {boolean} touching whether ships may touch
 * @property {boolean} anotherShot whether a hit earns another shot
 */

/**
 * The rules that say how ships may lie.
 * @typedef {object} Waters
 * @property {number} size the squares along one side of the grid
 * @property {number[]} fleet the ships' lengths
 * @property {boolean} touching
 */

/** @typedef {ReturnType<typeof rulesOf>} Rules */

/**
 * All that one side knows of the other's waters. The shots are in the order fired.
 * @typedef {Waters & {shots: {square: number, hit: boolean}[], sunk: Ship[]}} View
 */

/** @type {Record<string, number>} */
const LENGTHS = { carrier: 5, cruiser: 4, frigate: 3, submarine: 3, destroyer: 2, boat: 1 };

/** How many of each ship, longest first. The sheets have the same in battlesheet/rules.go. */
export const FLEETS = {
  five: {
    size: 10,
    mayTouch: true,
    ships: { carrier: 1, cruiser: 1, frigate: 1, submarine: 1, destroyer: 1 },
  },
  ten: { size: 10, mayTouch: false, ships: { cruiser: 1, frigate: 2, destroyer: 3, boat: 4 } },
  small: { size: 7, mayTouch: true, ships: { cruiser: 1, frigate: 1, destroyer: 2 } },
};

/** @param {Partial<Choices>} [choices] */
export function rulesOf({ fleet = "five", touching = false, anotherShot = false } = {}) {
  const { size, mayTouch, ships } = FLEETS[fleet];
  const names = Object.entries(ships).flatMap(([name, count]) => Array.from({ length: count }, () => name));
  return {
    fleetName: fleet,
    size,
    /** The ships' names in the words. A placed fleet keeps this order. */
    names,
    fleet: names.map((name) => LENGTHS[name]),
    touching: touching && mayTouch,
    anotherShot,
  };
}

/** @type {(rules: Rules) => Choices} */
export const choicesOf = ({ fleetName, touching, anotherShot }) => ({
  fleet: fleetName,
  touching,
  anotherShot,
});

/** @type {(waters: Waters) => View} */
export const emptyView = ({ size, fleet, touching }) => ({ size, fleet, touching, shots: [], sunk: [] });

/**
 * Whether a ship may lie among others.
 * @param {Ship} ship
 * @param {(Ship | null)[]} others
 * @param {Waters} waters
 */
export function fits(ship, others, waters) {
  const geometry = geometryOf(waters);
  return others.every((other) => !other || geometry.agree(ship, other, waters.touching));
}

/**
 * @param {(Ship | null)[]} fleet
 * @param {Waters} waters
 */
export function isLegal(fleet, waters) {
  return fleet.every((ship, i) => !ship || fits(ship, fleet.slice(0, i), waters));
}

/**
 * @template T
 * @param {T[]} choices
 * @param {Random} random
 */
export function pick(choices, random) {
  return choices[Math.floor(random() * choices.length)];
}

/**
 * For each ship of a fleet, its positions on an empty grid.
 * @param {Waters} waters
 */
export const positionsOf = (waters) => waters.fleet.map((length) => geometryOf(waters).positions(length));

/**
 * Draws a fleet, every legal one being equally likely. Placing ships one after another would not do that,
 * so any clash starts the draw over. One draw in 16 keeps five ships apart, and one in 4,000 keeps ten.
 * @param {Waters} waters
 * @param {Random} random
 * @param {Ship[][]} [choices] for each ship, the positions to draw from
 */
export function randomFleet(waters, random, choices = positionsOf(waters)) {
  for (let draw = 0; draw < 1_000_000; draw++) {
    const fleet = choices.map((ships) => pick(ships, random));
    if (isLegal(fleet, waters)) return fleet;
  }
  throw new Error("No legal fleet was drawn: the numbers are not random.");
}

/**
 * Fires at a fleet, and adds the answer to what the side that fired knows.
 * @param {View} view
 * @param {Ship[]} fleet
 * @param {number} square
 * @returns {boolean} whether it hit
 */
export function fire(view, fleet, square) {
  const ship = fleet.find((squares) => squares.includes(square));
  const hit = ship !== undefined;
  view.shots.push({ square, hit });
  if (ship?.every((part) => view.shots.some((shot) => shot.square === part))) view.sunk.push(ship);
  return hit;
}

/** @param {View} view */
export function hasWon(view) {
  return view.sunk.length === view.fleet.length;
}
