// The squares and counts that lie over the drawing: what the player points at, and what a screen reader reads.
import { make } from "../dom.js";
import { say } from "../words.js";
import { describeCount, describeLesson, describeSquare } from "./describe.js";
import { hasDigits, hasFleet, linesOf, peersOf, placeOf, range, SHIP, squareOf } from "./puzzle.js";
import { countState } from "./ships.js";
import { setAttributes, setChildren } from "./update.js";

/** @import {Line, Puzzle} from "./puzzle.js" */
/** @import {Session} from "./session.js" */

/** @param {Pick<Line, "direction" | "index">} line */
const countId = ({ direction, index }) => `count-${direction}-${index}`;

/** @param {Puzzle} puzzle @param {number} square */
function makeCell(puzzle, square) {
  const { row, column } = placeOf(puzzle, square);
  const cell = make("div", { role: "gridcell", "data-square": `${square}` });
  cell.style.setProperty("--diagonal", `${row + column}`);
  const counts = [
    typeof puzzle.rows?.[row] === "number" && countId({ direction: "row", index: row }),
    typeof puzzle.cols?.[column] === "number" && countId({ direction: "column", index: column }),
  ].filter(Boolean);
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

/** A square's own digit or notes. Givens are part of the drawing. @param {number} digit @param {string} notes */
function makeWriting(digit, notes) {
  if (digit) return [make("span", { class: "digit", "aria-hidden": "true" }, `${digit}`)];
  if (!notes) return [];
  const pencil = range(9).map((n) => make("i", {}, notes.includes(`${n + 1}`) ? `${n + 1}` : ""));
  return [make("span", { class: "notes", "aria-hidden": "true" }, ...pencil)];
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
  const { puzzle, game } = session;
  const { width, height, frame } = puzzle;
  const sizes = { columns: width, rows: height, "frame-width": frame.width, x: frame.x, y: frame.y };
  for (const [name, size] of Object.entries(sizes)) board.style.setProperty(`--${name}`, `${size}`);
  board.parentElement?.style.setProperty("--aspect", `${frame.width / frame.height}`);

  const cells = game.squares.map((square) => makeCell(puzzle, square));
  const rows = range(height).map((row) =>
    make("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
  );
  const grid = make("div", { role: "grid", "aria-label": say("play.game.board") }, ...rows);
  const counts = linesOf(puzzle)
    .filter((line) => line.count !== null)
    .map((line) => ({ line, button: makeCount(line) }));
  for (const { line, button } of counts) button.addEventListener("click", () => onCount(line));
  board.querySelector(".drawing")?.setAttribute("aria-hidden", "true");
  board.prepend(grid, ...counts.map(({ button }) => button));

  function renderSquares() {
    const { selected, lesson } = session;
    const peers = selected === null ? [] : peersOf(puzzle, selected);
    const lit = lesson ? describeLesson(puzzle, lesson).squares : [];
    const targets = lesson?.stage === "why" && "step" in lesson.hint ? lesson.hint.step.marks : [];
    cells.forEach((cell, square) => {
      const washes = classes({
        charted: game.markAt(square) || (game.over && hasFleet(puzzle)),
        aboard: game.markAt(square) === SHIP,
        peer: peers.includes(square),
        lit: lit.includes(square),
        target: targets.some((mark) => squareOf(mark) === square && !game.holds(mark)),
      });
      setAttributes(cell, {
        class: washes,
        tabindex: square === (selected ?? 0) ? 0 : -1,
        "aria-label": describeSquare(game, square),
        "aria-selected": square === selected,
        "aria-invalid": game.isFlagged(square),
      });
      const [digit, notes] = [game.progress.entries[square].digit, game.notesAt(square)];
      setChildren(cell, `${digit}:${notes}`, () => makeWriting(digit, notes));
    });
  }

  function render() {
    board.className = classes({
      board: true,
      live: true,
      solid: !hasDigits(puzzle),
      marking: session.brush && session.playing,
      teaching: session.lesson,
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
