import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseShot, LEVELS } from "../../static/js/sea-battle/ai.js";
import { coverFor } from "../../static/js/sea-battle/computer/cover.js";
import { hideFleet } from "../../static/js/sea-battle/computer/hide.js";
import { geometryOf } from "../../static/js/sea-battle/geometry.js";
import { isLegal } from "../../static/js/sea-battle/rules.js";
import {
  APART,
  EVERY_FLEET,
  fleetAt,
  fleetInTurn,
  meanAndError,
  mostlyRimFleet,
  rimFleet,
  SMALL,
  seeded,
  sink,
  TEN,
  TOUCHING,
  uniformFleet,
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
  const { size } = view;
  const isNear = (other) =>
    Math.abs((other % size) - (square % size)) < 2 &&
    Math.abs(Math.floor(other / size) - Math.floor(square / size)) < 2;
  assert.ok(Number.isInteger(square) && square >= 0 && square < size ** 2, `${square} is not a square`);
  assert.ok(!view.shots.some((shot) => shot.square === square), `fired at ${square} twice`);
  assert.ok(view.touching || !view.sunk.flat().some(isNear), `fired at ${square}, beside a sunk ship`);
  assert.equal(JSON.stringify(view), before, "the view was changed");
  return square;
}

function meanShots(level, drawFleet, rules, games) {
  const random = seeded(77);
  const play = () => sink(drawFleet(rules, random), rules, level, random).shots.length;
  return meanAndError(Array.from({ length: games }, play)).mean;
}

for (const level of Object.keys(LEVELS)) {
  test(`${level} fires only legal shots and finishes, and never beside a sunk ship when ships keep apart`, () => {
    const random = seeded(1);
    for (const rules of EVERY_FLEET) {
      for (let game = 0; game < 12; game++) {
        sink(
          (game % 4 || rules === TEN ? uniformFleet : rimFleet)(rules, random),
          rules,
          level,
          random,
          checkedShot,
        );
      }
    }
  });

  for (const [name, fleet] of Object.entries(crowded)) {
    test(`${level} finishes with ships ${name}`, () => {
      assert.ok(isLegal(fleet, TOUCHING));
      for (let seed = 0; seed < 8; seed++) sink(fleet, TOUCHING, level, seeded(seed), checkedShot);
    });
  }

  test(`${level} can take over a game of scattered hits`, () => {
    const random = seeded(2);
    for (const rules of EVERY_FLEET) {
      const choose = (view) =>
        checkedShot(view, view.shots.length < 0.45 * rules.size ** 2 ? "easy" : level, random);
      for (let game = 0; game < 5; game++) sink(uniformFleet(rules, random), rules, level, random, choose);
    }
  });

  test(`${level} depends on its arguments alone`, () => {
    const fleet = uniformFleet(TOUCHING, seeded(3));
    const first = sink(fleet, TOUCHING, level, seeded(4));
    sink(uniformFleet(TEN, seeded(5)), TEN, level, seeded(6));
    assert.deepEqual(sink(fleet, TOUCHING, level, seeded(4)), first);
  });
}

test("Easy, Normal and Hard are within a shot and a half of their published strength", () => {
  const published = { easy: [87, 95], normal: [50, 59], hard: [38, 44] };
  for (const [level, means] of Object.entries(published)) {
    means.forEach((expected, rule) => {
      const mean = meanShots(level, fleetInTurn, [APART, TOUCHING][rule], level === "normal" ? 3000 : 600);
      assert.ok(Math.abs(mean - expected) <= 1.5, `${level} took ${mean} shots, not ${expected}`);
    });
  }
});

test("Expert sinks fleets along the rim ten shots sooner than Hard", () => {
  for (const rules of [APART, TOUCHING]) {
    assert.ok(meanShots("expert", rimFleet, rules, 40) < meanShots("hard", rimFleet, rules, 40) - 10);
  }
});

test("Expert still notices the rim when one ship is elsewhere", () => {
  for (const rules of [APART, TOUCHING]) {
    const [expert, hard] = ["expert", "hard"].map((level) => meanShots(level, mostlyRimFleet, rules, 40));
    assert.ok(expert < hard - 7, `Expert took ${expert} shots, and Hard ${hard}`);
  }
});

test("Expert's own fleets are legal, and last longer than random ones", () => {
  const hidden = (rules, random) => {
    const fleet = hideFleet("expert", rules, random);
    assert.ok(isLegal(fleet, rules));
    return fleet;
  };
  assert.ok(meanShots("hard", hidden, APART, 40) > meanShots("hard", uniformFleet, APART, 200) + 2);
});

test("on the other fleets Hard is a plain count of positions, and Expert needs fewer shots", () => {
  for (const [rules, plainCount, games] of [
    [TEN, 57.5, 300],
    [SMALL[0], 22.7, 1000],
  ]) {
    const [hard, expert] = ["hard", "expert"].map((level) => meanShots(level, uniformFleet, rules, games));
    assert.ok(
      Math.abs(hard - plainCount) < 1 && expert < hard,
      `Hard took ${hard} shots, and Expert ${expert}`,
    );
  }
});

test("a view with no size or fleet is of five ships, and any other size and fleet can be played", () => {
  const bare = ({ size, fleet, ...view }, level, random) => chooseShot(view, level, random);
  const fleet = uniformFleet(APART, seeded(7));
  const large = { size: 15, fleet: [1, 3, 7, 2, 6], touching: false };
  for (const level of Object.keys(LEVELS)) {
    assert.deepEqual(sink(fleet, APART, level, seeded(8), bare), sink(fleet, APART, level, seeded(8)));
    sink(
      fleetAt([224, 0, 210, 44, 120], false, large).with(3, [44, 59]),
      large,
      level,
      seeded(9),
      checkedShot,
    );
  }
});

test("an unknown level is refused by name", () => {
  assert.throws(
    () => chooseShot({ touching: false, shots: [], sunk: [] }, "medium", Math.random),
    /"medium".*normal/,
  );
});

test("a cover of a strip of five squares is the second and the fourth", () => {
  const strip = geometryOf(APART).squares.map((square) => square < 5);
  assert.deepEqual(coverFor(geometryOf(APART), 2, strip), [1, 3]);
});
