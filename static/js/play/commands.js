// What each button and key does, and what is then said to screen readers.
import { loadBoards } from "../boards.js";
import { keepEmbedded } from "../embed.js";
import { say } from "../words.js";
import { ask } from "./ask.js";
import { describeCount, describeSquare, lineName } from "./describe.js";
import { nextBoard } from "./next-board.js";
import { hasFleet, lineAt, placeOf, SHIP, WATER } from "./puzzle.js";

/** @import {Line} from "./puzzle.js" */
/** @import {Mode, Session} from "./session.js" */

/** On the address of a board that is to be cleared when it opens. */
export const REPLAY = "#replay";

/**
 * @param {Session} session
 * @param {{id: string, level: string}} present the board on this page
 * @param {(text: string) => void} announce
 */
export function commandsFor(session, present, announce) {
  const { game, puzzle } = session;

  /** Runs a move on the selected square, and says what the square then holds. @param {() => void} move */
  function onSquare(move) {
    const square = session.selected;
    if (square === null) return announce(say("play.game.said.select"));
    move();
    announce(describeSquare(game, square));
  }

  /** @param {Line} line */
  function flood(line) {
    if (!session.playing || !hasFleet(puzzle)) return;
    session.flood(line);
    const count = line.count === null ? "" : describeCount(game, line);
    announce(`${say("play.game.said.flooded", { line: lineName(line) })} ${count}`);
  }

  /** @param {Line["direction"]} direction */
  function floodSelected(direction) {
    if (session.selected !== null)
      flood(lineAt(puzzle, direction, placeOf(puzzle, session.selected)[direction]));
  }

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    const squares = session.travel(way);
    if (squares.length === 0) return;
    announce(
      say(`play.game.said.${way}`, { square: describeSquare(game, squares[0]), count: squares.length }),
    );
  }

  /** @param {Mode} mode */
  function switchMode(mode) {
    session.toggleMode(mode);
    announce(say(`play.game.said.mode-${session.mode}`));
  }

  /** @param {string} topic */
  const confirmed = (topic) =>
    ask(
      say(`play.game.ask.${topic}.question`),
      say(`play.game.ask.${topic}.detail`),
      say(`play.game.ask.${topic}.yes`),
    );

  async function newGame(level = present.level) {
    const boards = await loadBoards(present.id.split("/")[0]).catch(() => null);
    if (!boards) return ask(say("play.game.ask.offline.question"), say("play.game.ask.offline.detail"));
    const next = nextBoard(boards, present.id, level);
    const atLevel = { level: say(`common.level.${level}`) };
    if (!next)
      return ask(say("play.game.ask.not-yet.question", atLevel), say("play.game.ask.not-yet.detail"));
    const { board, offer } = next;
    const topic = board.id === present.id && !game.over ? "only-this" : offer;
    const agreed =
      offer === "fresh" ||
      (await ask(
        say("play.game.ask.none-left", atLevel),
        say(`play.game.ask.${topic}.detail`),
        say(`play.game.ask.${topic}.yes`),
      ));
    if (!agreed) return;
    if (board.id === present.id) session.restart();
    else location.assign(keepEmbedded(board.address) + (offer === "replay" ? REPLAY : ""));
  }

  /** By the name in a button's data-do, given its data-value. @type {Record<string, (value?: string) => unknown>} */
  const named = {
    digit: (digit) => onSquare(() => session.enter(Number(digit))),
    note: (digit) => onSquare(() => session.enter(Number(digit), true)),
    erase: () => onSquare(() => session.erase()),
    "mark-ship": () => onSquare(() => session.toggleMark(SHIP)),
    "mark-water": () => onSquare(() => session.toggleMark(WATER)),
    tap: () => session.brush && onSquare(() => session.toggleMark(session.brush)),
    "flood-row": () => floodSelected("row"),
    "flood-column": () => floodSelected("column"),
    notes: () => switchMode("notes"),
    ship: () => switchMode("ship"),
    miss: () => switchMode("miss"),
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    hint: () => session.advanceHint(),
    "close-hint": () => session.closeHint(),
    check: () => session.check(),
    pause: () => game.over || session.togglePause(),
    solve: async () => (await confirmed("solve")) && session.reveal(),
    restart: async () => (game.over || (await confirmed("restart"))) && session.restart(),
    "new-game": newGame,
    print: () => print(),
  };

  return { named, flood };
}
