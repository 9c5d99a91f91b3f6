// Hints, on the data of a real build.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../static/js/play/rules/game.js";
import { chooseHint, followHint, halfOf, lastHalf } from "../../static/js/play/rules/hints.js";
import { hardestTechniques } from "../../static/js/play/rules/needed.js";
import { markOf, SHIP, squareOf, valueIn, WATER } from "../../static/js/play/rules/puzzle.js";
import { buildEveryKind, everyKind, kinds, playData, tasksOf } from "../support/play.js";
import { seeded } from "../support/sea-battle.js";

const BOARDS_A_LEVEL = 3;
const STARTS_A_BOARD = 25;

const levels = ["easy", "medium", "hard", "expert"];
const counted = (count) => `{ ${levels.map((level) => `${level}: ${count}`).join(", ")} }`;
// The script treats the sudoku variants as it does sudoku, so one board at each level is enough.
const boardsOf = (kind) => (kinds.includes(kind) ? BOARDS_A_LEVEL : 1);
const variants = everyKind
  .slice(kinds.length)
  .map((kind) => `  ${kind}: { kind: ${kind}, count: ${counted(1)} }\n`);
const site = buildEveryKind(counted(BOARDS_A_LEVEL), variants.join(""));

/** Digits, ships and water are each filled in to a share of their own, since players favour one or another. */
function partlyPlayed(puzzle, random) {
  const { digits, ships, water } = tasksOf(puzzle);
  const groups = [
    digits.map(({ square, right }) => markOf(square, right)),
    ships.map((square) => markOf(square, SHIP)),
    water.map((square) => markOf(square, WATER)),
  ];
  const game = new Game(puzzle);
  for (const marks of groups) {
    const share = random() ** 2;
    game.write(marks.filter(() => random() < share));
  }
  return game;
}

function isRight({ solution }, mark) {
  const [square, value] = [squareOf(mark), valueIn(mark)];
  return value < SHIP
    ? solution.digits[square] === `${value}`
    : (solution.ships[square] === "#") === (value === SHIP);
}

function finishByHints(game, random) {
  while (!game.over) {
    const hint = chooseHint(game, random() < 0.5 ? "digits" : "fleet");
    assert.ok(hint.step, `there is no step: ${JSON.stringify(hint)}`);
    const { needs = [], marks, look, reasons } = hint.step;
    const why = reasons.map((reason) => reason.why).join(" ");
    assert.ok(
      needs.every((mark) => game.holds(mark)),
      `its needs are not met: ${why}`,
    );
    assert.ok(
      marks.every((mark) => isRight(game.puzzle, mark)),
      `its marks are wrong: ${why}`,
    );
    assert.ok(look && why && !/[{}]/.test(look + why), `its words are unfinished: ${look} ${why}`);
    assert.ok(followHint(game, hint).length > 0, `it marks nothing new: ${why}`);
    assert.ok(marks.every((mark) => game.holds(mark)));
  }
  assert.equal(game.progress.state, "solved");
}

for (const kind of everyKind) {
  test(`hints alone finish ${kind} from any correct board`, () => {
    const random = seeded(2027);
    for (const level of levels) {
      for (let number = 1; number <= boardsOf(kind); number++) {
        const puzzle = playData(site, `${kind}/${level}-${number}`);
        assert.ok(hardestTechniques(puzzle.traces).length > 0, "a win would not say what the board needed");
        finishByHints(new Game(puzzle), random);
        for (let start = 0; start < STARTS_A_BOARD; start++)
          finishByHints(partlyPlayed(puzzle, random), random);
      }
    }
  });
}

const puzzle = playData(site, "battleship-sudoku/hard-1");
const tasks = tasksOf(puzzle);

test("wrong digits and marks come first, and the hint takes them out", () => {
  const game = new Game(puzzle);
  const [{ square, wrong }] = tasks.digits;
  const slips = [markOf(square, wrong), markOf(tasks.ships[0], WATER), markOf(tasks.water[0], SHIP)];
  game.write(slips);
  const taken = slips.flatMap(() => followHint(game, chooseHint(game, "fleet")));
  assert.deepEqual(new Set(taken), new Set(slips));
  assert.ok(chooseHint(game, "fleet").step);
});

test("the hint is in the half of the last move, until that half is done", () => {
  const game = new Game(puzzle);
  const hinted = () => halfOf(chooseHint(game, lastHalf(game)).step.marks[0]);
  game.set([tasks.water[0]], "mark", WATER);
  assert.equal(hinted(), "fleet");
  game.toggleDigit([tasks.digits[0].square], tasks.digits[0].right);
  assert.equal(hinted(), "digits");
  game.set(tasks.ships, "mark", SHIP);
  assert.equal(hinted(), "digits");
});

test("an easier step goes before an earlier one, but only when its needs are met", () => {
  const [a, b, c] = tasks.digits.map(({ square, right }) => markOf(square, right));
  const steps = [
    { marks: [a], tier: 3 },
    { marks: [b], needs: [c], tier: 1 },
  ];
  const game = new Game({ ...puzzle, traces: [{ half: "digits", complete: false, steps }] });
  assert.equal(chooseHint(game, "digits").step, steps[0]);
  game.write([c]);
  assert.equal(chooseHint(game, "digits").step, steps[1]);
  game.write([a, b]);
  assert.deepEqual(chooseHint(game, "digits"), { none: true });
});

test("where the halves are linked, the player's half settles a tie and no more", () => {
  const digit = { marks: [markOf(tasks.digits[0].square, tasks.digits[0].right)], tier: 1 };
  const hinted = (tier) => {
    const steps = [digit, { marks: [markOf(tasks.ships[0], SHIP)], tier }];
    const game = new Game({ ...puzzle, traces: [{ half: "both", complete: false, steps }] });
    return halfOf(chooseHint(game, "fleet").step.marks[0]);
  };
  assert.deepEqual([hinted(1), hinted(2)], ["fleet", "digits"]);
});
