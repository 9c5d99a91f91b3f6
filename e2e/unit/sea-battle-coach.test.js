import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseShot } from "../../static/js/sea-battle/ai.js";
import { chartOf } from "../../static/js/sea-battle/chart.js";
import { chancesOf } from "../../static/js/sea-battle/computer/coach.js";
import { emptyView, fire, fits, hasWon, positionsOf, randomFleet } from "../../static/js/sea-battle/rules.js";
import {
  APART,
  EVERY_FLEET,
  fleetAt,
  SMALL,
  sampledChances,
  seeded,
  TEN,
  TOUCHING,
} from "../support/sea-battle.js";

test("with two ships left the coach is exact but for rounding", () => {
  for (const rules of [APART, TOUCHING]) {
    const fleet = fleetAt([0, 20, 40, 74, 97], false);
    const view = emptyView(rules);
    for (const square of [...fleet.slice(0, 3).flat(), 55, 65, 83]) fire(view, fleet, square);
    for (const hits of [[], [75]]) {
      for (const square of hits) fire(view, fleet, square);
      const isOpen = (ship) => fits(ship, view.sunk, rules) && fits(ship, [[55], [65], [83]], TOUCHING);
      const pairs = positionsOf(rules)[3]
        .filter(isOpen)
        .flatMap((a) =>
          positionsOf(rules)[4]
            .filter((b) => isOpen(b) && fits(a, [b], rules))
            .map((b) => [...a, ...b]),
        )
        .filter((squares) => hits.every((hit) => squares.includes(hit)));
      const chances = chancesOf(chartOf(view));
      for (const square of [...chances.keys()].filter((other) => !hits.includes(other))) {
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
    chancesOf(chartOf({ ...APART, touching: rule, shots: fired, sunk: [] })),
  );
  // Two ships may lie side by side through B5 and C5, but only if ships may touch.
  assert.ok(Math.abs(touching[40] - 86) <= 1, `A5 is ${touching[40]}`);
  assert.equal(apart[40], 100);
});

test("the coach is within four points of fleets sampled at random", () => {
  const random = seeded(9);
  for (const rules of [APART, TOUCHING, ...SMALL]) {
    const fleet = randomFleet(rules, random);
    const view = emptyView(rules);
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

test("with ten ships the coach is within six points of fleets sampled at random", () => {
  const random = seeded(10);
  const fleet = randomFleet(TEN, random);
  const view = emptyView(TEN);
  while (!hasWon(view)) {
    const chart = chartOf(view);
    // Until some ships are sunk, nearly every sample clashes.
    if (view.sunk.length >= 3 && view.shots.length % 6 === 0 && chart.hits.length <= 1) {
      const [chances, sampled] = [chancesOf(chart), sampledChances(view, 2000, random)];
      const worst = Math.max(...chart.untried.map((square) => Math.abs(chances[square] - sampled[square])));
      assert.ok(worst <= 6, `${worst} points out after ${view.shots.length} shots`);
    }
    fire(view, fleet, chooseShot(view, "normal", random));
  }
});

test("in a game of random shots the coach always has advice, and its 0 and 100 are never wrong", () => {
  const random = seeded(8);
  for (const rules of [...EVERY_FLEET, TOUCHING]) {
    const fleet = randomFleet(rules, random);
    const view = emptyView(rules);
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
