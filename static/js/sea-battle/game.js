// A game from placing to the last shot, with no DOM.
import { chooseShot } from "./ai.js";
import { chartOf, UNTRIED } from "./chart.js";
import { hideFleet } from "./hide.js";
import { fire, hasWon, SHIPS } from "./rules.js";

/** @typedef {import("./rules.js").Ship} Ship */
/** @typedef {import("./rules.js").View} View */
/** @typedef {import("./rules.js").Random} Random */

/**
 * @typedef {object} Side
 * @property {Ship[]} fleet
 * @property {View} view what this side knows of the other's waters
 */

/** @typedef {{player: Side, computer: Side}} Battle */

/**
 * @typedef {object} Game
 * @property {import("./ai.js").Level} level
 * @property {boolean} touching
 * @property {boolean} coach
 * @property {string} paper for battle sheets
 * @property {(Ship | null)[]} fleet the player's; null for a ship not yet placed
 * @property {number} held which ship the next tap places, or -1
 * @property {boolean} down its direction
 * @property {Battle | null} battle null while placing
 */

export const PAPERS = ["a4", "letter"];

/** @returns {Game} */
export function newGame(paper = PAPERS[0]) {
  const fleet = SHIPS.map(() => null);
  return { level: "normal", touching: false, coach: false, paper, fleet, held: 0, down: false, battle: null };
}

/** @param {Game} game */
export function canStart({ battle, fleet }) {
  return !battle && !fleet.includes(null);
}

/**
 * @param {Game} game
 * @param {Random} random
 */
export function startBattle(game, random) {
  if (canStart(game)) openBattle(game, hideFleet(game.level, game.touching, random));
}

/**
 * @param {Game} game with all five ships placed
 * @param {Ship[]} enemy
 */
export function openBattle(game, enemy) {
  /** @type {(fleet: Ship[]) => Side} */
  const side = (fleet) => ({ fleet, view: { touching: game.touching, shots: [], sunk: [] } });
  game.held = -1;
  game.battle = { player: side(game.fleet.filter((ship) => ship !== null)), computer: side(enemy) };
  return game.battle;
}

/** @param {Battle} battle */
export function winnerOf({ player, computer }) {
  if (hasWon(player.view)) return "player";
  return hasWon(computer.view) ? "computer" : null;
}

/**
 * Who fires next; null when the battle is over.
 * @param {Battle} battle
 */
export function turnOf(battle) {
  if (winnerOf(battle)) return null;
  return battle.player.view.shots.length > battle.computer.view.shots.length ? "computer" : "player";
}

/**
 * Fires one side's shot, unless it is out of turn or the square is tried or clear.
 * @param {Battle} battle
 * @param {keyof Battle} side
 * @param {number} square
 * @returns {boolean} whether it was fired
 */
export function takeShot(battle, side, square) {
  const { view } = battle[side];
  if (turnOf(battle) !== side || chartOf(view).marks[square] !== UNTRIED) return false;
  fire(view, battle[side === "player" ? "computer" : "player"].fleet, square);
  return true;
}

/**
 * Lets the computer fire, if it is its turn.
 * @param {Game} game
 * @param {Random} random
 */
export function reply({ battle, level }, random) {
  if (!battle || turnOf(battle) !== "computer") return;
  takeShot(battle, "computer", chooseShot(battle.computer.view, level, random));
}

/** @param {View} view */
export function scoreOf({ shots }) {
  const hits = shots.filter((shot) => shot.hit).length;
  return { shots: shots.length, hits, accuracy: Math.round((100 * hits) / (shots.length || 1)) };
}
