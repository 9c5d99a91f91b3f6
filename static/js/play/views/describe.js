// Puts squares, counts and hints into words, for the eye and for screen readers.
import { say } from "../../words.js";
import { halfOf } from "../rules/hints.js";
import { givenAt, nameOf, placeOf, SHIP, shownAt, squareOf, valueIn, WATER } from "../rules/puzzle.js";
import { countState, shipsIn } from "../rules/ships.js";

/** @import {Game} from "../rules/game.js" */
/** @import {Line, Mark, Puzzle, Technique} from "../rules/puzzle.js" */
/** @import {Advice} from "../session.js" */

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

/** @param {Game} game @param {number} square @param {"digit" | "mark"} layer @param {string} what */
function withDoubts(game, square, layer, what) {
  const text = game.isOnTrial(square, layer) ? say("play.game.square.trial", { what }) : what;
  if (game.isFlagged(square, layer)) return say("play.game.square.wrong", { digit: text });
  return layer === "digit" && game.clashes(square) ? say("play.game.square.clash", { digit: text }) : text;
}

/** @param {Game} game @param {number} square */
function digitTexts(game, square) {
  const names = (/** @type {string} */ digits) =>
    [...digits].map((digit) => nameOf(game.puzzle, digit)).join(" ");
  if (game.digitAt(square)) {
    const digit = nameOf(game.puzzle, game.digitAt(square));
    const given = givenAt(game.puzzle, square) && say("play.game.square.given", { digit });
    return [withDoubts(game, square, "digit", given || digit)];
  }
  const entry = game.progress.entries[square];
  const [low, high] = game.puzzle.ends ?? [];
  return [
    entry.notes && say("play.game.square.notes", { notes: names(entry.notes) }),
    entry.corner && say("play.game.square.corner", { notes: names(entry.corner) }),
    entry.notEnd && say("play.game.square.not-end", { low, high }),
  ];
}

/** @param {Game} game @param {number} square */
function markText(game, square) {
  const { puzzle } = game;
  const shown = shownAt(puzzle, square);
  if (shown === WATER) return say("play.game.square.shown-water");
  if (shown) return say(`play.game.square.shown-${SHAPES[puzzle.shown?.[square] ?? ""] ?? "ship"}`);
  const mark = game.markAt(square);
  return (
    mark && withDoubts(game, square, "mark", say(`play.game.square.${mark === SHIP ? "ship" : "water"}`))
  );
}

/** A square's place and contents. @param {Game} game @param {number} square */
export function describeSquare(game, square) {
  const { colour } = game.progress.entries[square];
  const parts = [
    ...digitTexts(game, square),
    markText(game, square),
    colour && say(`play.game.colour.${colour}`),
  ];
  const contents = parts.filter(Boolean).join(say("common.list.comma")) || say("play.game.square.empty");
  return capitalised(say("play.game.square.label", { place: placeName(game.puzzle, square), contents }));
}

/** A square's place and contents, and the cage, sums or region that bear on it. @param {Game} game @param {number} square */
export function labelSquare(game, square) {
  const clues = (game.puzzle.spoken ?? []).filter(({ squares }) => squares.includes(square));
  return [describeSquare(game, square), ...clues.map(({ text }) => capitalised(text))].join(". ");
}

/** A colour's button shows its key, so its name begins with that. @param {number} colour */
export const swatchName = (colour) =>
  [colour, say(`play.game.colour.${colour}`)].join(say("common.list.comma"));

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
    const digit = nameOf(puzzle, value);
    if (places.length > SQUARES_NAMED)
      sentences.push(say(`play.game.move.${what}s`, { count: places.length, digit }));
    else sentences.push(...places.map((place) => say(`play.game.move.${what}`, { place, digit })));
  }
  return sentences.map(capitalised).join(" ");
}

/**
 * What a hint says at its stage, the squares that it speaks of, those that it settles, and what comes next.
 * @param {Puzzle} puzzle @param {Advice} advice
 * @returns {{title: string, text: string, squares: number[], settles?: Mark[], next: string, technique?: Technique}}
 */
export function describeAdvice(puzzle, { hint, stage, reason, made }) {
  if ("none" in hint)
    return {
      title: say("play.game.lesson.none"),
      text: say("play.game.lesson.run-out"),
      squares: [],
      next: "",
    };
  if ("wrong" in hint) return describeSlip(puzzle, hint.wrong, hint.others, stage === "move");
  const { look, at = [], reasons, marks, words: own = {} } = hint.step;
  const words = (/** @type {string} */ key) => own[key] ?? say(`play.game.lesson.${key}`);
  const heading = { title: words(stage), next: words(`after-${stage}`), technique: reasons[reason] };
  if (stage === "look") return { ...heading, text: look, squares: at };
  if (stage === "move")
    return { ...heading, text: own.made ?? describeMove(puzzle, made), squares: made.map(squareOf) };
  const { why, on = [] } = reasons[reason];
  const place = { number: reason + 1, total: reasons.length };
  return {
    ...heading,
    ...(place.total > 1 && { title: say("play.game.lesson.reason", place) }),
    text: why,
    squares: on,
    ...(place.number < place.total ? { next: words("after-reason") } : { settles: marks }),
  };
}

/** @param {Puzzle} puzzle @param {Mark} mark @param {number} others @param {boolean} mended */
function describeSlip(puzzle, mark, others, mended) {
  const what = halfOf(mark) === "digits" ? "digit" : valueIn(mark) === SHIP ? "ship" : "water";
  const values = { place: placeName(puzzle, squareOf(mark)), digit: nameOf(puzzle, valueIn(mark)) };
  const first = say(mended ? "play.game.slip.mended" : `play.game.slip.${what}`, values);
  return {
    title: say(mended ? "play.game.lesson.move" : "play.game.slip.title"),
    text: others > 0 ? `${first} ${say("play.game.slip.others", { count: others })}` : first,
    squares: [squareOf(mark)],
    next: say(mended ? "play.game.lesson.after-move" : "play.game.slip.mend"),
  };
}
