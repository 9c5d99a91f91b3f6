// The Sea Battle page: joins the game to its views and the visitor's storage.
import { all, make, one, siteAddress } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { onStored, readStored, removeStored, writeStored } from "../storage.js";
import { PAUSE_MS, setUpFiring } from "./firing.js";
import { finishPlacing, leaveBattle, newGame, winnerOf } from "./game.js";
import { pack, unpack } from "./saved.js";
import { battleKey } from "./storage-key.js";
import { drawBattle, drawResult, termsOf } from "./views/battle.js";
import { makeGrid } from "./views/grid.js";
import { sayOf } from "./views/names.js";
import { placingNews, setUpPlacing } from "./views/placing.js";
import { latestTurn } from "./views/reports.js";
import { offersTwo, setUpTwo } from "./views/two.js";

/** @typedef {typeof page} Page */

const KEY = battleKey();

const usualPaper = /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4";
const root = one("#sea-battle");
const unsaved = make("p", { id: "unsaved", role: "status" });
one(".bar").after(unsaved);

/** @param {unknown} saved */
function restore(saved) {
  const game = unpack(saved, newGame(usualPaper));
  return game.forTwo && !offersTwo ? newGame(game.paper) : game;
}

const page = {
  root,
  game: restore(readStored(KEY)),
  mine: makeGrid(one("#mine")),
  enemy: makeGrid(one("#enemy")),

  /** Stores and shows the game after a move. */
  changed(news = "") {
    noteSaving(writeStored(KEY, pack(page.game)));
    draw(news);
  },

  /** @param {string[]} sentences one for each line of the live region */
  announce(sentences) {
    all("#status p").forEach((line, i) => {
      if (line.textContent !== sentences[i]) line.textContent = sentences[i];
    });
  },

  /** Brings a new phase into view, and puts the focus where it begins. */
  goToPhase() {
    const { phase } = root.dataset;
    if (phase === "placing") page.mine.focus();
    else if (phase === "battle") page.enemy.focus();
    else one(phase === "over" ? "#result" : "#handover").focus({ preventScroll: true });
    // A frame cannot tell how far its host has scrolled, but this scrolls the host too.
    one(".bar").scrollIntoView({ block: "nearest" });
  },

  /** @type {(name: string, value: string) => void} */
  tick(name, value) {
    for (const input of radios(name)) {
      input.checked = input.value === value;
      input.parentElement?.classList.toggle("chosen", input.checked);
    }
  },

  /** @type {(name: string, choose: (value: string) => void) => void} */
  onChoice(name, choose) {
    for (const input of radios(name)) input.addEventListener("change", () => choose(input.value));
  },

  /**
   * For a button that may appear under the second half of a double click on another.
   * @type {(button: HTMLElement, press: () => void) => void}
   */
  onSingleClick(button, press) {
    button.addEventListener("click", ({ detail }) => detail > 1 || press());
  },
};

/** @type {(name: string) => HTMLInputElement[]} */
const radios = (name) => all(`input[name=${name}]`);

const drawPlacing = setUpPlacing(page);
const drawTwo = setUpTwo(page);
const firing = setUpFiring(page);

/** @param {boolean} isSaved */
function noteSaving(isSaved) {
  const note = isSaved ? "" : sayOf("unsaved");
  if (unsaved.textContent !== note) unsaved.textContent = note;
}

function draw(news = "") {
  const { game } = page;
  const { battle } = game;
  const winner = battle && !firing.isPaused() ? winnerOf(battle) : null;
  root.dataset.phase = game.covered ? "handover" : winner !== null ? "over" : battle ? "battle" : "placing";
  if (game.covered) {
    page.mine.clear();
    page.enemy.clear();
    page.announce(["", ""]);
  } else if (battle) {
    drawBattle(page, battle);
    if (winner !== null) drawResult(game, battle, winner);
    page.announce(latestTurn(game, battle));
  } else {
    drawPlacing();
    page.announce(placingNews(game, news));
  }
  drawTwo();
  drawSettings();
}

function drawSettings() {
  const { game } = page;
  const rule = game.touching ? "touching" : "apart";
  page.tick("level", game.level);
  page.tick("touching", rule);
  page.tick("paper", game.paper);
  one("#terms").textContent = termsOf(game);
  one("#level-note").textContent = sayOf(`level-note.${game.level}`);
  one("#sheet-rule").textContent = sayOf(`placing.${rule}`);
  one("#sheet").setAttribute("href", siteAddress(`sea-battle/sheet-${game.paper}-${rule}.pdf`));
}

function backToPlacing() {
  leaveBattle(page.game);
  firing.resume(0);
  page.changed(page.game.forTwo ? "" : sayOf("placing.kept"));
  page.goToPhase();
}

one("#start").addEventListener("click", () => {
  finishPlacing(page.game, Math.random);
  page.changed();
  page.goToPhase();
});
one("#coach").addEventListener("click", () => {
  page.game.coach = !page.game.coach;
  page.changed();
});
page.onChoice("level", (level) => {
  page.game.level = /** @type {import("./ai.js").Level} */ (level);
  page.changed();
});
page.onChoice("paper", (paper) => {
  page.game.paper = paper;
  page.changed();
});

/** @type {HTMLDialogElement} */
const question = one("#leave");
one("#new-game").addEventListener("click", () => question.showModal());
one("#leave-yes").addEventListener("click", () => {
  question.close();
  backToPlacing();
});
one("#again").addEventListener("click", backToPlacing);

// The tab in which a shot was fired replies to it. This one waits longer, in case that tab has closed.
onStored(KEY, (saved) => {
  page.game = restore(saved);
  firing.resume(5 * PAUSE_MS);
  draw();
});
// A trial write warns of blocked storage before the first move, when the warning moves nothing.
noteSaving(writeStored(`${KEY}:trial`, 0));
removeStored(`${KEY}:trial`);
firing.resume(PAUSE_MS);
draw();
setUpEmbedding();
