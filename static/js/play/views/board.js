// The squares and counts that lie over the drawing: what the player points at, and what a screen reader reads.
import { make } from "../../dom.js";
import { say } from "../../words.js";
import { hasDigits, hasFleet, lineAt, linesOf, placeOf, range, SHIP, squareOf } from "../rules/puzzle.js";
import { countState } from "../rules/ships.js";
import { describeAdvice, describeCount, labelSquare } from "./describe.js";
import { setAttributes } from "./update.js";
import { writeIn } from "./writing.js";

/** @import {Line, Puzzle} from "../rules/puzzle.js" */
/** @import {Session} from "../session.js" */

/** @param {Pick<Line, "direction" | "index">} line */
const countId = ({ direction, index }) => `count-${direction}-${index}`;

/** @param {Puzzle} puzzle @param {number} square */
function makeCell(puzzle, square) {
  const { row, column } = placeOf(puzzle, square);
  const cell = make("div", { role: "gridcell", "data-square": `${square}` });
  cell.style.setProperty("--diagonal", `${row + column}`);
  const lines = [lineAt(puzzle, "row", row), lineAt(puzzle, "column", column)];
  const counts = lines.filter((line) => line.count !== null).map(countId);
  if (counts.length > 0) cell.setAttribute("aria-describedby", counts.join(" "));
  return cell;
}

/** Counts stay out of the tab order: each square is described by its two, and R and C press them. @param {Line} line */
function makeCount(line) {
  const button = make("button", {
    type: "button",
    id: countId(line),
    tabindex: "-1",
    title: say("play.game.count.title"),
  });
  button.append(make("span", {}, `${line.count}`));
  button.style.setProperty("--index", `${line.index}`);
  return button;
}

/** The number by which hints name a line. It stands at the end that has no clue. @param {Line} line */
function makeLineNumber({ direction, index }) {
  const number = make("span", { class: `line-number ${direction}`, "aria-hidden": "true" }, `${index + 1}`);
  number.style.setProperty("--index", `${index}`);
  return number;
}

/** The squares that a hint or the guide speaks of, and those that it asks for. @param {Session} session */
function pointedAt({ game, puzzle, advice, guided }) {
  if (!advice) return guided;
  const { squares, settles = [] } = describeAdvice(puzzle, advice);
  return { lit: squares, targets: settles.filter((mark) => !game.holds(mark)).map(squareOf) };
}

/** @param {Record<string, unknown>} flags */
const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/**
 * @param {HTMLElement} board holds the drawing
 * @param {Session} session
 * @param {(line: Line) => void} onCount
 */
export function boardView(board, session, onCount) {
  const { puzzle, game, hand } = session;
  const { width, height, frame } = puzzle;
  const sizes = { columns: width, rows: height, "frame-width": frame.width, x: frame.x, y: frame.y };
  for (const [name, size] of Object.entries(sizes)) board.style.setProperty(`--${name}`, `${size}`);

  const cells = game.squares.map((square) => makeCell(puzzle, square));
  const rows = range(height).map((row) =>
    make("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
  );
  const grid = make(
    "div",
    { role: "grid", "aria-label": say("play.game.board"), "aria-multiselectable": "true" },
    ...rows,
  );
  const counts = linesOf(puzzle)
    .filter((line) => line.count !== null)
    .map((line) => ({ line, button: makeCount(line) }));
  for (const { line, button } of counts) button.addEventListener("click", () => onCount(line));
  board.querySelector(".drawing")?.setAttribute("aria-hidden", "true");
  board.prepend(grid, ...counts.map(({ button }) => button), ...linesOf(puzzle).map(makeLineNumber));

  function renderSquares() {
    const { selection, cursor } = hand;
    const { entries } = game.progress;
    const peers = selection.length === 1 ? game.peers[selection[0]] : [];
    const pointed = pointedAt(session);
    // A note's usual place, set by its digit, would be taken by corner notes or by a cage's sum.
    const centred = Boolean(
      (hand.tools && !puzzle.symbols) || puzzle.cages || entries.some((entry) => entry.corner),
    );
    cells.forEach((cell, square) => {
      const washes = classes({
        charted: game.markAt(square) || (game.over && hasFleet(puzzle)),
        aboard: game.markAt(square) === SHIP,
        peer: peers.includes(square),
        lit: pointed?.lit.includes(square),
        target: pointed?.targets.includes(square),
        clash: game.clashes(square),
        "on-trial": game.isOnTrial(square, "digit") || game.isOnTrial(square, "mark"),
      });
      setAttributes(cell, {
        class: washes,
        tabindex: square === (cursor ?? 0) ? 0 : -1,
        "data-colour": game.over ? 0 : entries[square].colour,
        "aria-label": labelSquare(game, square),
        "aria-selected": selection.includes(square),
        "aria-invalid": game.isFlagged(square) || game.isFlagged(square, "mark"),
      });
      writeIn(cell, game, square, centred);
    });
  }

  function render() {
    board.className = classes({
      board: true,
      live: true,
      solid: !hasDigits(puzzle),
      caged: puzzle.cages,
      "clues-first": puzzle.ends,
      marking: (hand.marking || hand.several) && session.playing,
      teaching: pointedAt(session),
    });
    renderSquares();
    for (const { line, button } of counts) {
      setAttributes(button, {
        class: `count ${line.direction} ${countState(game, line)}`,
        "aria-label": describeCount(game, line),
      });
    }
  }

  return { grid, cells, render };
}
