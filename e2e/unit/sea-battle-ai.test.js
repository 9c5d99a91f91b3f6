import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseShot, LEVELS } from "../../static/js/sea-battle/ai.js";
import { chartOf } from "../../static/js/sea-battle/chart.js";
import { chancesOf } from "../../static/js/sea-battle/computer/coach.js";
import { coverFor } from "../../static/js/sea-battle/computer/cover.js";
import { hideFleet } from "../../static/js/sea-battle/computer/hide.js";
import {
  fire,
  fits,
  hasWon,
  isLegal,
  POSITIONS,
  randomFleet,
  SHIPS,
  SQUARES,
  shipAt,
} from "../../static/js/sea-battle/rules.js";
import {
  fleetInTurn,
  meanAndError,
  mostlyRimFleet,
  rimFleet,
  sampledChances,
  seeded,
  sink,
} from "../support/sea-battle.js";

const fleetAt = (firsts, down) => firsts.map((first, i) => shipAt(first, SHIPS[i].length, down));
const crowded = {
  "side by side": fleetAt([32, 42, 52, 62, 72], false),
  "side by side in a corner": fleetAt([0, 1, 2, 3, 4], true),
  "end to end": fleetAt([40, 45, 51, 54, 57], false),
};

/** chooseShot, checked against the rules as worked out here, apart from the game's own chart. */
function checkedShot(view, level, random) {
  const before = JSON.stringify(view);
  const square = chooseShot(view, level, random);
  const isNear = (other) =>
    Math.abs((other % 10) - (square % 10)) < 2 &&
    Math.abs(Math.floor(other / 10) - Math.floor(square / 10)) < 2;
  assert.ok(SQUARES.includes(square), `${square} is not a square`);
  assert.ok(!view.shots.some((shot) => shot.square === square), `fired at ${square} twice`);
  assert.ok(view.touching || !view.sunk.flat().some(isNear), `fired at ${square}, beside a sunk ship`);
  assert.equal(JSON.stringify(view), before, "the view was changed");
  return square;
}

function meanShots(level, drawFleet, touching, games) {
  const random = seeded(77);
  const play = () => sink(drawFleet(touching, random), touching, level, random).shots.length;
  return meanAndError(Array.from({ length: games }, play)).mean;
}

for (const level of Object.keys(LEVELS)) {
  test(`${level} fires only legal shots and finishes, and never beside a sunk ship when ships keep apart`, () => {
    const random = seeded(1);
    for (const touching of [false, true]) {
      for (let game = 0; game < 20; game++) {
        sink((game % 4 ? randomFleet : rimFleet)(touching, random), touching, level, random, checkedShot);
      }
    }
  });

  for (const [name, fleet] of Object.entries(crowded)) {
    test(`${level} finishes with ships ${name}`, () => {
      assert.ok(isLegal(fleet, true));
      for (let seed = 0; seed < 8; seed++) sink(fleet, true, level, seeded(seed), checkedShot);
    });
  }

  test(`${level} can take over a game of scattered hits`, () => {
    const random = seeded(2);
    for (const touching of [false, true]) {
      const choose = (view) => checkedShot(view, view.shots.length < 45 ? "easy" : level, random);
      for (let game = 0; game < 5; game++)
        sink(randomFleet(touching, random), touching, level, random, choose);
    }
  });

  test(`${level} depends on its arguments alone`, () => {
    const fleet = randomFleet(true, seeded(3));
    const first = sink(fleet, true, level, seeded(4));
    sink(randomFleet(false, seeded(5)), false, level, seeded(6));
    assert.deepEqual(sink(fleet, true, level, seeded(4)), first);
  });
}

test("Easy, Normal and Hard are within a shot and a half of their published strength", () => {
  const published = { easy: [87, 95], normal: [50, 59], hard: [38, 44] };
  for (const [level, means] of Object.entries(published)) {
    means.forEach((expected, rule) => {
      const mean = meanShots(level, fleetInTurn, rule === 1, level === "normal" ? 3000 : 600);
      assert.ok(Math.abs(mean - expected) <= 1.5, `${level} took ${mean} shots, not ${expected}`);
    });
  }
});

test("Expert sinks fleets along the rim ten shots sooner than Hard", () => {
  for (const touching of [false, true]) {
    assert.ok(meanShots("expert", rimFleet, touching, 40) < meanShots("hard", rimFleet, touching, 40) - 10);
  }
});

