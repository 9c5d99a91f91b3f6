// The long hints, on the data of a real build.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "../../static/js/play/rules/game.js";
import { chooseHint, followHint } from "../../static/js/play/rules/hints.js";
import { LongHints } from "../../static/js/play/rules/long-hints.js";
import { markOf, SHIP, squareOf, valueIn, WATER } from "../../static/js/play/rules/puzzle.js";
import { beyond, playData, tasksOf } from "../support/play.js";
import { seeded } from "../support/sea-battle.js";
import { buildSite } from "../support/site.js";

const STARTS_A_BOARD = 30;
const site = buildSite({
  ...beyond.files,
  "puzzles.yaml": `title: Test\nseed: long\nseries:\n${beyond.series}`,
});

function longTraces(puzzle) {
  const script = readFileSync(join(site.public, puzzle.site.long.steps), "utf8");
  return JSON.parse(/detail:(.*)\}\)\)/s.exec(script)[1]);
}

function rightMarks(puzzle) {
  const { digits, ships, water } = tasksOf(puzzle);
  return [
    ...digits.map(({ square, right }) => markOf(square, right)),
    ...ships.map((square) => markOf(square, SHIP)),
    ...water.map((square) => markOf(square, WATER)),
  ];
}

/** Follows hints to the end, as the page does, and returns the long ones. */
function finish(game, hints, half) {
  const [right, given] = [rightMarks(game.puzzle), []];
  while (!game.over) {
    const short = chooseHint(game, half);
    if (short.step) {
      followHint(game, short);
      continue;
    }
    const step = hints.choose(half);
    assert.ok(step && hints.isOpen(step) && !given.includes(step), `the hints stop after ${given.length}`);
    given.push(step);
    const said = [step.look, step.struck ?? "", ...step.reasons.map(({ why }) => why)];
    assert.doesNotMatch(said.join(" "), /[{}]|[a-z]\.[a-z]/);
    assert.ok(step.marks.every((mark) => right.includes(mark)));
    if (step.marks.length > 0) game.write(step.marks);
    for (const mark of step.strikes.length > 0 ? hints.strike(step) : []) {
      const kept = valueIn(right.find((other) => squareOf(other) === squareOf(mark)));
      const notes = game.notesAt(squareOf(mark));
      assert.ok(notes.includes(kept) && !notes.includes(valueIn(mark)), `${step.struck} leaves ${notes}`);
    }
  }
  return given;
}

for (const [id, half, reveals] of [
  ["chains/beyond-1", "digits", false],
  ["what-ifs/beyond-1", "fleet", true],
]) {
  const puzzle = playData(site, id);
  const traces = longTraces(puzzle);

  test(`${id}: hints finish it from any correct board, and reveal a square only if they must`, () => {
    const random = seeded(28);
    for (let start = 0; start < STARTS_A_BOARD; start++) {
      const game = new Game(puzzle);
      game.write(rightMarks(puzzle).filter(() => random() < start / 150));
      if (start % 3 === 2 && half === "digits") game.fillNotes();
      const given = finish(game, new LongHints(game, traces), half);
      const revealed = given.some((step) => step.reveals);
      if (start === 0 || !reveals) assert.equal(revealed, reveals);
    }
  });
}
