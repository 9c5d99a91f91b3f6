import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseShot } from "../../static/js/sea-battle/ai.js";
import {
  finishPlacing,
  handOver,
  isFleetReady,
  leaveBattle,
  newGame,
  reply,
  scoreOf,
  takeShot,
  turnOf,
  winnerOf,
} from "../../static/js/sea-battle/game.js";
import {
  choose,
  hasRoom,
  hold,
  placeAtRandom,
  setRules,
  tap,
  turn,
} from "../../static/js/sea-battle/placing.js";
import { FLEETS, isLegal, pick, rulesOf } from "../../static/js/sea-battle/rules.js";
import { pack, unpack } from "../../static/js/sea-battle/saved.js";
import { seeded, TEN } from "../support/sea-battle.js";

const fixture = (version = 1) =>
  JSON.parse(readFileSync(new URL(`sea-battle-v${version}.json`, import.meta.url), "utf8"));
const squaresOf = ({ rules }) => [...Array(rules.size ** 2).keys()];
const EVERY_RULE = Object.keys(FLEETS).flatMap((fleet) =>
  [false, true].map((anotherShot) => rulesOf({ fleet, anotherShot, touching: anotherShot })),
);
const reloaded = (game) => unpack(JSON.parse(JSON.stringify(pack(game))), newGame());

test("a tap places the held ship from that square, and says why when it cannot", () => {
  const game = newGame();
  assert.equal(tap(game, 6).what, "off-grid");
  assert.equal(tap(game, 12).what, "placed");
  assert.deepEqual(game.fleet[0], [12, 13, 14, 15, 16]);
  assert.equal(tap(game, 10).what, "overlaps");
  turn(game);
  assert.equal(tap(game, 27).what, "touches");
  assert.equal(tap(game, 28).what, "placed");
  assert.deepEqual(game.fleet[1], [28, 38, 48, 58]);
  assert.equal(isFleetReady(game), false);
});

test("a tap picks a ship up, and another turns it round that square, sliding if it must", () => {
  const game = newGame();
  tap(game, 12);
  assert.deepEqual(tap(game, 15), { what: "held", ship: 0 });
  tap(game, 15);
  assert.deepEqual(game.fleet[0], [5, 15, 25, 35, 45]);
  tap(game, 25);
  tap(game, 25);
  assert.deepEqual(game.fleet[0], [23, 24, 25, 26, 27]);
});

test("a ship that is turned, or chosen twice in the list, is put down where it lies", () => {
  for (const putDown of [(game) => tap(game, 12), turn, (game) => choose(game, [0])]) {
    const game = newGame();
    tap(game, 12);
    tap(game, 12);
    assert.deepEqual(putDown(game), { what: "placed", ship: 0 });
    assert.deepEqual(tap(game, 68), game.down ? { what: "placed", ship: 1 } : { what: "off-grid", ship: 1 });
    assert.equal(game.fleet[0][0], 12);
  }
});

test("a ship with no room to turn stays where it is, and so does the direction", () => {
  const game = newGame();
  tap(game, 0);
  tap(game, 20);
  tap(game, 0);
  assert.equal(tap(game, 0).what, "cannot-turn");
  assert.deepEqual(game.fleet[0], [0, 1, 2, 3, 4]);
  assert.equal(game.down, false);
});

test("an entry for several ships gives one with no place, or else each in turn", () => {
  const game = newGame(TEN);
  const frigates = [1, 2];
  for (const square of [0, 20]) {
    choose(game, frigates);
    tap(game, square);
  }
  assert.deepEqual(game.fleet.slice(0, 3), [null, [0, 1, 2], [20, 21, 22]]);
  const outcomes = [1, 2, 3].map(() => choose(game, frigates)).map(({ what, ship }) => `${what} ${ship}`);
  assert.deepEqual(outcomes, ["held 1", "held 2", "placed 2"]);
});

test("a ship that is left no room is known, and moving another makes some", () => {
  const game = newGame(rulesOf({ fleet: "small" }));
  game.fleet = [null, [22, 23, 24], [4, 5], [38, 39]];
  assert.equal(hasRoom(game), true);
  game.fleet = [null, [22, 23, 24], [4, 5], [46, 47]];
  assert.equal(hasRoom(game), false);
  tap(game, 46);
  tap(game, 40);
  assert.deepEqual([game.held, hasRoom(game)], [0, true]);
});

test("no run of moves makes an illegal fleet or one ship too many", () => {
  const random = seeded(1);
  const game = newGame();
  const moves = [
    ...Array(8).fill(() => tap(game, pick(squaresOf(game), random))),
    () => turn(game),
    () => hold(game, pick([...game.fleet.keys()], random)),
    () => setRules(game, rulesOf({ fleet: game.rules.fleetName, touching: random() < 0.5 })),
    () => random() < 0.1 && setRules(game, pick(EVERY_RULE, random)),
    () => placeAtRandom(game, random),
  ];
  for (let move = 0; move < 5000; move++) {
    pick(moves, random)();
    assert.ok(isLegal(game.fleet, game.rules));
    assert.deepEqual(Object.keys(game.fleet), Object.keys(game.rules.fleet));
    assert.deepEqual(reloaded(game).fleet, game.fleet);
  }
});

