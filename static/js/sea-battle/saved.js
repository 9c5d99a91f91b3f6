// The stored form of a game. Only fleets and shots are kept: a battle is played through again on
// loading, so that whatever is restored has obeyed the rules.
import { LEVELS } from "./ai.js";
import { handOver, isFleetReady, openBattle, PAPERS, takeShot } from "./game.js";
import { isDown, isLegal, SHIPS, SQUARES, shipAt } from "./rules.js";

/** @typedef {import("./game.js").Game} Game */

/** The two versions have the same fields. A script that knows only the first must not open a game for two. */
const AGAINST_COMPUTER = 1;
const FOR_TWO = 2;

/** @param {Game} game */
export function pack({ forTwo, level, touching, coach, paper, fleet, firstFleet, battle }) {
  const shots = battle?.[0].view.shots
    .flatMap((shot, turn) => [shot, battle[1].view.shots[turn] ?? []].flat())
    .map((shot) => shot.square);
  const fleets = firstFleet ? { fleet: firstFleet, enemy: fleet } : { fleet, enemy: battle?.[1].fleet };
  return { version: forTwo ? FOR_TWO : AGAINST_COMPUTER, level, touching, coach, paper, ...fleets, shots };
}

/**
 * Restores as much as is sound: the settings, then the first fleet, then the second and the shots.
 * @param {any} saved
 * @param {Game} game a new game, which is filled in
 */
export function unpack(saved, game) {
  if (![AGAINST_COMPUTER, FOR_TWO].includes(saved?.version)) return game;
  if (Object.keys(LEVELS).includes(saved.level)) game.level = saved.level;
  if (PAPERS.includes(saved.paper)) game.paper = saved.paper;
  game.forTwo = saved.version === FOR_TWO;
  game.touching = saved.touching === true;
  game.coach = saved.coach === true;
  if (isFleet(saved.fleet, game.touching)) game.fleet = saved.fleet;
  if (isFleetReady(game) && isFleet(saved.enemy, game.touching)) {
    if (Array.isArray(saved.shots) && !saved.enemy.includes(null)) replay(game, saved);
    if (game.forTwo && !game.battle) Object.assign(game, { firstFleet: saved.fleet, fleet: saved.enemy });
  }
  game.held = game.fleet.indexOf(null);
  handOver(game);
  return game;
}

/**
 * @param {Game} game
 * @param {{fleet: number[][], enemy: number[][], shots: number[]}} saved
 */
function replay(game, { fleet, enemy, shots }) {
  const battle = openBattle(game, fleet, enemy);
  const isSound = shots.every(
    (square, turn) => SQUARES.includes(square) && takeShot(battle, turn % 2, square),
  );
  if (!isSound) game.battle = null;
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
