// The player's record, and the file that carries progress between devices.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { saveStanding, standingOf } from "../../static/js/learn/progress.js";
import { summaryOf } from "../../static/js/play/saving/progress.js";
import { toRecord } from "../../static/js/play/saving/record.js";
import { Session } from "../../static/js/play/session.js";
import { MAX_MEGABYTES, readFile, writeFile } from "../../static/js/stats/file.js";
import { gatherProgress, mergeProgress } from "../../static/js/stats/merge.js";
import { median, tally } from "../../static/js/stats/tally.js";
import { mixed, useStorage } from "./play-boards.js";

/** Visitors have files like this one. Never change it: add a version. */
const version1 = readFileSync(new URL("testdata/progress-file-v1.json", import.meta.url), "utf8");
const { progress } = JSON.parse(version1);
const BATTLE = "battle";
const NOTHING = { games: 0, joined: 0, lessons: 0 };

const read = (...parts) => readFile(new Blob(parts));
const stored = () => JSON.stringify(Object.entries(localStorage).sort());
const record = (state, entries, more) => ({ version: 1, state, entries, ...more });
const won = (bestSeconds, solvedOn = "2027-01-04") => ({ bestSeconds, solvedOn });

function store(boards) {
  const storage = useStorage();
  for (const [key, each] of Object.entries(boards))
    storage.setItem(`fleetpress:board:${key}`, JSON.stringify(each));
}

test("wins are tallied by kind and level, with the middle time as the usual one", () => {
  const times = { a: 300, b: 20, c: 100, d: 60 };
  store(
    Object.fromEntries(Object.entries(times).map(([key, time]) => [key, record("solved", "", won(time))])),
  );
  const boards = [
    "a Sudoku hard",
    "b Sudoku easy",
    "c Sudoku easy",
    "d Sudoku easy",
    "e Sudoku easy",
    "f Killer easy",
  ]
    .map((line) => line.split(" "))
    .map(([key, kind, level]) => ({ key, kind, level }));
  const rows = [
    { level: "easy", total: 4, times: [20, 60, 100] },
    { level: "hard", total: 1, times: [300] },
  ];
  assert.deepEqual(tally(boards), [{ kind: "Sudoku", rows }]);
  assert.deepEqual([median([20, 60, 100]), median([20, 60]), median([5])], [60, 40, 5]);
});

test("a file of version 1 opens whole, and is written back the same", async () => {
  useStorage();
  assert.equal(mergeProgress(await read(version1), BATTLE).games, 3);
  // A record now says outright that a trial is open, where this one has only the squares on trial.
  const boards = { ...progress.boards, mixed: { ...progress.boards.mixed, trial: true } };
  assert.deepEqual(await read(writeFile(gatherProgress(BATTLE))), { ...progress, boards });
  assert.deepEqual(summaryOf("fleet-only"), { state: "solved", ...won(42) });
  const { game, seconds } = new Session(mixed);
  assert.deepEqual(
    [seconds, game.digitAt(1), game.notesAt(2), game.notesAt(2, "corner"), game.isOnTrial(4, "mark")],
    [75, 2, "4", "3", true],
  );
  assert.deepEqual(mergeProgress(progress, BATTLE), NOTHING);
});

test("a file still opens with a byte order mark, other line ends or indents", async () => {
  const indented = JSON.stringify(JSON.parse(version1), null, 2).replaceAll("\n", "\r\n");
  assert.deepEqual(await read("\ufeff", indented), progress);
});

test("a stray minus before a zero changes nothing", async () => {
  const signed = version1.replace(/("mistakes": ?)0/, "$1-0");
  assert.notEqual(signed, version1);
  assert.deepEqual(await read(signed), progress);
});

test("a merge keeps the best of both, whichever device has which", () => {
  const cases = [
    [record("begun", "1,2,"), record("begun", "1,,"), { entries: "1,2," }],
    [record("solved", "1,2,3", won(90)), record("begun", "1,,"), { state: "solved", ...won(90) }],
    [
      record("solved", "1,2,3", won(90)),
      record("revealed", "1,2,3"),
      { state: "solved", revealed: undefined },
    ],
    [record("begun", "1,,"), record("new", ",,", won(90)), { entries: "1,,", ...won(90) }],
    [record("begun", "1,,"), record("revealed", "1,2,3"), { entries: "1,,", revealed: true }],
    [
      record("begun", "1,,", won(90)),
      record("solved", "1,2,3", won(50, "2027-02-01")),
      { entries: "1,,", ...won(50) },
    ],
  ];
  for (const [one, other, expected] of cases) {
    for (const [ours, theirs] of [
      [one, other],
      [other, one],
    ]) {
      store({ key: ours });
      mergeProgress({ boards: { key: theirs } }, BATTLE);
      const merged = gatherProgress(BATTLE).boards.key;
      assert.deepEqual(
        { ...merged, revealed: merged.revealed },
        { revealed: undefined, ...merged, ...expected },
      );
    }
  }
});

