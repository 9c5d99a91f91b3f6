// What a lesson makes of each move, on every position of a real course.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Exercise } from "../../static/js/learn/exercise.js";
import { markOf, rightDigit, rightMark, SHIP, WATER } from "../../static/js/play/rules/puzzle.js";
import { positionsOf } from "../support/learn.js";
import { everyKind } from "../support/play.js";
import { buildSite } from "../support/site.js";

const series = everyKind.map((kind) => `  ${kind}: { kind: ${kind}, count: { easy: 1, expert: 1 } }\n`);
const site = buildSite({ "puzzles.yaml": `title: Test\nseed: learn\nseries:\n${series.join("")}` });
const techniques = readdirSync(join(site.public, "learn"))
  .filter((name) => !/^(index|rules)/.test(name))
  .map((name) => name.replace("-", "."));

function open(lesson, { puzzle, made, struck }) {
  return new Exercise({ lesson, puzzle: structuredClone(puzzle), made, struck, pencilled: true });
}

function play(exercise, mark) {
  const [squares, value] = [[mark >> 4], mark & 15];
  const { game } = exercise;
  exercise.move(() =>
    value < SHIP ? game.toggleDigit(squares, value) : game.toggle(squares, "mark", value),
  );
  return exercise.judge();
}

const wrongFor = (mark, { digits }) =>
  markOf(mark >> 4, (mark & 15) < SHIP ? ((mark & 15) % digits) + 1 : SHIP + WATER - (mark & 15));

test("in every position a wrong mark or an erasure is taken back, and the step's marks pass", () => {
  assert.ok(techniques.length > 50);
  for (const lesson of techniques) {
    const positions = positionsOf(site, lesson);
    assert.equal(positions.length, 3, lesson);
    for (const position of positions) {
      const exercise = open(lesson, position);
      const before = structuredClone(exercise.game.progress.entries);
      assert.equal(play(exercise, wrongFor(position.answer.marks[0], position.puzzle)).is, "wrong", lesson);
      if (position.made.length > 0) assert.equal(play(exercise, position.made[0]).is, "settled", lesson);
      assert.deepEqual(exercise.game.progress.entries, before, lesson);
      for (const mark of position.answer.marks)
        if (!exercise.passed) assert.match(play(exercise, mark).is, /follows|passed/, lesson);
      assert.ok(exercise.passed, lesson);
    }
  }
});

test("in every position the hints use the lesson's technique, and pass it", () => {
  for (const lesson of techniques) {
    for (const position of positionsOf(site, lesson)) {
      const exercise = open(lesson, position);
      exercise.advanceHint();
      assert.ok(
        exercise.advice.hint.step.reasons.some(({ technique }) => technique === lesson),
        lesson,
      );
      for (let presses = 0; presses < 10 && !exercise.judge(); presses++) exercise.advanceHint();
      assert.ok(exercise.passed, lesson);
    }
  }
});

/** The verdict on the right mark of each open square, each time in a fresh position. */
function verdictsOnRightMarks(lesson, position, right) {
  const { game } = open(lesson, position);
  const marks = game.squares.map((square) => markOf(square, right(position.puzzle, square)));
  return marks.filter((mark) => !game.holds(mark)).map((mark) => [mark, play(open(lesson, position), mark)]);
}

test("any naked single counts, and a right digit that is none does not", () => {
  const plain = buildSite({
    "puzzles.yaml": "title: Test\nseries:\n  play: { kind: sudoku, count: { medium: 1 } }\n",
  });
  const [position] = positionsOf(plain, "digits.naked-single");
  const { game } = open("digits.naked-single", position);
  const verdicts = verdictsOnRightMarks("digits.naked-single", position, rightDigit);
  for (const [mark, { is }] of verdicts) assert.equal(is === "passed", game.notesAt(mark >> 4).length === 1);
  assert.ok(verdicts.some(([, { is }]) => is === "not-yet"));
});

test("another single that the technique uncovers passes too", () => {
  const unlisted = ["sandwich.one-length", "sandwich.second-end", "digits.pointing"].flatMap((lesson) =>
    positionsOf(site, lesson).flatMap((position) =>
      verdictsOnRightMarks(lesson, position, rightDigit).filter(
        ([, { is, step }]) => is === "passed" && !step,
      ),
    ),
  );
  assert.ok(unlisted.length > 0);
});

test("a mark that follows by another technique is named as such, and does not pass", () => {
  const verdicts = positionsOf(site, "fleet.empty-line")
    .flatMap((position) => verdictsOnRightMarks("fleet.empty-line", position, rightMark))
    .map(([, verdict]) => verdict);
  const others = verdicts.filter(({ is }) => is === "other");
  assert.ok(others.length > 0 && verdicts.some(({ is }) => is === "aside"));
  for (const { step } of others) assert.notEqual(step.reasons[0].technique, "fleet.empty-line");
});
