// The viewer's shots, and the computer's replies after a pause.

import { isComputersTurn, reply, takeShot, turnOf, winnerOf } from "./game.js";
import { drawRefusal } from "./views/art.js";
import { sayOf, squareName } from "./views/names.js";
import { latestTurn, refusal } from "./views/reports.js";

/** The pause after a shot. It outlasts a double tap, so that the second half fires nothing. */
export const PAUSE_MS = 600;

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
      page.changed();
      const { battle } = page.game;
      if (battle && winnerOf(battle) !== null) page.goToPhase();
      else if (battle && tooSoon >= 0) showTooSoon(battle);
      tooSoon = -1;
    }, milliseconds);
  }

  /** @param {import("./game.js").Battle} battle */
  function showTooSoon(battle) {
    const { game } = page;
    const why = sayOf(game.forTwo ? "two.fired" : "battle.too-soon", { square: squareName(tooSoon) });
    page.enemy.draw("ghost", [drawRefusal(tooSoon)]);
    page.announce([why, latestTurn(game, battle)[1]]);
  }

  page.enemy.onChoose((square, isRepeat) => {
    const { battle, viewer, forTwo } = page.game;
    if (!battle || turnOf(battle) === null) return;
    const { shots } = battle[viewer].view;
    if (turnOf(battle) !== viewer) {
      if (square === shots.at(-1)?.square) return;
      tooSoon = square;
      return showTooSoon(battle);
    }
    // This grid appears where a button was, so a double click on that would fire.
    if (isRepeat && (forTwo || shots.length === 0)) return;
    if (!takeShot(battle, viewer, square)) {
      return page.announce([refusal(battle[viewer], square), sayOf("battle.other")]);
    }
    tooSoon = -1;
    if (!forTwo || winnerOf(battle) !== null) pauseThenReply(PAUSE_MS);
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
