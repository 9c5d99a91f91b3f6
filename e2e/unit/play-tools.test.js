// The expert's tools, and what the board may and may not let on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setsFor } from "../../static/js/play/rules/cages.js";
import { Game } from "../../static/js/play/rules/game.js";
import { SHIP, WATER } from "../../static/js/play/rules/puzzle.js";
import { fleetList } from "../../static/js/play/rules/ships.js";
import { toRecord } from "../../static/js/play/saving/record.js";
import { Session } from "../../static/js/play/session.js";
import { mixed, useStorage } from "./play-boards.js";

const found = (game) => fleetList(game).flatMap((ship) => (ship.run ? ship.digits : []));

test("Erase takes the digit, then the notes, then the mark; in Ship or Miss mode the mark goes first", () => {
  for (const [mode, order] of [
    ["digits", ["5#:7", "#:7", "#", ""]],
    ["ship", ["5#:7", "5:7", ":7", ""]],
    ["miss", ["5#:7", "5:7", ":7", ""]],
  ]) {
    useStorage();
    const session = new Session(mixed);
    const { game, hand } = session;
    game.toggleNote([2], 7);
    game.toggleDigit([2], 5);
    game.set([2], "mark", SHIP);
    hand.select(2);
    hand.toggleMode(mode);
    for (const entry of order) {
      assert.equal(toRecord(game.progress).entries.split(",")[2], entry, mode);
      session.erase();
    }
  }
});

test("each tool's work is one move, which is saved, undone and redone", () => {
  const moves = [
    (game) => game.toggleNote([1, 2, 3], 7, "corner"),
    (game) => game.fillNotes(),
    (game) => game.toggle([2, 3, 20], "colour", 4),
    (game) => game.toggle([2, 3], "notEnd", 1),
    (game) => [game.beginTrial(), game.set([5, 6], "mark", SHIP)],
    (game) => game.endTrial(false),
    (game) => [game.beginTrial(), game.toggleDigit([2], 3)],
    (game) => game.endTrial(true),
  ];
  useStorage();
  const reopened = () => new Session(mixed);
  const board = () => JSON.stringify(reopened().game.progress.entries);
  const boards = [board()];
  for (const move of moves) {
    const session = reopened();
    session.move(() => move(session.game));
    assert.notEqual(board(), boards.at(-1), `${move}`);
    boards.push(board());
  }
  for (const [way, expected] of [
    ["undo", boards.toReversed()],
    ["redo", boards],
  ]) {
    for (const next of expected.slice(1)) {
      reopened().travel(way);
      assert.equal(board(), next);
    }
  }
});

test("a note goes into all the selected squares, and comes out once all have it", () => {
  const game = new Game(mixed);
  const notes = () => [1, 2, 10].map((square) => game.notesAt(square));
  game.toggleNote([1], 4);
  game.toggleNote([1, 2, 10], 4);
  assert.deepEqual(notes(), ["4", "4", ""]);
  game.toggleNote([1, 2, 10], 4);
  assert.deepEqual(notes(), ["", "", ""]);
});

test("candidates and clashes go by the board's own units and digits", () => {
  const units = [
    [0, 1, 2, 3],
    [0, 5, 10, 15],
  ];
  const solution = { digits: "1234341243212143" };
  const game = new Game({ width: 4, height: 4, digits: 4, units, givens: ".2...4..........", solution });
  game.fillNotes();
  assert.deepEqual([game.notesAt(0), game.notesAt(4)], ["13", "1234"]);
  game.toggleDigit([0], 5);
  game.toggleNote([0], 9);
  assert.deepEqual([game.digitAt(0), game.notesAt(0)], [0, "13"]);
  game.checking = false;
  game.toggleDigit([15], 4);
  assert.deepEqual(
    game.squares.filter((square) => game.clashes(square)),
    [5, 15],
  );
});

test("a digit on trial is no mistake until it is kept, and dropping brings back what was there", () => {
  for (const [keep, expected] of [
    [true, [9, SHIP, 1]],
    [false, [0, WATER, 0]],
  ]) {
    const game = new Game(mixed);
    game.set([2], "mark", WATER);
    game.beginTrial();
    game.toggleDigit([2], 9);
    game.set([2], "mark", SHIP);
    assert.deepEqual([game.isFlagged(2), game.progress.mistakes], [false, 0]);
    game.endTrial(keep);
    assert.deepEqual([game.digitAt(2), game.markAt(2), game.progress.mistakes], expected);
  }
});

test("Mistakes is never less than the digits that are marked wrong", () => {
  useStorage();
  const session = new Session(mixed, false);
  session.select(0);
  session.enter(9);
  const { game } = new Session(mixed, true);
  assert.deepEqual([game.isFlagged(0), game.progress.mistakes], [true, 1]);
  session.select(1);
  session.enter(9);
  session.setChecking(true);
  assert.deepEqual([session.game.progress.caught.length, session.game.progress.mistakes], [2, 2]);
});

test("with checking off, the fleet list takes a submarine's digit as it is, right or wrong", () => {
  for (const digit of [5, 9]) {
    const game = new Game(mixed);
    game.checking = false;
    game.set([4], "mark", SHIP);
    game.toggleDigit([4], digit);
    assert.deepEqual(found(game), [`${digit}`]);
  }
});

test("a shown square is not listed as a ship until the player has closed it in", () => {
  for (const checking of [true, false]) {
    const game = Object.assign(new Game({ ...mixed, shown: "....#".padEnd(81, ".") }), { checking });
    game.toggleDigit([4], 5);
    assert.deepEqual(found(game), []);
    game.set([3, 5, 13], "mark", WATER);
    assert.deepEqual(found(game), ["5"]);
  }
});

test("a cage's sets are those that make its sum with the digits that are in it", () => {
  const game = new Game(mixed);
  const sets = () => setsFor(game, { sum: 9, squares: [0, 1, 2] }).map((set) => set.join(""));
  assert.deepEqual(sets(), ["126", "135", "234"]);
  game.toggleDigit([1], 2);
  assert.deepEqual(sets(), ["126", "234"]);
});

test("in a cage, only the digits of its sets are filled in as candidates", () => {
  const game = new Game({ ...mixed, units: [], cages: [{ sum: 6, squares: [0, 1] }] });
  game.fillNotes();
  assert.deepEqual([game.notesAt(0), game.notesAt(2)], ["1245", "123456789"]);
});

test("a trial lasts until it is kept or dropped, through reloads, Undo and Check", () => {
  useStorage();
  const first = new Session(mixed);
  first.move(() => first.game.beginTrial());
  const session = new Session(mixed);
  const state = () => [session.game.inTrial, session.game.progress.mistakes];
  session.select(2);
  for (const [move, expected] of [
    [() => session.enter(9), [true, 0]],
    [() => session.endTrial(false), [false, 0]],
    [() => session.travel("undo"), [true, 0]],
    [() => session.travel("redo"), [false, 0]],
    [() => session.travel("undo"), [true, 0]],
    [() => session.travel("undo"), [true, 0]],
    [() => session.enter(8), [true, 0]],
    [() => session.check(), [true, 0]],
    [() => session.endTrial(true), [false, 1]],
    [() => session.move(() => session.game.beginTrial()), [true, 1]],
    [() => session.restart(), [false, 0]],
  ]) {
    move();
    assert.deepEqual(state(), expected, `${move}`);
    const { game } = new Session(mixed);
    assert.deepEqual([game.inTrial, game.progress.mistakes], expected, `reloaded after ${move}`);
  }
});
