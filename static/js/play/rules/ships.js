// What the player's ship marks come to: runs of squares, whole ships, and counts that are met.
import {
  hasDigits,
  lineAt,
  linesOf,
  placeOf,
  rightDigit,
  rightMark,
  SHIP,
  shownAt,
  stepFrom,
  WATER,
} from "./puzzle.js";

/** @import {Game} from "./game.js" */
/** @import {Line, Puzzle} from "./puzzle.js" */

/**
 * @typedef {object} Run ship squares that adjoin in a straight line
 * @property {number[]} squares from the left or the top
 * @property {Side[]} ends the sides on which it might grow: two, or four for a lone square
 */

/** @typedef {"left" | "right" | "top" | "bottom"} Side */

/**
 * @typedef {object} ListedShip an entry of the fleet list
 * @property {number} length
 * @property {string} digits its label, or the digits of the ship that was found, or ""
 * @property {Run} [run] the ship, once it is found
 */

/** @type {Record<Side, [down: number, across: number]>} */
const TOWARDS = { left: [0, -1], right: [0, 1], top: [-1, 0], bottom: [1, 0] };

/** The sides on which a shown shape has water. @type {Record<string, Side[]>} */
const CLOSED_SIDES = {
  o: ["left", "right", "top", "bottom"],
  L: ["left", "top", "bottom"],
  R: ["right", "top", "bottom"],
  T: ["top", "left", "right"],
  B: ["bottom", "left", "right"],
};

/**
 * The longest straight runs of ship squares. A bent group of marks gives runs that overlap.
 * @param {Puzzle} puzzle @param {(square: number) => boolean} isShip
 * @returns {Run[]}
 */
function runsOf(puzzle, isShip) {
  /** @type {Run[]} */
  const runs = [];
  for (const { direction, squares } of linesOf(puzzle)) {
    /** @type {number[][]} */
    const groups = [[]];
    for (const square of squares) {
      if (isShip(square)) groups[groups.length - 1].push(square);
      else groups.push([]);
    }
    for (const group of groups.filter((group) => group.length > 1)) {
      runs.push({ squares: group, ends: direction === "row" ? ["left", "right"] : ["top", "bottom"] });
    }
  }
  const joined = new Set(runs.flatMap((run) => run.squares));
  for (let square = 0; square < puzzle.width * puzzle.height; square++) {
    if (isShip(square) && !joined.has(square)) runs.push({ squares: [square], ends: CLOSED_SIDES.o });
  }
  return runs;
}

/** @param {Game} game */
export const markedRuns = (game) => runsOf(game.puzzle, (square) => game.markAt(square) === SHIP);

/** @param {Game} game @param {Line} line */
export const shipsIn = (game, line) => line.squares.filter((square) => game.markAt(square) === SHIP).length;

/** @param {Game} game @param {Line} line @returns {"open" | "met" | "over"} */
export function countState(game, line) {
  const surplus = shipsIn(game, line) - (line.count ?? Infinity);
  if (surplus === 0) return "met";
  return surplus > 0 ? "over" : "open";
}

/** @param {Run} run @param {Side} side */
const tipOf = ({ squares }, side) => squares[side === "left" || side === "top" ? 0 : squares.length - 1];

/**
 * Whether a run visibly stops at a side: at the edge, at water, or by the shape of a clue.
 * @param {Game} game @param {Run} run @param {Side} side
 */
export function stopsAt(game, run, side) {
  const tip = tipOf(run, side);
  const beyond = stepFrom(game.puzzle, tip, ...TOWARDS[side]);
  const shaped = CLOSED_SIDES[game.puzzle.shown?.[tip] ?? ""]?.includes(side);
  return beyond === null || game.markAt(beyond) === WATER || Boolean(shaped);
}

/** @param {Game} game @param {number} square */
function liesInFullLine(game, square) {
  const { row, column } = placeOf(game.puzzle, square);
  const lines = [lineAt(game.puzzle, "row", row), lineAt(game.puzzle, "column", column)];
  return lines.some((line) => countState(game, line) === "met");
}

/**
 * Whether a run is only shown squares, with an end that is still open. To round it off or to list it
 * would make the player's deduction for them.
 * @param {Game} game @param {Run} run
 */
export function isOnlyShown(game, run) {
  const shown = run.squares.every((square) => shownAt(game.puzzle, square));
  return shown && !game.over && !run.ends.every((side) => stopsAt(game, run, side));
}

/**
 * Whether a run cannot grow. This goes by the board alone: if it went by the answer, the player
 * could find ships by tapping about and watching the fleet list.
 * @param {Game} game @param {Run} run
 */
function cannotGrow(game, run) {
  const { puzzle } = game;
  if (game.over || run.squares.length === Math.max(...(puzzle.fleet ?? []))) return true;
  return run.ends.every((side) => {
    const beyond = stepFrom(puzzle, tipOf(run, side), ...TOWARDS[side]);
    return beyond === null || stopsAt(game, run, side) || liesInFullLine(game, beyond);
  });
}

/**
 * The runs that count as found. While digits are checked as they go in, those are the ships of the
 * answer that are wholly marked and rightly filled. Otherwise the answer has no say.
 * @param {Game} game @param {Run[]} runs
 */
function wholeShips(game, runs) {
  const { puzzle } = game;
  const crosses = (/** @type {Run} */ run) =>
    runs.some((other) => other !== run && other.squares.some((square) => run.squares.includes(square)));
  const straight = runs.filter((run) => !crosses(run) && !isOnlyShown(game, run));
  if (!hasDigits(puzzle)) return straight.filter((run) => cannotGrow(game, run));
  if (!game.confirming)
    return straight.filter(
      (run) => cannotGrow(game, run) && run.squares.every((square) => game.digitAt(square)),
    );
  const answer = runsOf(puzzle, (square) => rightMark(puzzle, square) === SHIP).map(
    (run) => `${run.squares}`,
  );
  return straight.filter(
    ({ squares }) =>
      answer.includes(`${squares}`) &&
      squares.every((square) => game.digitAt(square) === rightDigit(puzzle, square)),
  );
}

/**
 * The fleet list, longest ship first.
 * @param {Game} game @param {Run[]} [runs]
 * @returns {ListedShip[]}
 */
export function fleetList(game, runs = markedRuns(game)) {
  const { fleet = [], labels } = game.puzzle;
  /** @type {ListedShip[]} */
  const listed = labels
    ? labels.map((digits) => ({ length: digits.length, digits }))
    : fleet.map((length) => ({ length, digits: "" }));
  for (const run of wholeShips(game, runs)) {
    const digits = run.squares.map((square) => game.digitAt(square) || "");
    const readings = [digits.join(""), digits.reverse().join("")];
    const ship = listed.find(
      (ship) =>
        !ship.run && ship.length === run.squares.length && (!labels || readings.includes(ship.digits)),
    );
    if (ship) Object.assign(ship, { run, digits: ship.digits || readings[0] });
  }
  return listed.sort((a, b) => b.length - a.length);
}
