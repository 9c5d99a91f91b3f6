// The viewer's shots, and the computer's replies after a pause.

import { isComputersTurn, reply, takeShot, turnOf, winnerOf } from "./game.js";
import { drawRefusal } from "./views/art.js";
import { sayOf, squareName } from "./views/names.js";
import { latestTurn, refusal } from "./views/reports.js";

/** @typedef {import("./game.js").Battle} Battle */

/** The pause after a shot. It outlasts a double tap, so that the second half fires nothing. */
export const PAUSE_MS = 600;

/** Between the computer's shots of one turn, each of which replaces the last in the status. */
const STREAK_PAUSE_MS = 1000;

/** @param {import("./main.js").Page} page */
export function setUpFiring(page) {
  let pause = 0;
  /** A square that was chosen during the pause, or -1. */
  let tooSoon = -1;

  /** @param {number} milliseconds */
  function pauseThenReply(milliseconds) {
    pause = setTimeout(() => {
      pause = 0;
      reply(page.game, Math.random);
      if (isComputersTurn(page.game)) pauseThenReply(STREAK_PAUSE_MS);
      page.changed();
      const { battle } = page.game;
      if (battle && winnerOf(battle) !== null) page.goToPhase();
      else if (battle && tooSoon >= 0) showTooSoon(battle);
      tooSoon = -1;
    }, milliseconds);
  }

  /**
   * The square is always marked. The reason takes a line of the status, but never one that tells of a hit.
   * @param {Battle} battle
   */
  function showTooSoon(battle) {
    const { game } = page;
    const square = squareName(game.rules, tooSoon);
    const why = sayOf(game.forTwo ? "two.fired" : "battle.too-soon", { square });
    const [earlier, later] = latestTurn(game, battle);
    const [before, last] = [battle.shots.at(-2), battle.shots.at(-1)];
    page.enemy.draw("ghost", [drawRefusal(game.rules, tooSoon)]);
    if (last?.side === game.viewer) page.announce([earlier, why]);
    else if (!before?.hit) page.announce([why, later]);
  }

  page.enemy.onChoose((square, isRepeat) => {
    const { battle, viewer, forTwo } = page.game;
    if (!battle || turnOf(battle) === null) return;
    const isSameAgain = square === battle.sides[viewer].view.shots.at(-1)?.square;
    if (turnOf(battle) !== viewer) {
      if (isSameAgain) return;
      tooSoon = square;
      return showTooSoon(battle);
    }
    // After a hit that earns another shot, a double tap must not talk over the answer.
    if (isSameAgain && (isRepeat || battle.shots.at(-1)?.side === viewer)) return;
    if (!takeShot(battle, viewer, square)) {
      return page.announce([refusal(battle.sides[viewer], square), sayOf("battle.other")]);
    }
    tooSoon = -1;
    if (winnerOf(battle) !== null || (!forTwo && turnOf(battle) !== viewer)) pauseThenReply(PAUSE_MS);
    page.changed();
  });

  return {
    isPaused: () => pause !== 0,

    /**
     * Takes up a game that may have stopped before the computer's reply.
     * @param {number} wait in milliseconds
     */
    resume(wait) {
      clearTimeout(pause);
      pause = 0;
      tooSoon = -1;
      if (isComputersTurn(page.game)) pauseThenReply(wait);
    },
  };
}
