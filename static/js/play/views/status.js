// The sentences under the controls: how the game stands, and what the player's next tap will do.
import { say } from "../../words.js";
import { formatTime } from "../clock.js";
import { cageAt, setsFor } from "../rules/cages.js";
import { halfOf } from "../rules/hints.js";
import { fleetSize, hasDigits, hasFleet, nameOf, SHIP } from "../rules/puzzle.js";

/** @import {Game} from "../rules/game.js" */
/** @import {Mark, Puzzle} from "../rules/puzzle.js" */
/** @import {Session} from "../session.js" */

/** @param {string} key @param {Record<string, string | number>} [values] */
const status = (key, values) => say(`play.game.status.${key}`, values);

/** Whether the board looks finished: every digit in, and as many ship squares as the fleet has. @param {Game} game */
function looksFull(game) {
  const ships = game.squares.filter((square) => game.markAt(square) === SHIP).length;
  return (
    ships === fleetSize(game.puzzle) &&
    (!hasDigits(game.puzzle) || game.squares.every((square) => game.digitAt(square)))
  );
}

/** Only digits count as mistakes, so a board without them claims none. @param {Game} game */
function describeWin({ puzzle, progress }) {
  const { seconds, mistakes, hints, bestSeconds = seconds } = progress;
  const score = status(hasDigits(puzzle) ? "score" : "score-fleet", {
    time: formatTime(seconds),
    mistakes: status("mistakes", { count: mistakes }),
    hints: status("hints", { count: hints }),
  });
  return bestSeconds < seconds ? `${score} ${status("best", { time: formatTime(bestSeconds) })}` : score;
}

/** @param {Puzzle} puzzle @param {Mark[]} wrong */
function describeCheck(puzzle, wrong) {
  if (wrong.length === 0) return status(hasFleet(puzzle) ? "all-right" : "right");
  const digits = wrong.filter((mark) => halfOf(mark) === "digits").length;
  const marks = wrong.length - digits;
  return [digits && status("wrong", { count: digits }), marks && status("wrong-marks", { count: marks })]
    .filter(Boolean)
    .join(" ");
}

/**
 * The status line: a headline once the game is over, and a sentence when there is something to say.
 * @param {Session} session
 * @returns {[headline: string, sentence: string]}
 */
export function describeStatus({ game, puzzle, checked, saves }) {
  const { state, revealed } = game.progress;
  if (state === "revealed") return [status("revealed"), status("no-win")];
  if (state === "solved" && revealed) return [status("finished"), status("seen")];
  if (state === "solved") return [status("solved"), describeWin(game)];
  if (checked) return ["", describeCheck(puzzle, checked)];
  if (looksFull(game)) return ["", status("full")];
  if (hasDigits(puzzle) && game.digitsDone && game.confirming) return ["", status("fleet-left")];
  if (saves.trouble) return ["", status(saves.trouble)];
  return ["", revealed ? status("no-win-ahead") : ""];
}

/** @param {Session} session */
function describeCage({ game, puzzle, hand }) {
  const cage = cageAt(puzzle, hand.cursor);
  if (!cage) return say("play.game.sums.select");
  const sets = setsFor(game, cage).map((set) => set.join(""));
  const values = { sum: cage.sum, count: cage.squares.length, sets: sets.join(say("common.list.comma")) };
  return say(sets.length > 0 ? "play.game.sums.sets" : "play.game.sums.none", values);
}

/** The goal of the board's kind, or for a kind without words of its own, a general one. @param {Puzzle} puzzle */
export function describeGoal(puzzle) {
  const [low, high] = puzzle.ends ?? [];
  const own = `play.game.goal.${puzzle.kind}`;
  return say(own in WORDS ? own : "play.game.goal.any", { highest: puzzle.digits ?? 0, low, high });
}

/**
 * Every mode and aid that is on, with the way back from it.
 * @param {Session} session @param {string} button the words on the mode's button
 * @returns {string} "" while the player works as at the start
 */
export function describeHand(session, button) {
  const { game, puzzle, hand } = session;
  const [low, high] = puzzle.ends ?? [];
  const said = (/** @type {string} */ key) =>
    say(`play.game.said.${key}`, { button, low, high, digit: nameOf(puzzle, hand.held) });
  const inMode = hand.mode !== hand.modes[0];
  return [
    hand.sums && describeCage(session),
    inMode && said(`mode-${hand.mode}`),
    inMode && said(hasDigits(puzzle) ? "back-to-digits" : "back-to-ships"),
    hand.several && said("selecting"),
    hand.digitFirst &&
      !hand.pen.value &&
      hand.mode !== "colour" &&
      said(hand.held ? "holding" : "digit-first"),
    game.inTrial && said("trial"),
  ]
    .filter(Boolean)
    .join(" ");
}
