// The puzzle, and its geometry. Squares are numbered row by row from 0.

/** The values that are not digits. */
export const SHIP = 10;
export const WATER = 11;

/**
 * A value in a square, as one number: square × 16 + value.
 * @typedef {number} Mark
 */

/**
 * @typedef {object} Step one deduction of the solver
 * @property {Mark[]} marks what it settles
 * @property {Mark[]} [needs] the earlier marks that it rests on
 * @property {number} tier from 1, the easiest, to 4, or 5 beyond the tiers
 * @property {string} look where to look
 * @property {number[]} [at] the squares to light while saying so
 * @property {Reason[]} reasons in order
 * @property {() => boolean} [isOpen] a long hint says for itself whether it applies
 * @property {() => Mark[]} [follow] and makes its own move, if that is to rule its marks out
 * @property {Record<string, string>} [words] and may have its own titles and buttons, and in `made` its move
 */

/** A technique's key, such as "digits.x-wing", if it may have a lesson, and its name. @typedef {{technique?: string, name: string}} Technique */

/** One use of a technique, with the squares that it speaks of. @typedef {Technique & {why: string, on?: number[]}} Reason */

/** @typedef {"digits" | "fleet"} Half */
/** @typedef {{half: Half | "both", complete: boolean, steps?: Step[]}} Trace */

/**
 * @typedef {object} Puzzle what a kind does not use is absent
 * @property {string} key
 * @property {string} kind
 * @property {number} width
 * @property {number} height
 * @property {number} [digits] the highest digit
 * @property {number[][]} [units] groups of squares in which no digit repeats
 * @property {{text: string, squares: number[]}[]} [spoken] what a screen reader adds for these squares
 * @property {{sum: number, squares: number[]}[]} [cages]
 * @property {number[]} [ends] the two digits that a sandwich lies between
 * @property {string} [givens]
 * @property {number[]} [fleet]
 * @property {(number | null)[]} [rows]
 * @property {(number | null)[]} [cols]
 * @property {string} [shown]
 * @property {string[]} [labels]
 * @property {{digits?: string, ships?: string}} solution
 * @property {{width: number, height: number, x: number, y: number}} frame the drawing, and the grid's corner in it
 * @property {Trace[]} traces
 * @property {import("./long-hints.js").LongStep} [chain] the step that a lesson on chains asks for
 * @property {{name: string, svg?: string}[]} [symbols] what stands for each digit; a letter has only its name
 * @property {Record<string, string>} [words] the board's own sentences, such as its goal, and those that its symbols reword
 * @property {Site} [site]
 */

/**
 * @typedef {object} Site what a puzzle page loads and leads to, as paths from the site's root
 * @property {string} guide
 * @property {string} keys
 * @property {string} newGame
 * @property {string} win
 * @property {{script: string, style: string, steps: string}} [long] the long hints, if the board has them
 * @property {string} [learn]
 * @property {string} [stats]
 * @property {string} [today]
 * @property {{name: string, title: string}[]} [dailies] the dated series
 */

/** @typedef {{direction: "row" | "column", index: number, squares: number[], count: number | null}} Line */

export const markOf = (/** @type {number} */ square, /** @type {number} */ value) => square * 16 + value;
export const squareOf = (/** @type {Mark} */ mark) => mark >> 4;
export const valueIn = (/** @type {Mark} */ mark) => mark & 15;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {Puzzle} puzzle */
export const allSquares = (puzzle) => range(puzzle.width * puzzle.height);

/** @param {Puzzle} puzzle */
export const hasDigits = (puzzle) => Boolean(puzzle.solution.digits);

/** @param {Puzzle} puzzle */
export const hasFleet = (puzzle) => Boolean(puzzle.solution.ships);

/** How many squares the ships take. @param {Puzzle} puzzle */
export const fleetSize = ({ fleet = [] }) => fleet.reduce((sum, length) => sum + length, 0);

/** @param {Puzzle} puzzle @param {number} square */
export function placeOf(puzzle, square) {
  return { row: Math.floor(square / puzzle.width), column: square % puzzle.width };
}

/**
 * The square that lies some rows down and some columns across from another.
 * @param {Puzzle} puzzle @param {number} square @param {number} down @param {number} across
 * @returns {number | null} null beyond the edge
 */
export function stepFrom(puzzle, square, down, across) {
  const { row, column } = placeOf(puzzle, square);
  const [y, x] = [row + down, column + across];
  return y >= 0 && y < puzzle.height && x >= 0 && x < puzzle.width ? y * puzzle.width + x : null;
}

/** The digits of a board, from 1. @param {Puzzle} puzzle */
export const digitsOf = (puzzle) => range(puzzle.digits ?? 0).map((n) => n + 1);

/** What sentences call a digit: "3", "C" or "heart". @param {Pick<Puzzle, "symbols">} puzzle @param {number | string} digit */
export const nameOf = ({ symbols }, digit) => symbols?.[Number(digit) - 1]?.name ?? `${digit}`;

/** The letters that stand for a board's digits, in capitals, if it has letters. @param {Puzzle} puzzle */
export const lettersOf = ({ symbols = [] }) =>
  symbols.flatMap(({ name, svg }) => (svg ? [] : name.toUpperCase()));

/**
 * The other squares of a square's units, or on a board without digits, of its row and column.
 * @param {Puzzle} puzzle @param {number} square
 */
export function peersOf(puzzle, square) {
  const { row, column } = placeOf(puzzle, square);
  const units = hasDigits(puzzle)
    ? (puzzle.units ?? [])
    : [lineAt(puzzle, "row", row).squares, lineAt(puzzle, "column", column).squares];
  const peers = new Set(units.filter((unit) => unit.includes(square)).flat());
  peers.delete(square);
  return [...peers];
}

/**
 * A row or a column, with its count of ship squares unless that is hidden.
 * @param {Puzzle} puzzle @param {Line["direction"]} direction @param {number} index
 * @returns {Line}
 */
export function lineAt({ width, height, fleet, rows, cols }, direction, index) {
  const isRow = direction === "row";
  const squares = range(isRow ? width : height).map((n) => (isRow ? index * width + n : n * width + index));
  return { direction, index, squares, count: (fleet && (isRow ? rows : cols)?.[index]) ?? null };
}

/**
 * Every row, then every column.
 * @param {Puzzle} puzzle
 */
export function linesOf(puzzle) {
  return [
    ...range(puzzle.height).map((index) => lineAt(puzzle, "row", index)),
    ...range(puzzle.width).map((index) => lineAt(puzzle, "column", index)),
  ];
}

/** @param {Puzzle} puzzle @param {number} square @returns {number} 0 for none */
export const givenAt = (puzzle, square) => Number(puzzle.givens?.[square]) || 0;

/** @param {Puzzle} puzzle @param {number} square @returns {number} SHIP, WATER, or 0 for neither */
export function shownAt(puzzle, square) {
  const letter = puzzle.shown?.[square] ?? ".";
  if (letter === ".") return 0;
  return letter === "~" ? WATER : SHIP;
}

/** @param {Puzzle} puzzle @param {number} square @returns {number} 0 on a board without digits */
export const rightDigit = (puzzle, square) => Number(puzzle.solution.digits?.[square]) || 0;

/** @param {Puzzle} puzzle @param {number} square @returns {number} SHIP or WATER */
export const rightMark = (puzzle, square) => (puzzle.solution.ships?.[square] === "#" ? SHIP : WATER);
