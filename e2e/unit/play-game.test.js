import assert from "node:assert/strict";
import { test } from "node:test";
import { formatTime } from "../../static/js/play/clock.js";
import { PENS } from "../../static/js/play/input/hand.js";
import { meaningOf } from "../../static/js/play/input/keys.js";
import { Game } from "../../static/js/play/rules/game.js";
import { lineAt, range, SHIP, WATER } from "../../static/js/play/rules/puzzle.js";
import { fleetList } from "../../static/js/play/rules/ships.js";
import { Session } from "../../static/js/play/session.js";
import { fleetOnly, mixed, useStorage } from "./play-boards.js";

const found = (game) => fleetList(game).map((ship) => (ship.run ? ship.digits || "found" : ""));

test("a digit goes in, and the same digit clears it; clues are fixed", () => {
  const game = new Game(mixed);
  game.toggleDigit([2], 3);
  assert.equal(game.digitAt(2), 3);
  game.toggleDigit([2], 3);
  assert.equal(game.digitAt(2), 0);
  game.toggleDigit([10], 1);
  game.erase([10]);
  game.set([0], "mark", WATER);
  assert.deepEqual([game.digitAt(10), game.markAt(0), game.progress.past.length], [5, SHIP, 2]);
});

test("only a right digit clears its peers' notes, and Undo brings them back", () => {
  const game = new Game(mixed);
  for (const square of [1, 8, 9]) game.toggleNote([square], 3);
  const notes = () => [1, 8, 9].map((square) => game.notesAt(square));
  game.toggleDigit([0], 3);
  assert.deepEqual(notes(), ["3", "3", "3"]);
  game.toggleDigit([2], 3);
  assert.deepEqual(notes(), ["", "", ""]);
  game.undo();
  assert.deepEqual(notes(), ["3", "3", "3"]);
  game.redo();
  assert.deepEqual(notes(), ["", "", ""]);
});

test("each wrong digit is one mistake, which Undo keeps and Redo does not repeat; marks are none", () => {
  const game = new Game(mixed);
  game.toggleDigit([0], 2);
  game.undo();
  game.redo();
  game.set([2], "mark", SHIP);
  assert.equal(game.progress.mistakes, 1);
  game.undo();
  game.undo();
  game.toggleDigit([0], 2);
  assert.equal(game.progress.mistakes, 2);
});

test("with checking off nothing gives a digit away until it is checked", () => {
  const game = new Game(mixed);
  game.checking = false;
  game.toggleNote([8], 3);
  game.toggleDigit([2], 3);
  game.toggleDigit([0], 2);
  assert.deepEqual([game.notesAt(8), game.isFlagged(0), game.progress.mistakes], ["3", false, 0]);
  game.flag(game.wrongMarks);
  game.flag(game.wrongMarks);
  assert.deepEqual([game.isFlagged(0), game.progress.mistakes], [true, 1]);
});

test("a win takes the grid and exactly the ships, and ends the game", () => {
  const game = new Game(mixed);
  game.set([1, 4, 7], "mark", SHIP);
  for (const square of range(10)) game.toggleDigit([square], Number(mixed.solution.digits[square]));
  assert.equal(game.progress.state, "begun");
  game.set([7], "mark", 0);
  assert.equal(game.progress.state, "solved");
  game.erase([1]);
  game.undo();
  assert.deepEqual([game.digitAt(1), game.markAt(7)], [2, 0]);
});

test("a ship is listed with its digits once it is wholly marked and rightly filled", () => {
  const game = new Game(mixed);
  game.toggleDigit([0], 1);
  game.toggleDigit([1], 2);
  assert.deepEqual(found(game), ["", ""]);
  game.set([1], "mark", SHIP);
  assert.deepEqual(found(game), ["12", ""]);
  game.set([10], "mark", SHIP);
  assert.deepEqual(found(game), ["", ""]);
});

test("a numbered ship is found whichever way its label reads", () => {
  const game = new Game({ ...mixed, labels: ["5", "21"] });
  game.write([1, 16 + 2, 16 + SHIP]);
  assert.deepEqual(found(game), ["21", ""]);
});

test("without digits the fleet list goes by the board, and does not give the answer away", () => {
  const game = new Game({ ...fleetOnly, rows: [null, null, null], cols: [null, null, null, null, null] });
  game.set([10], "mark", SHIP);
  assert.deepEqual(found(game), ["", "", ""]);
  game.set([5, 11], "mark", WATER);
  game.set([12, 13, 14], "mark", SHIP);
  assert.deepEqual(found(game), ["found", "", "found"]);
});

test("a drag is one move and spares other marks; a count floods only blank squares", () => {
  useStorage();
  const session = new Session(fleetOnly);
  const row = () => range(5).map((square) => session.game.markAt(square));
  session.startStroke(2, PENS.ship);
  session.startStroke(0, PENS.miss)([1, 2, 3]);
  assert.deepEqual(row(), [WATER, WATER, SHIP, WATER, 0]);
  session.travel("undo");
  assert.deepEqual(row(), [0, 0, SHIP, 0, 0]);
  session.flood(lineAt(fleetOnly, "row", 0));
  session.startStroke(4, PENS.miss)([3, 2]);
  assert.deepEqual(row(), [WATER, WATER, SHIP, 0, 0]);
});

test("keys mean the same on every layout", () => {
  const cases = [
    [
      { key: "5", code: "Digit5" },
      { digit: 5, note: false },
    ],
    [
      { key: "%", code: "Digit5", shiftKey: true },
      { digit: 5, note: true },
    ],
    [
      { key: "(", code: "Digit5" },
      { digit: 5, note: false },
    ],
    [
      { key: "5", code: "Digit5", shiftKey: true },
      { digit: 5, note: false },
    ],
    [
      { key: "4", code: "Numpad4" },
      { digit: 4, note: false },
    ],
    [
      { key: "ArrowLeft", code: "Numpad4" },
      { digit: 4, note: true },
    ],
    [{ key: "m", code: "Semicolon" }, { command: "mark-water" }],
    [{ key: "ы", code: "KeyS" }, { command: "mark-ship" }],
    [{ key: "Z", code: "KeyW", metaKey: true, shiftKey: true }, { command: "redo" }],
    [{ key: "1", code: "Digit1", ctrlKey: true }, null],
    [{ key: "s", code: "KeyS", ctrlKey: true }, null],
    [{ key: "/", code: "Slash" }, null],
  ];
  for (const [press, meaning] of cases)
    assert.deepEqual(meaningOf({ shiftKey: false, ...press }), meaning, JSON.stringify(press));
});

test("times read as on a stopwatch", () => {
  assert.deepEqual([0, 59.9, 247, 3600, 36_061].map(formatTime), [
    "0:00",
    "0:59",
    "4:07",
    "1:00:00",
    "10:01:01",
  ]);
});
