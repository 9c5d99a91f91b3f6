// What a game for two adds to the page: the screen between turns, and the button that leads to it.
import { all, one } from "../../dom.js";
import { handOver, turnOf } from "../game.js";
import { playerName, sayOf } from "./names.js";
import { shotsReceived } from "./reports.js";

/**
 * @param {import("../main.js").Page} page
 * @returns {() => void} draws the game as it stands
 */
export function setUpTwo(page) {
  const pass = one("#pass");
  const start = one("#start");
  const startLabel = start.textContent;

  page.onChoice("opponent", (opponent) => {
    page.game.forTwo = opponent === "person";
    page.changed();
  });
  // The key that fired may still be down when the focus arrives here.
  pass.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  pass.addEventListener("click", () => {
    handOver(page.game);
    page.changed();
    page.goToPhase();
  });
  one("#uncover").addEventListener("click", () => {
    page.game.covered = false;
    page.changed();
    page.goToPhase();
  });

  return () => {
    const { game } = page;
    const { battle, viewer } = game;
    const player = playerName(viewer);
    page.root.classList.toggle("for-two", game.forTwo);
    page.root.classList.toggle("second-places", game.firstFleet !== null);
    page.tick("opponent", game.forTwo ? "person" : "computer");
    start.textContent = game.forTwo ? sayOf("two.done") : startLabel;
    const hasFired = game.forTwo && battle !== null && turnOf(battle) === 1 - viewer;
    const isNewlyEnabled = hasFired && pass.hasAttribute("disabled");
    pass.toggleAttribute("disabled", !hasFired);
    if (isNewlyEnabled) pass.focus({ preventScroll: true });
    for (const name of all("[data-player]")) name.textContent = playerName(Number(name.dataset.player));
    one("#handover-title").textContent = sayOf(battle ? "two.turn" : "two.place", { player });
    one("#handover-shot").textContent = battle && game.covered ? shotsReceived(game, battle).join("\n") : "";
    one("#handover-text").textContent = sayOf("two.look-away", { player: playerName(1 - viewer) });
    one("#uncover").textContent = sayOf("two.ready", { player });
  };
}