for (const rules of EVERY_RULE) {
  const turns = rules.anotherShot ? "fire until they miss" : "fire one shot each";
  test(`with the fleet "${rules.fleetName}" the sides ${turns}, and the battle can be restored after any shot`, () => {
    const random = seeded(2);
    const game = { ...newGame(rules), level: "hard" };
    placeAtRandom(game, random);
    finishPlacing(game, random);
    const { battle } = game;
    for (let side = 0; winnerOf(battle) === null; ) {
      assert.ok(!squaresOf(game).some((square) => takeShot(battle, 1 - side, square)), "fired out of turn");
      const { view } = battle.sides[side];
      const before = view.shots.length;
      if (side === 0) takeShot(battle, 0, chooseShot(view, "hard", random));
      else reply(game, random);
      assert.equal(view.shots.length, before + 1);
      assert.deepEqual(reloaded(game), game);
      if (!rules.anotherShot || !view.shots.at(-1).hit) side = 1 - side;
    }
    assert.equal(turnOf(battle), null);
    const squares = { five: 17, ten: 20, small: 11 }[rules.fleetName];
    assert.equal(scoreOf(battle.sides[winnerOf(battle)].view).hits, squares);
  });
}

test("a battle stored in version 1 is restored with its own rules, whatever the site now starts with", () => {
  const game = unpack(fixture(), newGame(rulesOf({ fleet: "ten", anotherShot: true })));
  assert.deepEqual([game.level, game.rules, game.coach, game.paper], ["hard", rulesOf(), true, "letter"]);
  assert.deepEqual(game.battle.sides[0].view.sunk, [[88, 98]]);
  assert.deepEqual(scoreOf(game.battle.sides[0].view), { shots: 3, hits: 2, accuracy: 67 });
  assert.equal(turnOf(game.battle), 1);
  assert.deepEqual(reloaded(game), game);
  assert.equal(unpack({ ...fixture(), touching: true }, newGame()).rules.touching, true);
});

test("two people take turns to the end, and a reload always finds the screen covered for the next", () => {
  const random = seeded(3);
  const game = { ...newGame(), forTwo: true };
  assert.equal(reloaded(game).covered, false);
  for (const side of [0, 1]) {
    placeAtRandom(game, random);
    assert.deepEqual(reloaded(game), { ...game, viewer: side, covered: true });
    finishPlacing(game, random);
  }
  const { battle } = game;
  while (winnerOf(battle) === null) {
    assert.deepEqual([game.viewer, game.covered], [turnOf(battle), true]);
    reply(game, random);
    assert.ok(takeShot(battle, game.viewer, chooseShot(battle.sides[game.viewer].view, "hard", random)));
    handOver(game);
    assert.deepEqual(reloaded(game), game);
  }
  assert.deepEqual([game.viewer, game.covered], [winnerOf(battle), false]);
  leaveBattle(game);
  assert.deepEqual(game, { ...newGame(), forTwo: true });
});

test("a game for two stored in version 2 is restored", () => {
  const game = unpack(fixture(2), newGame());
  assert.deepEqual([game.forTwo, game.viewer, game.covered], [true, 1, true]);
  assert.deepEqual(pack(game).shots, fixture(2).shots);
  const damaged = unpack({ ...fixture(2), shots: [100] }, newGame());
  assert.deepEqual(
    [damaged.firstFleet, damaged.fleet, damaged.covered],
    [fixture(2).fleet, fixture(2).enemy, true],
  );
});

test("a game by house rules stored in version 3 is restored, and stored again the same", () => {
  const game = unpack(fixture(3), newGame());
  assert.deepEqual(
    game.battle.shots.map((shot) => shot.side),
    [0, 0, 0, 1, 1, 0],
  );
  assert.deepEqual([game.rules.size, game.viewer, game.covered], [7, 0, true]);
  assert.deepEqual(pack(game), fixture(3));
});

test("damage to a stored game loses only what it reaches", () => {
  const junk = [null, true, -1, 1.5, "x", "constructor", {}, [[]], [null], ["3"], [100], [5, 5], [[0, 1]]];
  for (const value of junk) {
    assert.deepEqual(unpack(value, newGame()), newGame());
    assert.deepEqual(unpack({ ...fixture(), version: value }, newGame()), newGame());
    assert.deepEqual(unpack({ ...fixture(), fleet: value }, newGame()).fleet, newGame().fleet);
    assert.equal(unpack({ ...fixture(), level: value }, newGame()).level, "normal");
    for (const rules of [value, { fleet: value }]) {
      assert.deepEqual(unpack({ ...fixture(3), rules }, newGame()).fleet, newGame().fleet);
    }
    for (const key of ["enemy", "shots"]) {
      const game = unpack({ ...fixture(), [key]: value }, newGame());
      const isSound = key === "shots" && String(value) === "5,5";
      assert.equal(game.battle !== null, isSound, `${key}: ${JSON.stringify(value)}`);
      assert.deepEqual(game.fleet, fixture().fleet);
    }
  }
});

test("a stored ship that is bent, wraps round the edge or touches another is refused", () => {
  for (const destroyer of [
    [80, 91],
    [89, 90],
    [99, 109],
    [70, 71],
    ["80", "81"],
    [80, 81, 82],
  ]) {
    const saved = fixture();
    saved.fleet[4] = destroyer;
    assert.deepEqual(unpack(saved, newGame()).fleet, newGame().fleet, String(destroyer));
  }
});
