// The viewer's grid and controls before the battle.
import { one } from "../../dom.js";
import { isFleetReady } from "../game.js";
import { isDown } from "../geometry.js";
import { choose, hasRoom, placeAtRandom, shipOn, tap, turn } from "../placing.js";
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
  let dock = makeDock();

  /** @param {(game: Game) => Outcome} move */
  function act(move) {
    if (page.game.battle || page.game.covered) return;
    page.changed(describe(page.game, move(page.game)));
  }

  function makeDock() {
    const { rules } = page.game;
    const list = makeShipList(one(".dock"), "button", rules);
    for (const { element, ships } of list.entries) {
      element.addEventListener("click", () => act((game) => choose(game, ships)));
    }
    return { ...list, fleetName: rules.fleetName };
  }

  const drawPreview = setUpAiming(page, act);

  function draw() {
    const { fleet, held, down, rules } = page.game;
    if (dock.fleetName !== rules.fleetName) dock = makeDock();
    drawPreview();
    const hulls = fleet.map((squares, ship) =>
      squares ? drawShip(rules, ship, squares[0], isDown(squares), ship === held ? "held" : "") : "",
    );
    grid.draw("hulls", hulls);
    grid.draw("marks", []);
    grid.draw("latest", []);
    const isShip = (/** @type {number} */ square) => shipOn(fleet, square) >= 0;
    grid.label(
      (square) => [isShip(square) ? shipName(rules, shipOn(fleet, square)) : sayOf("square.water")],
      isShip,
    );
    for (const { element, ships } of dock.entries)
      element.setAttribute("aria-pressed", String(ships.includes(held)));
    dock.show((ship) => fleet[ship] !== null);
    page.tick("direction", down ? "down" : "across");
    one("#start").toggleAttribute("disabled", !isFleetReady(page.game));
  }

  grid.onChoose((square) => act((game) => tap(game, square)));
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
    ship: ship < 0 ? "" : shipInSentence(game.rules, ship),
    count: squares.length,
    first: squareName(game.rules, squares[0]),
    last: squareName(game.rules, squares[squares.length - 1]),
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
    : sayOf("placing.begin", { number: sayOf(`ships-in.${game.rules.fleetName}`) });
  return [news || (isFleetReady(game) ? sayOf("placing.ready") : begin), nextStep(game)];
}

/** @param {Game} game */
function nextStep(game) {
  const { fleet, held, down, forTwo, rules } = game;
  if (held < 0) return sayOf(forTwo ? "two.next" : "next.start");
  const values = {
    ship: shipInSentence(rules, held),
    length: rules.fleet[held],
    count: rules.fleet[held],
    direction: sayOf(down ? "down" : "across"),
  };
  if (fleet[held]) return sayOf("next.move", values);
  return sayOf(hasRoom(game) ? "next.place" : "next.no-room", values);
}
