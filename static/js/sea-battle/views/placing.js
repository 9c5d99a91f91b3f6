// The viewer's grid and controls before the battle.
import { one } from "../../dom.js";
import { isFleetReady } from "../game.js";
import { choose, placeAtRandom, setTouching, shipOn, tap, turn } from "../placing.js";
import { isDown, SHIPS } from "../rules.js";
import { setUpAiming } from "./aiming.js";
import { drawShip } from "./art.js";
import { playerName, sayOf, shipInSentence, shipName, squareName } from "./names.js";
import { makeShipList } from "./ship-list.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {import("../placing.js").Outcome} Outcome */

/**
 * @param {import("../main.js").Page} page
 * @returns {() => void} draws the game as it stands
 */
export function setUpPlacing(page) {
  const grid = page.mine;
  const dock = makeShipList(one(".dock"), "button");

  /** @param {(game: Game) => Outcome} move */
  function act(move) {
    if (page.game.battle || page.game.covered) return;
    page.changed(describe(page.game, move(page.game)));
  }

  const drawPreview = setUpAiming(page, act);

  function draw() {
    const { fleet, held, down } = page.game;
    drawPreview();
    const hulls = fleet.map((squares, ship) =>
      squares ? drawShip(ship, squares[0], isDown(squares), ship === held ? "held" : "") : "",
    );
    grid.draw("hulls", hulls);
    grid.draw("marks", []);
    grid.draw("latest", []);
    const isShip = (/** @type {number} */ square) => shipOn(fleet, square) >= 0;
    grid.label(
      (square) => [isShip(square) ? shipName(shipOn(fleet, square)) : sayOf("square.water")],
      isShip,
    );
    dock.entries.forEach((button, ship) => {
      button.setAttribute("aria-pressed", String(ship === held));
    });
    dock.show((ship) => (fleet[ship] ? "placed" : "unplaced"));
    page.tick("direction", down ? "down" : "across");
    one("#start").toggleAttribute("disabled", !isFleetReady(page.game));
  }

  grid.onChoose((square) => act((game) => tap(game, square)));
  dock.entries.forEach((button, ship) => {
    button.addEventListener("click", () => act((game) => choose(game, ship)));
  });
  page.onChoice("direction", () => act(turn));
  addEventListener("keydown", (event) => {
    const isPlain =
      !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]");
    if (isPlain && isTurnKey(event)) act(turn);
  });
  one("#random").addEventListener("click", () => {
    placeAtRandom(page.game, Math.random);
    page.changed(sayOf("placing.random"));
  });
  page.onChoice("touching", (value) => {
    const count = setTouching(page.game, value === "touching");
    page.changed(count > 0 ? sayOf("placing.lifted", { count }) : sayOf(`placing.${value}`));
  });
  return draw;
}

/**
 * A keyboard with no Latin letters uses the key that lies where R would.
 * @param {KeyboardEvent} event
 */
function isTurnKey({ key, code }) {
  return key.toLowerCase() === sayOf("turn-key") || (code === "KeyR" && !/^[a-z]/i.test(key));
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function describe(game, { what, ship }) {
  const squares = game.fleet[ship] ?? [0];
  return sayOf(`placing.${what}`, {
    ship: ship < 0 ? "" : shipInSentence(ship),
    first: squareName(squares[0]),
    last: squareName(squares[squares.length - 1]),
  });
}

/**
 * Two sentences: what has happened, and what to do next.
 * @param {Game} game
 * @param {string} news the outcome of a move, if there was one
 */
export function placingNews(game, news) {
  const begin = game.forTwo
    ? sayOf("two.place", { player: playerName(game.viewer) })
    : sayOf("placing.begin");
  return [news || (isFleetReady(game) ? sayOf("placing.ready") : begin), nextStep(game)];
}

/** @param {Game} game */
function nextStep({ fleet, held, down, forTwo }) {
  if (held < 0) return sayOf(forTwo ? "two.next" : "next.start");
  const values = {
    ship: shipInSentence(held),
    length: SHIPS[held].length,
    direction: sayOf(down ? "down" : "across"),
  };
  return sayOf(fleet[held] ? "next.move" : "next.place", values);
}
