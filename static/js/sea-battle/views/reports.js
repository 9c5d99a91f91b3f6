// What is said of a battle: each shot, whose turn it is, and how it ended.
import { COMPUTER, turnOf, winnerOf } from "../game.js";
import { shipOn } from "../placing.js";
import { playerName, sayOf, shipInSentence, squareName } from "./names.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {import("../game.js").Battle} Battle */

/**
 * The section of the words that speaks of a side.
 * @type {(game: Game, side: number) => string}
 */
const voiceOf = ({ forTwo }, side) => (forTwo ? "person" : side === COMPUTER ? "computer" : "player");

/**
 * A side's latest shot, or nothing before its first.
 * @param {Game} game
 * @param {Battle} battle
 * @param {number} side
 */
export function latestShot(game, battle, side) {
  const { shots, sunk } = battle[side].view;
  const { fleet } = battle[1 - side];
  const shot = shots.at(-1);
  if (!shot) return "";
  const ship = shipOn(fleet, shot.square);
  const answer = sunk.includes(fleet[ship]) ? "sunk" : shot.hit ? "hit" : "miss";
  return sayOf(`${voiceOf(game, side)}.${answer}`, {
    player: playerName(side),
    square: squareName(shot.square),
    ship: shot.hit ? shipInSentence(ship) : "",
  });
}

/**
 * The latest turn in two sentences.
 * @param {Game} game
 * @param {Battle} battle
 */
export function latestTurn(game, battle) {
  const { viewer, forTwo } = game;
  const [own, other] = [viewer, 1 - viewer].map((side) => latestShot(game, battle, side));
  const winner = winnerOf(battle);
  const hasFired = turnOf(battle) !== viewer;
  if (winner !== null) return [latestShot(game, battle, winner), verdict(game, winner)];
  if (!own && !other) return [sayOf("battle.begin"), sayOf("battle.how")];
  if (!forTwo) return [own, hasFired ? "" : other];
  return hasFired ? [own, sayOf("two.pass")] : [other, sayOf("battle.how")];
}

/**
 * Why a side may not fire at a square, though it is its turn.
 * @param {import("../game.js").Side} side
 * @param {number} square
 */
export function refusal({ view }, square) {
  const isTried = view.shots.some((shot) => shot.square === square);
  return sayOf(isTried ? "battle.tried" : "battle.clear", { square: squareName(square) });
}

/** @type {(game: Game, winner: number) => string} */
export const verdict = (game, winner) =>
  sayOf(`${voiceOf(game, winner)}.won`, { player: playerName(winner) });

/** @type {(game: Game, battle: Battle, winner: number) => string} */
export function summary(game, battle, winner) {
  const shots = battle[winner].view.shots.length;
  const afloat = battle[winner].fleet.length - battle[1 - winner].view.sunk.length;
  const voice = voiceOf(game, winner);
  return sayOf(`${voice}.summary`, {
    player: playerName(winner),
    shots,
    count: voice === "computer" ? afloat : shots,
  });
}