/** Plays on a device of its own, and returns its progress. */
function played(moves, before) {
  useStorage();
  if (before) mergeProgress(before, BATTLE);
  const session = new Session(mixed);
  session.move(() => moves(session.game));
  return gatherProgress(BATTLE);
}

/** Merges files in turn, and returns every position that Undo then passes through. */
function positionsAfter(...files) {
  useStorage();
  for (const file of files) mergeProgress(file, BATTLE);
  const { game } = new Session(mixed);
  const positions = [];
  do positions.push(toRecord(game.progress).entries);
  while (game.undo().length > 0);
  return positions;
}

const positionIn = (file) => file.boards.mixed.entries;

test("a board full of notes stays beside a copy with one digit, which one Undo gives", () => {
  const notes = played((game) => game.fillNotes());
  const digit = played((game) => game.toggleDigit([1], 2));
  for (const files of [
    [notes, digit],
    [digit, notes],
  ]) {
    assert.deepEqual(positionsAfter(...files).slice(0, 2), [notes, digit].map(positionIn));
    for (const file of files) assert.deepEqual(mergeProgress(file, BATTLE), NOTHING);
  }
});

test("whatever is merged, in whatever order, each copy is on the board or behind Undo", () => {
  const files = [
    played((game) => game.toggleNote([1, 2], 4)),
    played((game) => game.toggleNote([1], 3, "corner") ?? game.set([2], "colour", 2)),
    played((game) => game.toggleDigit([1], 3) ?? game.toggleDigit([2], 4)),
  ];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const positions = positionsAfter(...[...order].map((n) => files[n]));
    for (const file of files) assert.ok(positions.includes(positionIn(file)), order);
  }
});

test("work that one merge left behind Undo outlasts the next", () => {
  const note = played((game) => game.toggleNote([2], 4));
  const digit = played((game) => game.toggleDigit([1], 2));
  const further = played((game) => game.toggleDigit([5], 6), digit);
  assert.deepEqual(positionsAfter(note, digit, further).slice(0, 2), [further, note].map(positionIn));
});

test("an earlier copy of the same game changes nothing, though it had more written", () => {
  const earlier = played((game) => game.fillNotes());
  const later = played((game) => game.erase([1, 2]), earlier);
  assert.deepEqual(mergeProgress(earlier, BATTLE), NOTHING);
  assert.equal(positionsAfter(earlier, later)[0], positionIn(later));
});

test("lessons of version 1 open whole, travel in the file, and are never taken back", async () => {
  const lessons = readFileSync(new URL("testdata/lessons-v1.json", import.meta.url), "utf8");
  useStorage().setItem("fleetpress:lessons", lessons);
  const file = await read(writeFile(gatherProgress(BATTLE)));
  assert.deepEqual(file.lessons, JSON.parse(lessons));

  useStorage();
  saveStanding("digits.hidden-single", { passed: 1, done: false });
  saveStanding("digits.x-wing", { passed: 2, done: false });
  assert.equal(mergeProgress(file, BATTLE).lessons, 2);
  assert.deepEqual(["rules.sudoku", "digits.hidden-single", "digits.x-wing"].map(standingOf), [
    { passed: 3, done: true },
    { passed: 3, done: true },
    { passed: 2, done: false },
  ]);

  localStorage.setItem("fleetpress:lessons", '{"version":2}');
  saveStanding("digits.x-wing", { passed: 3, done: true });
  assert.deepEqual(
    [mergeProgress(file, BATTLE), localStorage.getItem("fleetpress:lessons")],
    [NOTHING, '{"version":2}'],
  );
});

test("a merge leaves a newer version's record, and a battle under way", () => {
  store({ mixed: { version: 2 }, "fleet-only": progress.boards["fleet-only"] });
  localStorage.setItem(`fleetpress:${BATTLE}`, '{"shots":[5]}');
  const before = stored();
  assert.deepEqual([mergeProgress(progress, BATTLE), stored()], [NOTHING, before]);
});

test("a merge that does not fit changes nothing", () => {
  store({ "fleet-only": record("begun", "#") });
  localStorage.room = JSON.stringify(progress.boards.mixed).length - 1;
  const before = stored();
  assert.deepEqual([mergeProgress(progress, BATTLE), stored()], ["refused", before]);
});

test("a file that is foreign, damaged, newer or too large is refused by name", async () => {
  const cases = [
    ["foreign", "", "null", "[]", '{"version":1}', "%PDF-1.7", version1.slice(0, -20), "[".repeat(100_000)],
    ["damaged", version1.replace("42", "12"), version1.replace('"version":1', '"version":0')],
    ["newer", version1.replace('"version":1', '"version":2')],
    ["large", version1.padEnd(MAX_MEGABYTES * 1_000_000 + 1)],
  ];
  for (const [fault, ...texts] of cases)
    for (const text of texts) assert.equal(await read(text), fault, text.slice(0, 60));
});
