// Both grids during and after the battle.
import { all, one } from "../dom.js";
import { drawChances, drawMarks, drawRing, drawShip, MARK_NAMES } from "./art.js";
import { chartOf, UNTRIED } from "./chart.js";
import { chancesOf } from "./coach.js";
import { scoreOf, winnerOf } from "./game.js";
import { sayOf, shipName, squareName } from "./names.js";
import { shipOn } from "./placing.js";
import { isDown } from "./rules.js";

/** @typedef {import("./game.js").Battle} Battle */
/** @typedef {import("./game.js").Side} Side */

/**
 * @param {import("./main.js").Page} page
 * @param {Battle} battle
 */
export function drawBattle({ game, mine, enemy }, battle) {
  const { player, computer } = battle;
  const isOver = winnerOf(battle) !== null;
  const chances = game.coach && !isOver ? chancesOf(chartOf(player.view)) : [];
  mine.draw("ghost", []);
  drawGrid(mine, player.fleet, computer.view, "afloat", []);
  drawGrid(enemy, computer.fleet, player.view, isOver ? "revealed" : null, chances);
  enemy.draw("soundings", drawChances(chances));
  one("#coach").setAttribute("aria-pressed", String(game.coach));
  one("#terms").textContent = sayOf(game.touching ? "terms.touching" : "terms.apart", {
    level: sayOf(`level.${game.level}`),
    count: player.view.shots.length,
  });
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Side["fleet"]} fleet the ships in these waters
 * @param {Side["view"]} view of the side that fires at them
 * @param {string | null} afloat how to draw ships not yet sunk; null keeps them out of the page
 * @param {number[]} chances
 */
function drawGrid(grid, fleet, view, afloat, chances) {
  const { marks } = chartOf(view);
  const looks = fleet.map((squares) => (view.sunk.includes(squares) ? "wreck" : afloat));
  const hulls = fleet.map((squares, ship) =>
    looks[ship] ? drawShip(ship, squares[0], isDown(squares), looks[ship]) : "",
  );
  grid.draw("hulls", hulls);
  grid.draw("marks", drawMarks(marks));
  grid.draw("latest", view.shots.slice(-1).map(drawRing));
  grid.shipList.show((ship) => (looks[ship] === "wreck" ? "sunk" : "afloat"));
  grid.label(
    (square) => {
      const ship = shipOn(fleet, square);
      const mark = MARK_NAMES[marks[square]] ?? (looks[ship] ? "" : afloat ? "water" : "untried");
      return [
        mark && sayOf(`square.${mark}`),
        looks[ship] ? shipName(ship) : "",
        chances[square] ? sayOf("square.chance", { chance: chances[square] }) : "",
      ];
    },
    (square) => !afloat && marks[square] === UNTRIED,
  );
}

/**
 * The latest turn in two sentences: the player's shot and any reply, or the last shot and who won.
 * @param {Battle} battle
 */
export function latestTurn(battle) {
  const { player, computer } = battle;
  const turn = player.view.shots.length - 1;
  if (turn < 0) return [sayOf("battle.begin"), sayOf("battle.how")];
  const shots = {
    player: report("player", player, computer, turn),
    computer: report("computer", computer, player, turn),
  };
  const winner = winnerOf(battle);
  return winner ? [shots[winner], sayOf(`${winner}.won`)] : [shots.player, shots.computer];
}

/**
 * @param {keyof Battle} name
 * @param {Side} side
 * @param {Side} other
 * @param {number} turn
 */
function report(name, { view }, { fleet }, turn) {
  const shot = view.shots[turn];
  if (!shot) return "";
  const ship = shipOn(fleet, shot.square);
  const answer = view.sunk.includes(fleet[ship]) ? "sunk" : shot.hit ? "hit" : "miss";
  return sayOf(`${name}.${answer}`, {
    square: squareName(shot.square),
    ship: shot.hit ? shipName(ship) : "",
  });
}

/**
 * Why the player may not fire at a square.
 * @param {Battle} battle
 * @param {number} square
 */
export function refusal({ player }, square) {
  const isTried = player.view.shots.some((shot) => shot.square === square);
  return sayOf(isTried ? "battle.tried" : "battle.clear", { square: squareName(square) });
}

/** @param {Battle} battle one that is over */
export function drawResult(battle) {
  const winner = winnerOf(battle);
  const count = battle.computer.fleet.length - battle.player.view.sunk.length;
  one("#verdict").textContent = sayOf(`${winner}.won`);
  one("#summary").textContent = sayOf(`${winner}.summary`, { count, shots: battle.player.view.shots.length });
  for (const side of /** @type {const} */ (["player", "computer"])) {
    const { shots, hits, accuracy } = scoreOf(battle[side].view);
    const figures = [String(shots), String(hits), sayOf("percent", { accuracy })];
    all(`#score-${side} td`).forEach((cell, column) => {
      cell.textContent = figures[column];
    });
  }
}
