// What each button and key does, and what is then said.
import { say } from "../words.js";
import { PENS } from "./input/hand.js";
import { COLOURS } from "./rules/entry.js";
import { hasDigits, hasFleet, lineAt, placeOf } from "./rules/puzzle.js";
import { changeSettings } from "./saving/settings.js";
import { confirmed } from "./views/ask.js";
import { describeCount, describeSquare, lineName } from "./views/describe.js";

/** @import {Hand, Mode} from "./input/hand.js" */
/** @import {Line} from "./rules/puzzle.js" */
/** @import {Session} from "./session.js" */

/**
 * @typedef {object} Voice
 * @property {(text: string) => void} tell says something to everyone, until the next change
 * @property {(text: string) => void} echo tells a screen reader what the board now shows
 */

/**
 * @param {Session} session
 * @param {Voice} voice
 */
export function commandsFor(session, { tell, echo }) {
  const { game, hand, puzzle } = session;

  /** Runs a move on the selected squares, and says what the last then holds. @param {() => void} move */
  function onSelection(move) {
    const square = hand.selection.at(-1);
    if (!session.playing) return;
    if (square === undefined) return tell(say("play.game.said.select"));
    move();
    const count = hand.selection.length;
    const last = describeSquare(game, square);
    echo(count > 1 ? say("play.game.said.several", { count, square: last }) : last);
  }

  /** @param {number} digit @param {boolean} [asNote] */
  function pressDigit(digit, asNote) {
    if (digit > (hand.mode === "colour" ? COLOURS : (puzzle.digits ?? 0))) return;
    if (!hand.digitFirst || asNote) return onSelection(() => session.enter(digit, asNote));
    session.adjust(() => {
      hand.held = hand.held === digit ? 0 : digit;
      if (hand.pen.value) hand.toggleMode(hand.mode);
    });
  }

  /** @param {Mode} mode */
  function mark(mode) {
    if (hand.modes.includes(mode)) onSelection(() => session.toggleMark(PENS[mode]));
  }

  /** @param {Line} line */
  function flood(line) {
    if (!session.playing || !hasFleet(puzzle)) return;
    session.flood(line);
    const count = line.count === null ? "" : describeCount(game, line);
    tell(`${say("play.game.said.flooded", { line: lineName(line) })} ${count}`);
  }

  /** @param {Line["direction"]} direction */
  function floodSelected(direction) {
    if (hand.cursor !== null) flood(lineAt(puzzle, direction, placeOf(puzzle, hand.cursor)[direction]));
  }

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    const squares = session.travel(way);
    if (squares.length === 0) return;
    tell(say(`play.game.said.${way}`, { square: describeSquare(game, squares[0]), count: squares.length }));
  }

  /** @param {Mode} mode */
  function switchMode(mode) {
    const changing = hand.modes.includes(mode);
    // A selection made by touch has no other way to be marked.
    if (changing && hand.several && PENS[mode].value && hand.selection.length > 0) return mark(mode);
    session.adjust(() => hand.toggleMode(mode));
    if (changing && hand.mode === hand.modes[0]) tell(say(`play.game.said.mode-${hand.mode}`));
  }

  /** Changes which tools are on, for later boards too. @param {(hand: Hand) => void} change */
  function setTools(change) {
    session.adjust(change);
    changeSettings({ tools: hand.tools, digitFirst: hand.digitFirst });
  }

  /** @param {boolean} keep */
  function endTrial(keep) {
    if (!game.inTrial || !session.playing) return;
    session.endTrial(keep);
    tell(say(keep ? "play.game.said.trial-kept" : "play.game.said.trial-dropped"));
  }

  function fillNotes() {
    if (!hasDigits(puzzle) || !session.playing) return;
    session.move(() => game.fillNotes());
    tell(say("play.game.said.filled"));
  }

  /** By the name in a button's data-do, given its data-value. @type {Record<string, (value?: string) => unknown>} */
  const named = {
    digit: (digit) => pressDigit(Number(digit)),
    note: (digit) => pressDigit(Number(digit), true),
    erase: () => onSelection(() => session.erase()),
    "mark-ship": () => mark("ship"),
    "mark-water": () => mark("miss"),
    "mark-not-end": () => mark("not-end"),
    tap: () => (hand.pen.value ? mark(hand.mode) : hand.held && onSelection(() => session.enter(hand.held))),
    "flood-row": () => floodSelected("row"),
    "flood-column": () => floodSelected("column"),
    notes: () => switchMode("notes"),
    corner: () => switchMode("corner"),
    colour: () => switchMode("colour"),
    ship: () => switchMode("ship"),
    miss: () => switchMode("miss"),
    "not-end": () => switchMode("not-end"),
    tools: () => setTools(() => hand.toggleTools()),
    several: () => setTools(() => hand.toggleSeveral()),
    "digit-first": () => setTools(() => hand.setDigitFirst(!hand.digitFirst)),
    sums: () => puzzle.cages && session.adjust(() => (hand.sums = !hand.sums)),
    "fill-notes": fillNotes,
    trial: () =>
      game.inTrial ? tell(say("play.game.said.trial-open")) : session.move(() => game.beginTrial()),
    "keep-trial": () => endTrial(true),
    "drop-trial": () => endTrial(false),
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    hint: () => session.advanceHint(),
    "hint-back": () => session.stepHintBack(),
    "close-hint": () => session.closeHint(),
    escape: () => (session.advice ? session.closeHint() : session.adjust(() => hand.select(hand.cursor))),
    check: () => session.check(),
    pause: () => game.over || session.setPaused(!session.paused),
    solve: async () => !game.over && (await confirmed("solve")) && session.reveal(),
    restart: async () => (game.over || (await confirmed("restart"))) && session.restart(),
    print: () => print(),
  };

  return { named, flood };
}
