// The rules of Sea Battle. A square is a number from 0 to 99, row by row. A ship is the list of its
// squares, and a fleet is its five ships in the order of SHIPS.

/** @typedef {number[]} Ship */
/** @typedef {() => number} Random gives a number in [0, 1) */

/**
 * All that one side knows of the other's waters.
 * @typedef {object} View
 * @property {boolean} touching whether ships may touch
 * @property {{square: number, hit: boolean}[]} shots in the order fired
 * @property {Ship[]} sunk
 */

export const SIDE = 10;
export const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);

export const SHIPS = [
  { name: "carrier", length: 5 },
  { name: "cruiser", length: 4 },
  { name: "frigate", length: 3 },
  { name: "submarine", length: 3 },
  { name: "destroyer", length: 2 },
];

export const rowOf = (/** @type {number} */ square) => Math.floor(square / SIDE);
export const columnOf = (/** @type {number} */ square) => square % SIDE;
export const isDown = (/** @type {Ship} */ ship) => ship[1] - ship[0] === SIDE;

/**
 * The square so many rows down and columns across from another, or -1 beyond the edge.
 * @param {number} square
 * @param {number} down
 * @param {number} across
 */
export function step(square, down, across) {
  const row = rowOf(square) + down;
  const column = columnOf(square) + across;
  return row >= 0 && row < SIDE && column >= 0 && column < SIDE ? row * SIDE + column : -1;
}

/** For each square, those that share a side with it. */
export const BESIDE = SQUARES.map((square) =>
  [step(square, -1, 0), step(square, 0, -1), step(square, 0, 1), step(square, 1, 0)].filter((s) => s >= 0),
);

/** For each square, itself and those that share a side or a corner with it. */
const AROUND = SQUARES.map((square) =>
  [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => step(square, down, across))).filter((s) => s >= 0),
);

/**
 * The ship that starts at a square, or null if it would run off the grid.
 * @param {number} first
 * @param {number} length
 * @param {boolean} down
 * @returns {Ship | null}
 */
export function shipAt(first, length, down) {
  if ((down ? rowOf(first) : columnOf(first)) + length > SIDE) return null;
  return Array.from({ length }, (_, i) => first + i * (down ? SIDE : 1));
}

/**
 * Every position of a ship of this length on an empty grid.
 * @param {number} length
 */
export function positions(length) {
  return SQUARES.flatMap((first) => [shipAt(first, length, false), shipAt(first, length, true)]).filter(
    (ship) => ship !== null,
  );
}

/**
 * The squares that a ship denies to other ships. Some are listed twice.
 * @param {Ship} ship
 * @param {boolean} touching
 */
export function claimedBy(ship, touching) {
  if (touching) return ship;
  const claimed = [];
  for (const square of ship) for (const near of AROUND[square]) claimed.push(near);
  return claimed;
}

/**
 * Whether a ship may lie among others.
 * @param {Ship} ship
 * @param {(Ship | null)[]} others
 * @param {boolean} touching
 */
export function fits(ship, others, touching) {
  const claimed = claimedBy(ship, touching);
  return others.every((other) => !other?.some((square) => claimed.includes(square)));
}

/**
 * @param {(Ship | null)[]} fleet
 * @param {boolean} touching
 */
export function isLegal(fleet, touching) {
  return fleet.every((ship, i) => !ship || fits(ship, fleet.slice(0, i), touching));
}

/**
 * @template T
 * @param {T[]} choices
 * @param {Random} random
 */
export function pick(choices, random) {
  return choices[Math.floor(random() * choices.length)];
}

/** For each ship of a fleet, its positions on an empty grid. */
export const POSITIONS = SHIPS.map(({ length }) => positions(length));

/**
 * Draws a fleet, every legal one being equally likely. Placing ships one after another would not do
 * that, so any clash starts the draw over. About one draw in sixteen keeps the ships apart.
 * @param {boolean} touching
 * @param {Random} random
 * @param {Ship[][]} [choices] for each ship, the positions to draw from
 */
export function randomFleet(touching, random, choices = POSITIONS) {
  for (let draw = 0; draw < 100_000; draw++) {
    const fleet = choices.map((ships) => pick(ships, random));
    if (isLegal(fleet, touching)) return fleet;
  }
  throw new Error("No legal fleet was drawn: the numbers are not random.");
}

/**
 * Fires at a fleet, and adds the answer to what the side that fired knows.
 * @param {View} view
 * @param {Ship[]} fleet
 * @param {number} square
 */
export function fire(view, fleet, square) {
  const ship = fleet.find((squares) => squares.includes(square));
  view.shots.push({ square, hit: ship !== undefined });
  if (ship?.every((part) => view.shots.some((shot) => shot.square === part))) view.sunk.push(ship);
}

/** @param {View} view */
export function hasWon(view) {
  return view.sunk.length === SHIPS.length;
}
