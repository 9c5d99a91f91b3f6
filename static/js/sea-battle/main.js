// The Sea Battle page: joins the game to its views and the visitor's storage.
import { all, make, one } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { onStored, readStored, removeStored, writeStored } from "../storage.js";
import { PAUSE_MS, setUpFiring } from "./firing.js";
import { finishPlacing, handOver, leaveBattle, newGame, winnerOf } from "./game.js";
import { rulesOf } from "./rules.js";
import { pack, unpack } from "./saved.js";
import { battleKey } from "./storage-key.js";
import { drawBattle, drawResult, termsOf } from "./views/battle.js";
import { ignoreDoubleTaps } from "./views/double-tap.js";
import { makeGrid } from "./views/grid.js";
import { setUpHouseRules } from "./views/house-rules.js";
import { sayOf } from "./views/names.js";
import { placingNews, setUpPlacing } from "./views/placing.js";
import { latestTurn } from "./views/reports.js";
import { announce } from "./views/status.js";
import { setUpTwo } from "./views/two.js";

/** @typedef {typeof page} Page */

const KEY = battleKey();

const usualPaper = /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4";
const root = one("#sea-battle");
const unsaved = make("p", { id: "unsaved", role: "status" });
one(".bar").after(unsaved);

/** @param {unknown} saved */
const restore = (saved) => unpack(saved, newGame(rulesOf(SEA_BATTLE), usualPaper));
const firstGame = restore(readStored(KEY));

const page = {
  root,
  game: firstGame,
  mine: makeGrid(one("#mine"), firstGame.rules),
  enemy: makeGrid(one("#enemy"), firstGame.rules),
  announce,

  /** Stores and shows the game after a move. */
  changed(news = "") {
    noteSaving(writeStored(KEY, pack(page.game)));
    draw(news);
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
};

/** @type {(name: string) => HTMLInputElement[]} */
const radios = (name) => all(`input[name=${name}]`);

const drawPlacing = setUpPlacing(page);
const drawHouseRules = setUpHouseRules(page);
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
  for (const grid of [page.mine, page.enemy]) grid.follow(game.rules);
  drawTwo();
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
  drawHouseRules();
  drawSettings();
}

function drawSettings() {
  const { game } = page;
  page.tick("level", game.level);
  page.tick("paper", game.paper);
  one("#terms").textContent = termsOf(game);
  one("#level-note").textContent = sayOf(`level-note.${game.level}`);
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

/**
 * Takes up the game as it is stored. The tab in which a shot was fired replies to it, so this one
 * waits longer, in case that tab has closed.
 * @param {unknown} saved
 */
function follow(saved) {
  page.game = restore(saved);
  firing.resume(5 * PAUSE_MS);
  draw();
}

onStored(KEY, follow);
// Back may show the page just as it was left, to whoever then holds the device.
addEventListener("pagehide", () => {
  handOver(page.game);
  draw();
});
// It will have missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  const saved = persisted && readStored(KEY);
  if (saved) follow(saved);
});
ignoreDoubleTaps(root);
// A trial write warns of blocked storage before the first move, when the warning moves nothing.
noteSaving(writeStored(`${KEY}:trial`, 0));
removeStored(`${KEY}:trial`);
firing.resume(PAUSE_MS);
draw();
setUpEmbedding();
