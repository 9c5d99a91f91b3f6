// Both grids during and after the battle, as the viewer may see them.
import { all, one } from "../../dom.js";
import { chartOf, UNTRIED } from "../chart.js";
import { chancesOf } from "../computer/coach.js";
import { scoreOf, turnOf, winnerOf } from "../game.js";
import { isDown } from "../geometry.js";
import { shipOn } from "../placing.js";
import { drawChances, drawMarks, drawRing, drawShip, MARK_NAMES } from "./art.js";
import { playerName, sayOf, shipName } from "./names.js";
import { summary, verdict } from "./reports.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {import("../game.js").Battle} Battle */
/** @typedef {import("../game.js").Side} Side */

/**
 * @param {import("../main.js").Page} page
 * @param {Battle} battle
 */
export function drawBattle({ game, mine, enemy }, battle) {
  const [own, other] = [battle.sides[game.viewer], battle.sides[1 - game.viewer]];
  const isOver = winnerOf(battle) !== null;
  const chances = game.coach && !isOver ? advice(own.view) : [];
  drawGrid(mine, game.rules, own.fleet, other.view, "afloat", []);
  drawGrid(enemy, game.rules, other.fleet, own.view, isOver ? "revealed" : null, chances);
  enemy.draw("soundings", drawChances(game.rules, chances));
  enemy.element.classList.toggle("idle", turnOf(battle) !== game.viewer);
  one("#coach").setAttribute("aria-pressed", String(game.coach));
}

/**
 * Who is playing, by which rule, and for how long.
 * @param {Game} game
 */
export function termsOf({ battle, forTwo, level, rules, viewer }) {
  return sayOf(rules.touching ? "terms.touching" : "terms.apart", {
    level: forTwo ? playerName(viewer) : sayOf(`level.${level}`),
    count: battle?.sides[viewer].view.shots.length ?? 0,
  });
}

let advised = { view: "", chances: [0] };

/**
 * The coach can take a tenth of a second, and a turn is drawn more than once.
 * @param {Side["view"]} view
 */
function advice(view) {
  const text = JSON.stringify(view);
  if (advised.view !== text) advised = { view: text, chances: chancesOf(chartOf(view)) };
  return advised.chances;
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Game["rules"]} rules
 * @param {Side["fleet"]} fleet the ships in these waters
 * @param {Side["view"]} view of the side that fires at them
 * @param {string | null} afloat how to draw ships not yet sunk; null keeps them out of the page
 * @param {number[]} chances
 */
function drawGrid(grid, rules, fleet, view, afloat, chances) {
  const { marks } = chartOf(view);
  const looks = fleet.map((squares) => (view.sunk.includes(squares) ? "wreck" : afloat));
  const hulls = fleet.map((squares, ship) =>
    looks[ship] ? drawShip(rules, ship, squares[0], isDown(squares), looks[ship]) : "",
  );
  grid.draw("hulls", hulls);
  grid.draw("ghost", []);
  grid.draw("marks", drawMarks(rules, marks));
  grid.draw(
    "latest",
    view.shots.slice(-1).map((shot) => drawRing(rules, shot)),
  );
  grid.tally((ship) => looks[ship] === "wreck");
  grid.label(
    (square) => {
      const ship = shipOn(fleet, square);
      const mark = MARK_NAMES[marks[square]] ?? (looks[ship] ? "" : afloat ? "water" : "untried");
      return [
        mark && sayOf(`square.${mark}`),
        looks[ship] ? shipName(rules, ship) : "",
        chances[square] ? sayOf("square.chance", { chance: chances[square] }) : "",
      ];
    },
    (square) => !afloat && marks[square] === UNTRIED,
  );
}

/**
 * @param {Game} game
 * @param {Battle} battle
 * @param {number} winner
 */
export function drawResult(game, battle, winner) {
  one("#verdict").textContent = verdict(game, winner);
  one("#summary").textContent = summary(game, battle, winner);
  ["#score-player", "#score-computer"].forEach((row, side) => {
    const { shots, hits, accuracy } = scoreOf(battle.sides[side].view);
    const figures = [String(shots), String(hits), sayOf("percent", { accuracy })];
    all(`${row} td`).forEach((cell, column) => {
      cell.textContent = figures[column];
    });
  });
}
