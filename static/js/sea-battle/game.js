// A game from placing to the last shot, with no DOM. There are two sides: 0 fires first, and 1 is the
// computer or a second person.
import { chooseShot } from "./ai.js";
import { chartOf, UNTRIED } from "./chart.js";
import { hideFleet } from "./computer/hide.js";
import { emptyView, fire, hasWon, rulesOf } from "./rules.js";

/** @typedef {import("./rules.js").Ship} Ship */
/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./rules.js").View} View */
/** @typedef {import("./rules.js").Random} Random */

/**
 * @typedef {object} Side
 * @property {Ship[]} fleet
 * @property {View} view what this side knows of the other's waters
 */

/** @typedef {{side: number, square: number, hit: boolean}} Shot */

/**
 * @typedef {object} Battle
 * @property {Rules} rules
 * @property {[Side, Side]} sides
 * @property {Shot[]} shots of both sides, in the order fired
 */

/**
 * @typedef {object} Game
 * @property {boolean} forTwo whether side 1 is a person
 * @property {import("./ai.js").Level} level
 * @property {Rules} rules
 * @property {boolean} coach
 * @property {string} paper for battle sheets
 * @property {(Ship | null)[]} fleet the one being placed; null for a ship that has no place yet
 * @property {Ship[] | null} firstFleet side 0's, while a second person places theirs
 * @property {number} held which ship the next tap places, or -1
 * @property {boolean} down its direction
 * @property {Battle | null} battle null while placing
 * @property {number} viewer the side whose ships the screen shows
 * @property {boolean} covered whether the screen shows no ships at all, until the viewer asks
 */

export const PAPERS = ["a4", "letter"];
export const COMPUTER = 1;

/** @param {Rules} rules */
export const emptyGrid = (rules) => ({ fleet: rules.fleet.map(() => null), held: 0, down: false });

/** @returns {Game} */
export function newGame(rules = rulesOf(), paper = PAPERS[0]) {
  const settings = { forTwo: false, rules, coach: false, paper };
  return {
    ...settings,
    level: "normal",
    ...emptyGrid(rules),
    firstFleet: null,
    battle: null,
    viewer: 0,
    covered: false,
  };
}

/** @param {Game} game */
export function isFleetReady({ battle, fleet }) {
  return !battle && !fleet.includes(null);
}

/**
 * Accepts the fleet that has been placed. The battle starts, unless a second person has yet to place.
 * @param {Game} game
 * @param {Random} random
 */
export function finishPlacing(game, random) {
  if (!isFleetReady(game)) return;
  const fleet = /** @type {Ship[]} */ (game.fleet);
  if (!game.forTwo) openBattle(game, fleet, hideFleet(game.level, game.rules, random));
  else if (game.firstFleet) openBattle(game, game.firstFleet, fleet);
  else Object.assign(game, emptyGrid(game.rules), { firstFleet: fleet });
  handOver(game);
}

/**
 * @param {Game} game
 * @param {Ship[]} first side 0's fleet
 * @param {Ship[]} second
 */
export function openBattle(game, first, second) {
  /** @type {(fleet: Ship[]) => Side} */
  const side = (fleet) => ({ fleet, view: emptyView(game.rules) });
  Object.assign(game, { fleet: first, firstFleet: null, held: -1 });
  game.battle = { rules: game.rules, sides: [side(first), side(second)], shots: [] };
  return game.battle;
}

/**
 * In a game for two, covers the screen for whoever must act next, if there is anything to hide.
 * @param {Game} game
 */
export function handOver(game) {
  const { battle, firstFleet, fleet, forTwo } = game;
  if (!forTwo) return;
  game.viewer = battle ? (turnOf(battle) ?? winnerOf(battle) ?? 0) : firstFleet ? 1 : 0;
  game.covered = battle ? turnOf(battle) !== null : firstFleet !== null || fleet.some(Boolean);
}

/**
 * Goes back to placing. Two people start from empty grids, since either may be holding the device.
 * @param {Game} game
 */
export function leaveBattle(game) {
  Object.assign(game, game.forTwo && emptyGrid(game.rules), {
    battle: null,
    firstFleet: null,
    viewer: 0,
    covered: false,
  });
}

/** @param {Battle} battle */
export function winnerOf(battle) {
  const side = battle.sides.findIndex(({ view }) => hasWon(view));
  return side < 0 ? null : side;
}

/**
 * The side that fires next; null when the battle is over.
 * @param {Battle} battle
 */
export function turnOf(battle) {
  if (winnerOf(battle) !== null) return null;
  const last = battle.shots.at(-1);
  if (!last) return 0;
  return last.hit && battle.rules.anotherShot ? last.side : 1 - last.side;
}

/**
 * Fires one side's shot, unless it is out of turn or the square is tried or clear.
 * @param {Battle} battle
 * @param {number} side
 * @param {number} square
 * @returns {boolean} whether it was fired
 */
export function takeShot(battle, side, square) {
  const { view } = battle.sides[side];
  if (turnOf(battle) !== side || chartOf(view).marks[square] !== UNTRIED) return false;
  const hit = fire(view, battle.sides[1 - side].fleet, square);
  battle.shots.push({ side, square, hit });
  return true;
}

/** @param {Game} game */
export function isComputersTurn({ battle, forTwo }) {
  return battle !== null && !forTwo && turnOf(battle) === COMPUTER;
}

/**
 * Lets the computer fire one shot, if it is its turn.
 * @param {Game} game
 * @param {Random} random
 */
export function reply(game, random) {
  const { battle, level } = game;
  if (battle && isComputersTurn(game))
    takeShot(battle, COMPUTER, chooseShot(battle.sides[COMPUTER].view, level, random));
}

/** @param {View} view */
export function scoreOf({ shots }) {
  const hits = shots.filter((shot) => shot.hit).length;
  return { shots: shots.length, hits, accuracy: Math.round((100 * hits) / (shots.length || 1)) };
}
