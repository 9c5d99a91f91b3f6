// Puts the state of play into words, for the eye and for screen readers.
import { say } from "../words.js";
import { formatTime } from "./clock.js";
import { halfOf } from "./hints.js";
import { fleetSize, givenAt, hasDigits, placeOf, SHIP, shownAt, squareOf, valueIn, WATER } from "./puzzle.js";
import { countState, shipsIn } from "./ships.js";

/** @import {Game} from "./game.js" */
/** @import {Line, Mark, Puzzle} from "./puzzle.js" */
/** @import {Lesson, Session} from "./session.js" */

/** A move of more squares than this is told by their number. */
const SQUARES_NAMED = 2;

/** @type {Record<string, string>} */
const SHAPES = { o: "submarine", L: "left", R: "right", T: "top", B: "bottom", M: "middle" };

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Puzzle} puzzle @param {number} square */
function placeName(puzzle, square) {
  const { row, column } = placeOf(puzzle, square);
  return say("play.game.place", { row: row + 1, column: column + 1 });
}

/** @param {Game} game @param {number} square */
function digitText(game, square) {
  const digit = game.digitAt(square);
  const notes = [...game.notesAt(square)].join(" ");
  if (givenAt(game.puzzle, square)) return say("play.game.square.given", { digit });
  if (digit) return game.isFlagged(square) ? say("play.game.square.wrong", { digit }) : `${digit}`;
  return notes && say("play.game.square.notes", { notes });
}

/** @param {Game} game @param {number} square */
function markText({ puzzle, progress }, square) {
  const shown = shownAt(puzzle, square);
  if (shown === WATER) return say("play.game.square.shown-water");
  if (shown) return say(`play.game.square.shown-${SHAPES[puzzle.shown?.[square] ?? ""] ?? "ship"}`);
  const { mark } = progress.entries[square];
  return mark ? say(mark === SHIP ? "play.game.square.ship" : "play.game.square.water") : "";
}

/** A square's place and contents. @param {Game} game @param {number} square */
export function describeSquare(game, square) {
  const parts = [digitText(game, square), markText(game, square)].filter(Boolean);
  const contents = parts.join(say("common.list.comma")) || say("play.game.square.empty");
  return capitalised(say("play.game.square.label", { place: placeName(game.puzzle, square), contents }));
}

/** @param {Line} line */
export const lineName = (line) => say(`play.game.${line.direction}`, { number: line.index + 1 });

/** @param {Game} game @param {Line} line */
export function describeCount(game, line) {
  const values = { line: lineName(line), marked: shipsIn(game, line), total: line.count ?? "" };
  return say(`play.game.count.${countState(game, line)}`, values);
}

/** @param {Puzzle} puzzle @param {Mark[]} marks */
function describeMove(puzzle, marks) {
  const sentences = [];
  for (const value of new Set(marks.map(valueIn))) {
    const places = marks
      .filter((mark) => valueIn(mark) === value)
      .map((mark) => placeName(puzzle, squareOf(mark)));
    const what = { [SHIP]: "ship", [WATER]: "water" }[value] ?? "digit";
    if (places.length > SQUARES_NAMED)
      sentences.push(say(`play.game.move.${what}s`, { count: places.length, digit: value }));
    else sentences.push(...places.map((place) => say(`play.game.move.${what}`, { place, digit: value })));
  }
  return sentences.map(capitalised).join(" ");
}

/**
 * What a hint says at its stage, the squares that it points to, and what comes next.
 * @param {Puzzle} puzzle @param {Lesson} lesson
 * @returns {{title: string, text: string, squares: number[], next: string}}
 */
export function describeLesson(puzzle, { hint, stage, made }) {
  if ("none" in hint)
    return {
      title: say("play.game.lesson.none"),
      text: say("play.game.lesson.run-out"),
      squares: [],
      next: "",
    };
  if ("wrong" in hint) return describeSlip(puzzle, hint.wrong, hint.others, stage === "move");
  const { look, at = [], reasons } = hint.step;
  const why = reasons.map((reason) => reason.why).join(" ");
  const on = reasons.flatMap((reason) => reason.on ?? []);
  const [text, squares] = {
    look: /** @type {const} */ ([look, at]),
    why: /** @type {const} */ ([why, on]),
    move: /** @type {const} */ ([describeMove(puzzle, made), made.map(squareOf)]),
  }[stage];
  return {
    title: say(`play.game.lesson.${stage}`),
    text,
    squares,
    next: say(`play.game.lesson.after-${stage}`),
  };
}

/** @param {Puzzle} puzzle @param {Mark} mark @param {number} others @param {boolean} mended */
function describeSlip(puzzle, mark, others, mended) {
  const what = halfOf(mark) === "digits" ? "digit" : valueIn(mark) === SHIP ? "ship" : "water";
  const values = { place: placeName(puzzle, squareOf(mark)), digit: valueIn(mark) };
  const first = say(mended ? "play.game.slip.mended" : `play.game.slip.${what}`, values);
  return {
    title: say(mended ? "play.game.lesson.move" : "play.game.slip.title"),
    text: others > 0 ? `${first} ${say("play.game.slip.others", { count: others })}` : first,
    squares: [squareOf(mark)],
    next: say(mended ? "play.game.lesson.after-move" : "play.game.slip.mend"),
  };
}

/** Whether the board looks finished: every digit in, and as many ship squares as the fleet has. @param {Game} game */
function looksFull(game) {
  const ships = game.squares.filter((square) => game.markAt(square) === SHIP).length;
  return (
    ships === fleetSize(game.puzzle) &&
    (!hasDigits(game.puzzle) || game.squares.every((square) => game.digitAt(square)))
  );
}

/**
 * The status line: a headline once the game is over, and a sentence when there is something to say.
 * @param {Session} session
 * @returns {[headline: string, sentence: string]}
 */
export function describeStatus({ game, checked, saves }) {
  const { state, seconds, mistakes, hints, bestSeconds = seconds } = game.progress;
  if (state === "revealed") return [say("play.game.status.revealed"), say("play.game.status.no-win")];
  if (state === "solved") {
    const score = say("play.game.status.score", {
      time: formatTime(seconds),
      mistakes: say("play.game.status.mistakes", { count: mistakes }),
      hints: say("play.game.status.hints", { count: hints }),
    });
    const best =
      bestSeconds < seconds ? ` ${say("play.game.status.best", { time: formatTime(bestSeconds) })}` : "";
    return [say("play.game.status.solved"), score + best];
  }
  if (checked !== null)
    return ["", say(checked ? "play.game.status.wrong" : "play.game.status.right", { count: checked })];
  if (looksFull(game)) return ["", say("play.game.status.full")];
  if (hasDigits(game.puzzle) && game.digitsDone && game.checking)
    return ["", say("play.game.status.fleet-left")];
  return ["", saves.trouble && say(`play.game.status.${saves.trouble}`)];
}
