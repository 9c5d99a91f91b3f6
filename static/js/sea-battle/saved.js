// The stored form of a game. Only fleets and shots are kept: a battle is played through again on
// loading, so that whatever is restored has obeyed the rules.
import { LEVELS } from "./ai.js";
import { canStart, openBattle, PAPERS, takeShot } from "./game.js";
import { isDown, isLegal, SHIPS, SQUARES, shipAt } from "./rules.js";

/** @typedef {import("./game.js").Game} Game */

const VERSION = 1;

/** @param {Game} game */
export function pack({ level, touching, coach, paper, fleet, battle }) {
  const shots = battle?.player.view.shots
    .flatMap((shot, turn) => [shot, battle.computer.view.shots[turn] ?? []].flat())
    .map((shot) => shot.square);
  return { version: VERSION, level, touching, coach, paper, fleet, enemy: battle?.computer.fleet, shots };
}

/**
 * Restores as much as is sound: the settings, then the player's fleet, then the battle.
 * @param {any} saved
 * @param {Game} game a new game, which is filled in
 */
export function unpack(saved, game) {
  if (saved?.version !== VERSION) return game;
  if (Object.keys(LEVELS).includes(saved.level)) game.level = saved.level;
  if (PAPERS.includes(saved.paper)) game.paper = saved.paper;
  game.touching = saved.touching === true;
  game.coach = saved.coach === true;
  if (isFleet(saved.fleet, game.touching)) game.fleet = saved.fleet;
  game.held = game.fleet.indexOf(null);

  const hasEnemy = isFleet(saved.enemy, game.touching) && !saved.enemy.includes(null);
  if (!canStart(game) || !hasEnemy || !Array.isArray(saved.shots)) return game;
  const battle = openBattle(game, saved.enemy);
  /** @type {(square: number, turn: number) => boolean} */
  const replay = (square, turn) =>
    SQUARES.includes(square) && takeShot(battle, turn % 2 ? "computer" : "player", square);
  if (!saved.shots.every(replay)) game.battle = null;
  return game;
}

/**
 * @param {unknown} fleet
 * @param {boolean} touching
 */
function isFleet(fleet, touching) {
  if (!Array.isArray(fleet) || fleet.length !== SHIPS.length) return false;
  return fleet.every((ship, i) => ship === null || isShip(ship, SHIPS[i].length)) && isLegal(fleet, touching);
}

/**
 * @param {unknown} ship
 * @param {number} length
 */
function isShip(ship, length) {
  if (!Array.isArray(ship) || !ship.every((square) => SQUARES.includes(square))) return false;
  return ship.length === length && String(ship) === String(shipAt(ship[0], length, isDown(ship)));
}
