import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PENS } from "../../static/js/play/input/hand.js";
import { nextBoard } from "../../static/js/play/next-board.js";
import { SHIP, WATER } from "../../static/js/play/rules/puzzle.js";
import { summaryOf } from "../../static/js/play/saving/progress.js";
import { toRecord } from "../../static/js/play/saving/record.js";
import { readSettings } from "../../static/js/play/saving/settings.js";
import { Session } from "../../static/js/play/session.js";
import { fleetOnly, mixed, useStorage } from "./play-boards.js";

/** Visitors have records like this one. Never change it: add a version. */
const version1 = JSON.parse(readFileSync(new URL("testdata/progress-v1.json", import.meta.url), "utf8"));
const KEY = "fleetpress:board:mixed";

function sessionWith(record) {
  useStorage().setItem(KEY, JSON.stringify(record));
  return new Session(mixed);
}

function win(session) {
  session.startStroke(0, PENS.ship)([1, 2, 4, 9, 10]);
}

test("a record of version 1 is read, with its history, and written back the same", () => {
  const session = sessionWith(version1);
  const { game } = session;
  assert.deepEqual(toRecord(game.progress), version1);
  assert.deepEqual(
    [game.digitAt(1), game.markAt(1), game.markAt(3), game.notesAt(3)],
    [2, SHIP, WATER, "46"],
  );
  assert.equal(session.seconds, 75);
  session.travel("redo");
  assert.equal(game.markAt(4), SHIP);
  while (session.travel("undo").length > 0);
  assert.equal(toRecord(game.progress).entries, ",".repeat(80));
  assert.deepEqual(summaryOf("mixed"), { state: "solved", bestSeconds: 312, solvedOn: "2027-01-04" });
});

test("all that the second release stored opens whole", () => {
  const stored = readFileSync(new URL("testdata/storage-second-release.json", import.meta.url), "utf8");
  Object.assign(useStorage(), JSON.parse(stored));
  const session = new Session(mixed);
  const { entries } = session.game.progress;
  assert.deepEqual(
    [entries[1].digit, entries[2].corner, entries[3].colour, entries[5].notEnd],
    [2, "7", 4, 1],
  );
  assert.deepEqual([session.paused, session.seconds, session.game.inTrial], [true, 83, true]);
  assert.deepEqual(readSettings(), { checking: true, tools: true, digitFirst: true, guided: ["killer"] });
  session.setPaused(false);
  session.endTrial(false);
  assert.equal(session.game.notesAt(6), "4");
  while (session.travel("undo").length > 0);
  assert.equal(toRecord(session.game.progress).entries, ",".repeat(80));
});

test("the time before the first move outlasts a reload, and leaves the board unplayed", (t) => {
  useStorage();
  let now = 0;
  t.mock.method(performance, "now", () => now);
  for (const expected of [20, 40]) {
    const session = new Session(mixed);
    session.setInView(true);
    now += 20_000;
    session.saveTime();
    assert.deepEqual([new Session(mixed).seconds, summaryOf(mixed.key)], [expected, null]);
  }
  new Session(mixed).restart();
  assert.equal(new Session(mixed).seconds, 0);
});

test("any field may be damaged, and play goes on with what is sound", () => {
  for (const field of Object.keys(version1)) {
    for (const junk of [null, -1, 0.5, "x", true, [null], [{ 99: "" }], [{ 1: "x" }], [[]], {}]) {
      const session = sessionWith({ ...version1, [field]: junk });
      if (!["version", "state", "entries"].includes(field)) assert.equal(session.game.digitAt(1), 2);
      session.travel("undo");
      session.select(5);
      session.enter(6);
      assert.equal(new Session(mixed).game.digitAt(5), 6, `${field}: ${JSON.stringify(junk)}`);
    }
  }
});

test("a newer version's record is left as it is", () => {
  const newer = { version: 2, anything: "else" };
  const session = sessionWith(newer);
  session.select(5);
  session.enter(6);
  assert.equal(session.game.digitAt(5), 6);
  session.restart();
  assert.deepEqual([session.saves.trouble, localStorage.getItem(KEY)], ["newer", JSON.stringify(newer)]);
});

test("nearly full storage keeps the board without its history; full storage loses no move in play", () => {
  const session = sessionWith(version1);
  localStorage.room = JSON.stringify(version1).length;
  session.startStroke(5, PENS.miss);
  assert.equal(new Session(mixed).game.markAt(5), WATER);
  localStorage.room = 0;
  session.startStroke(6, PENS.miss);
  session.startStroke(7, PENS.miss);
  assert.deepEqual([session.game.markAt(6), session.saves.trouble], [WATER, "refused"]);
  localStorage.room = Infinity;
  session.startStroke(8, PENS.miss);
  assert.deepEqual([new Session(mixed).game.markAt(6), session.saves.trouble], [WATER, ""]);
});

test("a tab that missed another's moves takes them up before its own", () => {
  useStorage();
  const [first, second] = [new Session(mixed), new Session(mixed)];
  first.startStroke(5, PENS.miss);
  second.startStroke(6, PENS.miss);
  first.startStroke(7, PENS.miss);
  const { game } = new Session(mixed);
  assert.deepEqual([game.markAt(5), game.markAt(6), game.markAt(7)], [WATER, WATER, WATER]);
});

test("a board is summed up as begun or solved, and a replay keeps the best time", (t) => {
  useStorage();
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const session = new Session(fleetOnly);
  const summary = () => summaryOf(fleetOnly.key);
  session.setInView(true);
  session.select(3);
  session.erase();
  assert.equal(summary(), null);
  session.startStroke(3, PENS.miss);
  assert.deepEqual(summary(), { state: "begun" });
  for (const [seconds, best] of [
    [60, 60],
    [90, 60],
    [30, 30],
  ]) {
    session.restart();
    now += seconds * 1000;
    win(session);
    assert.deepEqual([summary().state, summary().bestSeconds], ["solved", best]);
  }
});

test("once the answer has been shown, no finish is a win", () => {
  useStorage();
  new Session(fleetOnly).reveal();
  new Session(fleetOnly).restart();
  const session = new Session(fleetOnly);
  win(session);
  assert.deepEqual([session.game.over, summaryOf(fleetOnly.key)], [true, { state: "revealed" }]);
});

test("the next board is one not yet played, then one left unfinished, then a replay", () => {
  const storage = useStorage();
  const boards = ["easy-1", "easy-2", "easy-3", "hard-1"].map((id) => ({
    id,
    name: id,
    key: id,
    level: id.slice(0, 4),
  }));
  const mark = (id, state) =>
    storage.setItem(`fleetpress:board:${id}`, JSON.stringify({ version: 1, state }));
  const next = (level) => {
    const { board, offer } = nextBoard(boards, "easy-2", level);
    return `${offer} ${board.id}`;
  };
  assert.deepEqual([next("easy"), next("hard")], ["fresh easy-3", "fresh hard-1"]);
  mark("easy-3", "revealed");
  assert.equal(next("easy"), "fresh easy-1");
  mark("easy-1", "begun");
  assert.equal(next("easy"), "unfinished easy-1");
  mark("easy-1", "revealed");
  assert.equal(next("easy"), "replay easy-3");
  assert.equal(nextBoard(boards, "easy-2", "expert"), null);
});