test("Expert still notices the rim when one ship is elsewhere", () => {
  for (const touching of [false, true]) {
    const [expert, hard] = ["expert", "hard"].map((level) => meanShots(level, mostlyRimFleet, touching, 40));
    assert.ok(expert < hard - 7, `Expert took ${expert} shots, and Hard ${hard}`);
  }
});

test("Expert's own fleets are legal, and last longer than random ones", () => {
  const hidden = (touching, random) => {
    const fleet = hideFleet("expert", touching, random);
    assert.ok(isLegal(fleet, touching));
    return fleet;
  };
  assert.ok(meanShots("hard", hidden, false, 40) > meanShots("hard", randomFleet, false, 200) + 2);
});

test("an unknown level is refused by name", () => {
  assert.throws(
    () => chooseShot({ touching: false, shots: [], sunk: [] }, "medium", Math.random),
    /"medium".*normal/,
  );
});

test("a cover of a strip of five squares is the second and the fourth", () => {
  const strip = SQUARES.map((square) => square < 5);
  assert.deepEqual(coverFor(2, strip), [1, 3]);
});

test("with two ships left the coach is exact but for rounding", () => {
  for (const touching of [false, true]) {
    const fleet = fleetAt([0, 20, 40, 74, 97], false);
    const view = { touching, shots: [], sunk: [] };
    for (const square of [...fleet.slice(0, 3).flat(), 55, 65, 83]) fire(view, fleet, square);
    for (const hits of [[], [75]]) {
      for (const square of hits) fire(view, fleet, square);
      const isOpen = (ship) => fits(ship, view.sunk, touching) && fits(ship, [[55, 65, 83]], true);
      const pairs = POSITIONS[3]
        .filter(isOpen)
        .flatMap((a) =>
          POSITIONS[4].filter((b) => isOpen(b) && fits(a, [b], touching)).map((b) => [...a, ...b]),
        )
        .filter((squares) => hits.every((hit) => squares.includes(hit)));
      const chances = chancesOf(chartOf(view));
      for (const square of SQUARES.filter((other) => !hits.includes(other))) {
        const exact = (100 * pairs.filter((squares) => squares.includes(square)).length) / pairs.length;
        assert.ok(Math.abs(chances[square] - exact) <= 1, `${square}: ${chances[square]}, not ${exact}`);
      }
    }
  }
});

test("the coach says 100 only where a shot cannot miss", () => {
  const shots = (names, hit) =>
    names
      .split(" ")
      .map((name) => ({ square: (name.slice(1) - 1) * 10 + "ABCDEFGHIJ".indexOf(name[0]), hit }));
  const fired = [...shots("B5 C5", true), ...shots("D3 B4 E4 D5 F5 C6 G6 D7 H7 E8", false)];
  const [touching, apart] = [true, false].map((rule) =>
    chancesOf(chartOf({ touching: rule, shots: fired, sunk: [] })),
  );
  // Two ships may lie side by side through B5 and C5, but only if ships may touch.
  assert.ok(Math.abs(touching[40] - 86) <= 1, `A5 is ${touching[40]}`);
  assert.equal(apart[40], 100);
});

test("the coach is within four points of fleets sampled at random", () => {
  const random = seeded(9);
  for (const touching of [false, true]) {
    const fleet = randomFleet(touching, random);
    const view = { touching, shots: [], sunk: [] };
    while (!hasWon(view)) {
      const chart = chartOf(view);
      if (view.shots.length % 8 === 0 && chart.hits.length <= 2) {
        const [chances, sampled] = [chancesOf(chart), sampledChances(view, 3000, random)];
        for (const square of chart.untried) {
          assert.ok(
            Math.abs(chances[square] - sampled[square]) <= 4,
            `${square}: ${chances[square]}, not ${sampled[square]}`,
          );
        }
      }
      fire(view, fleet, chooseShot(view, "normal", random));
    }
  }
});

test("in a game of random shots the coach always has advice, and its 0 and 100 are never wrong", () => {
  const random = seeded(8);
  for (const touching of [false, true, true]) {
    const fleet = randomFleet(touching, random);
    const view = { touching, shots: [], sunk: [] };
    while (!hasWon(view)) {
      const chances = chancesOf(chartOf(view));
      assert.ok(
        chances.some((chance) => chance > 0) && chances.every((chance) => chance >= 0 && chance <= 100),
      );
      assert.ok(view.shots.every(({ square }) => chances[square] === 0));
      for (const square of chartOf(view).untried) {
        assert.notEqual(chances[square], fleet.flat().includes(square) ? 0 : 100);
      }
      fire(view, fleet, chooseShot(view, "easy", random));
    }
  }
});
