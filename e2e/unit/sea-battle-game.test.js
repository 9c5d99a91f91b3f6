import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseShot } from "../../static/js/sea-battle/ai.js";
import {
  canStart,
  newGame,
  reply,
  scoreOf,
  startBattle,
  takeShot,
  turnOf,
  winnerOf,
} from "../../static/js/sea-battle/game.js";
import { hold, placeAtRandom, setTouching, tap, turn } from "../../static/js/sea-battle/placing.js";
import { isLegal, pick, SHIPS, SQUARES } from "../../static/js/sea-battle/rules.js";
import { pack, unpack } from "../../static/js/sea-battle/saved.js";
import { seeded } from "../support/sea-battle.js";

const fixture = () => JSON.parse(readFileSync(new URL("sea-battle-v1.json", import.meta.url), "utf8"));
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
  assert.equal(canStart(game), false);
});

test("a tap picks a ship up, and another turns it round that square, sliding if it must", () => {
  const game = newGame();
  tap(game, 12);
  assert.deepEqual(tap(game, 15), { what: "held", ship: 0 });
  tap(game, 15);
  assert.deepEqual(game.fleet[0], [5, 15, 25, 35, 45]);
  tap(game, 25);
  assert.deepEqual(game.fleet[0], [23, 24, 25, 26, 27]);
});

test("a ship with no room to turn stays where it is", () => {
  const game = newGame();
  tap(game, 0);
  tap(game, 20);
  tap(game, 0);
  assert.equal(tap(game, 0).what, "cannot-turn");
  assert.deepEqual(game.fleet[0], [0, 1, 2, 3, 4]);
});

test("no run of moves makes an illegal fleet or a sixth ship", () => {
  const random = seeded(1);
  const game = newGame();
  const moves = [
    ...Array(8).fill(() => tap(game, pick(SQUARES, random))),
    () => turn(game),
    () => hold(game, pick([0, 1, 2, 3, 4], random)),
    () => setTouching(game, random() < 0.5),
    () => placeAtRandom(game, random),
  ];
  for (let move = 0; move < 5000; move++) {
    pick(moves, random)();
    assert.ok(isLegal(game.fleet, game.touching));
    assert.deepEqual(Object.keys(game.fleet), Object.keys(SHIPS));
    assert.deepEqual(reloaded(game).fleet, game.fleet);
  }
});

test("the sides take turns to the end, and the battle can be restored after any shot", () => {
  const random = seeded(2);
  const game = { ...newGame(), level: "hard" };
  placeAtRandom(game, random);
  startBattle(game, random);
  const { battle } = game;
  while (!winnerOf(battle)) {
    assert.ok(takeShot(battle, "player", chooseShot(battle.player.view, "hard", random)));
    assert.ok(!SQUARES.some((square) => takeShot(battle, "player", square)), "fired twice in a turn");
    assert.deepEqual(reloaded(game), game);
    reply(game, random);
    assert.deepEqual(reloaded(game), game);
  }
  assert.equal(turnOf(battle), null);
  assert.equal(scoreOf(battle[winnerOf(battle)].view).hits, 17);
});

test("a battle stored in version 1 is restored, and stored again the same", () => {
  const game = unpack(fixture(), newGame());
  assert.deepEqual([game.level, game.touching, game.coach, game.paper], ["hard", false, true, "letter"]);
  assert.deepEqual(game.battle.player.view.sunk, [[88, 98]]);
  assert.deepEqual(scoreOf(game.battle.player.view), { shots: 3, hits: 2, accuracy: 67 });
  assert.equal(turnOf(game.battle), "computer");
  assert.deepEqual(pack(game), fixture());
});

test("damage to a stored game loses only what it reaches", () => {
  const junk = [null, true, -1, 1.5, "x", "constructor", {}, [[]], [null], ["3"], [100], [5, 5], [[0, 1]]];
  for (const value of junk) {
    assert.deepEqual(unpack(value, newGame()), newGame());
    assert.deepEqual(unpack({ ...fixture(), version: value }, newGame()), newGame());
    assert.deepEqual(unpack({ ...fixture(), fleet: value }, newGame()).fleet, newGame().fleet);
    assert.equal(unpack({ ...fixture(), level: value }, newGame()).level, "normal");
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
