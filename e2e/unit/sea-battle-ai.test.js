import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseShot, LEVELS } from "../../static/js/sea-battle/ai.js";
import { coverFor } from "../../static/js/sea-battle/computer/cover.js";
import { hideFleet } from "../../static/js/sea-battle/computer/hide.js";
import { isLegal, randomFleet, SQUARES } from "../../static/js/sea-battle/rules.js";
import {
  fleetAt,
  fleetInTurn,
  meanAndError,
  mostlyRimFleet,
  rimFleet,
  seeded,
  sink,
} from "../support/sea-battle.js";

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
