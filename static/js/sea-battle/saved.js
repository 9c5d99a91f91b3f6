// The stored form of a game. Only fleets and shots are kept: a battle is played through again on
// loading, so that whatever is restored has obeyed the rules.
import { LEVELS } from "./ai.js";
import { emptyGrid, handOver, isFleetReady, openBattle, PAPERS, takeShot, turnOf } from "./game.js";
import { geometryOf, isDown } from "./geometry.js";
import { choicesOf, FLEETS, isLegal, rulesOf } from "./rules.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./rules.js").Rules} Rules */

const VERSION = 3;

/** @param {Game} game */
export function pack({ forTwo, level, rules, coach, paper, fleet, firstFleet, battle }) {
  const fleets = firstFleet ? { fleet: firstFleet, enemy: fleet } : { fleet, enemy: battle?.sides[1].fleet };
  const shots = battle?.shots.map((shot) => shot.square);
  return { version: VERSION, forTwo, level, rules: choicesOf(rules), coach, paper, ...fleets, shots };
}

/**
 * Versions 1 and 2 have five ships and one shot a turn, and 2 is a game for two.
 * @param {any} saved
 */
function upToDate(saved) {
  if (saved?.version !== 1 && saved?.version !== 2) return saved;
  const rules = { fleet: "five", touching: saved.touching, anotherShot: false };
  return { ...saved, version: VERSION, forTwo: saved.version === 2, rules };
}

/**
 * Restores as much as is sound: the settings, then the first fleet, then the second and the shots.
 * @param {unknown} stored
 * @param {Game} game a new game, which is filled in
 */
export function unpack(stored, game) {
  const saved = upToDate(stored);
  if (saved?.version !== VERSION) return game;
  restoreSettings(game, saved);
  if (isFleet(saved.fleet, game.rules)) game.fleet = saved.fleet;
  if (isFleetReady(game) && isFleet(saved.enemy, game.rules)) {
    if (Array.isArray(saved.shots) && !saved.enemy.includes(null)) replay(game, saved);
    if (game.forTwo && !game.battle) Object.assign(game, { firstFleet: saved.fleet, fleet: saved.enemy });
  }
  game.held = game.fleet.indexOf(null);
  handOver(game);
  return game;
}

/**
 * @param {Game} game
 * @param {any} saved
 */
function restoreSettings(game, { level, paper, forTwo, coach, rules }) {
  if (Object.keys(LEVELS).includes(level)) game.level = level;
  if (PAPERS.includes(paper)) game.paper = paper;
  game.forTwo = forTwo === true;
  game.coach = coach === true;
  if (!Object.keys(FLEETS).includes(rules?.fleet)) return;
  const { fleet, touching, anotherShot } = rules;
  game.rules = rulesOf({ fleet, touching: touching === true, anotherShot: anotherShot === true });
  Object.assign(game, emptyGrid(game.rules));
}

/**
 * @param {Game} game
 * @param {{fleet: number[][], enemy: number[][], shots: number[]}} saved
 */
function replay(game, { fleet, enemy, shots }) {
  const battle = openBattle(game, fleet, enemy);
  const { squares } = geometryOf(game.rules);
  const isSound = shots.every(
    (square) => squares.includes(square) && takeShot(battle, turnOf(battle) ?? 0, square),
  );
  if (!isSound) game.battle = null;
}

/**
 * @param {unknown} fleet
 * @param {Rules} rules
 */
function isFleet(fleet, rules) {
  if (!Array.isArray(fleet) || fleet.length !== rules.fleet.length) return false;
  return (
    fleet.every((ship, i) => ship === null || isShip(ship, rules.fleet[i], rules)) && isLegal(fleet, rules)
  );
}

/**
 * @param {unknown} ship
 * @param {number} length
 * @param {Rules} rules
 */
function isShip(ship, length, rules) {
  const geometry = geometryOf(rules);
  if (!Array.isArray(ship) || !ship.every((square) => geometry.squares.includes(square))) return false;
  return ship.length === length && String(ship) === String(geometry.shipAt(ship[0], length, isDown(ship)));
}
