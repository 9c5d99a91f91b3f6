// What is said of a battle: each shot, whose turn it is, and how it ended.
import { COMPUTER, turnOf, winnerOf } from "../game.js";
import { shipOn } from "../placing.js";
import { playerName, sayOf, shipInSentence, squareName } from "./names.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {import("../game.js").Battle} Battle */
/** @typedef {import("../game.js").Shot} Shot */

/**
 * The section of the words that speaks of a side.
 * @type {(game: Game, side: number) => string}
 */
const voiceOf = ({ forTwo }, side) => (forTwo ? "person" : side === COMPUTER ? "computer" : "player");

/**
 * What one shot did.
 * @param {Game} game
 * @param {Battle} battle
 * @param {Shot} shot
 */
function report(game, { sides, rules }, { side, square, hit }) {
  const { shots, sunk } = sides[side].view;
  const { fleet } = sides[1 - side];
  const ship = shipOn(fleet, square);
  const sank =
    sunk.includes(fleet[ship]) &&
    shots.findLast((shot) => fleet[ship].includes(shot.square))?.square === square;
  return sayOf(`${voiceOf(game, side)}.${sank ? "sunk" : hit ? "hit" : "miss"}`, {
    player: playerName(side),
    square: squareName(rules, square),
    ship: hit ? shipInSentence(rules, ship) : "",
  });
}

/**
 * Each shot of the latest turn, if that was not the viewer's.
 * @param {Game} game
 * @param {Battle} battle
 */
export function shotsReceived(game, battle) {
  const start = battle.shots.findLastIndex((shot) => shot.side === game.viewer) + 1;
  return battle.shots.slice(start).map((shot) => report(game, battle, shot));
}

/**
 * How the battle stands, in two sentences.
 * @param {Game} game
 * @param {Battle} battle
 */
export function latestTurn(game, battle) {
  const { viewer, forTwo } = game;
  const [last, before] = battle.shots
    .slice(-2)
    .map((shot) => report(game, battle, shot))
    .reverse();
  const winner = winnerOf(battle);
  if (!last) return [sayOf("battle.begin"), sayOf("battle.how")];
  if (winner !== null) return [last, verdict(game, winner)];
  if (battle.shots.at(-1)?.side !== viewer) return forTwo ? [last, sayOf("battle.how")] : [before, last];
  if (turnOf(battle) === viewer) return [last, sayOf("battle.again")];
  return [last, forTwo ? sayOf("two.pass") : ""];
}

/**
 * Why a side may not fire at a square, though it is its turn.
 * @param {import("../game.js").Side} side
 * @param {number} square
 */
export function refusal({ view }, square) {
  const isTried = view.shots.some((shot) => shot.square === square);
  return sayOf(isTried ? "battle.tried" : "battle.clear", { square: squareName(view, square) });
}

/** @type {(game: Game, winner: number) => string} */
export const verdict = (game, winner) =>
  sayOf(`${voiceOf(game, winner)}.won`, { player: playerName(winner) });

/** @type {(game: Game, battle: Battle, winner: number) => string} */
export function summary(game, battle, winner) {
  const shots = battle.sides[winner].view.shots.length;
  const afloat = battle.sides[winner].fleet.length - battle.sides[1 - winner].view.sunk.length;
  const voice = voiceOf(game, winner);
  return sayOf(`${voice}.summary`, {
    player: playerName(winner),
    shots,
    count: voice === "computer" ? afloat : shots,
  });
}
