// The Sea Battle page: joins the game to its views, its clock and the visitor's storage.
import { all, one, siteAddress } from "../dom.js";
import { setUpEmbedding } from "../embed.js";
import { onStored, readStored, writeStored } from "../storage.js";
import { drawBattle, drawResult, latestTurn, refusal } from "./battle-view.js";
import { canStart, newGame, reply, startBattle, takeShot, turnOf, winnerOf } from "./game.js";
import { makeGrid } from "./grid.js";
import { sayOf } from "./names.js";
import { nextStep, setUpPlacing } from "./placing-view.js";
import { pack, unpack } from "./saved.js";

/** @typedef {typeof page} Page */

/** Two sites on one host each keep their own battle. */
const KEY = `sea-battle:${new URL(siteAddress("")).pathname}`;

/** The pause after the player's shot. It outlasts a double tap, whose second half is then ignored. */
const PAUSE_MS = 600;

const usualPaper = /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4";
const root = one("#sea-battle");
let pause = 0;

const page = {
  game: unpack(readStored(KEY), newGame(usualPaper)),
  mine: makeGrid(one("#mine")),
  enemy: makeGrid(one("#enemy")),

  /** Stores and shows the game after a move. */
  changed(news = "") {
    writeStored(KEY, pack(page.game));
    draw(news);
  },

  /** @type {(name: string, value: string) => void} */
  tick(name, value) {
    /** @type {HTMLInputElement} */ (one(`[name=${name}][value=${value}]`)).checked = true;
  },

  /** @type {(name: string, choose: (value: string) => void) => void} */
  onChoice(name, choose) {
    for (const input of /** @type {HTMLInputElement[]} */ (all(`input[name=${name}]`))) {
      input.addEventListener("change", () => choose(input.value));
    }
  },
};

const drawPlacing = setUpPlacing(page);

/** @param {string[]} sentences one for each line of the live region */
function announce(sentences) {
  all("#status p").forEach((line, i) => {
    if (line.textContent !== sentences[i]) line.textContent = sentences[i];
  });
}

function draw(news = "") {
  const { game } = page;
  const { battle } = game;
  const isOver = battle && winnerOf(battle) && !pause;
  root.dataset.phase = isOver ? "over" : battle ? "battle" : "placing";
  root.classList.toggle("waiting", pause !== 0);
  if (battle) drawBattle(page, battle);
  else drawPlacing();
  if (isOver) drawResult(battle);
  if (battle) announce(latestTurn(battle));
  else announce([news || sayOf(canStart(game) ? "placing.ready" : "placing.begin"), nextStep(game)]);

  const rule = game.touching ? "touching" : "apart";
  page.tick("level", game.level);
  page.tick("touching", rule);
  page.tick("paper", game.paper);
  one("#level-note").textContent = sayOf(`level-note.${game.level}`);
  one("#sheet-rule").textContent = sayOf(`placing.${rule}`);
  one("#sheet").setAttribute("href", siteAddress(`sea-battle/sheet-${game.paper}-${rule}.pdf`));
}

/** Brings the top of the game into view, if it has been scrolled away. */
function showGame() {
  if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
}

/** @param {number} milliseconds */
function pauseThenReply(milliseconds) {
  pause = setTimeout(() => {
    pause = 0;
    reply(page.game, Math.random);
    page.changed();
    if (root.dataset.phase !== "over") return;
    one("#result").focus({ preventScroll: true });
    showGame();
  }, milliseconds);
}

/**
 * Takes up a stored game, which may have stopped before the computer's reply.
 * @param {number} wait in milliseconds
 */
function resume(wait) {
  clearTimeout(pause);
  pause = 0;
  if (page.game.battle && turnOf(page.game.battle) === "computer") pauseThenReply(wait);
  draw();
}

function backToPlacing() {
  page.game.battle = null;
  resume(0);
  page.changed(sayOf("placing.kept"));
  page.mine.focus();
  showGame();
}

page.enemy.onChoose((square, isRepeat) => {
  const { battle } = page.game;
  if (!battle || turnOf(battle) !== "player") return;
  // This grid appears where Start battle was, so a double click on that would fire the first shot.
  if (isRepeat && battle.player.view.shots.length === 0) return;
  if (!takeShot(battle, "player", square)) return announce([refusal(battle, square), sayOf("battle.other")]);
  pauseThenReply(PAUSE_MS);
  page.changed();
});
one("#start").addEventListener("click", () => {
  startBattle(page.game, Math.random);
  page.changed();
  page.enemy.focus();
  showGame();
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
  page.game = unpack(saved, newGame(usualPaper));
  resume(5 * PAUSE_MS);
});
resume(PAUSE_MS);
setUpEmbedding();
