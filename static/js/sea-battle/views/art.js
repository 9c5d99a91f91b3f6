// SVG for what lies on a grid. The shapes themselves are in partials/sea-battle-shapes.html.
// Only numbers and our own names go into this markup, never words.
import { CLEAR, HIT, MISS, SUNK } from "../chart.js";
import { columnOf, rowOf, SHIPS } from "../rules.js";

const UNITS = 100;

/** @type {Record<number, string>} */
export const MARK_NAMES = { [HIT]: "hit", [MISS]: "miss", [SUNK]: "sunk", [CLEAR]: "clear" };

/** @param {number} square */
const at = (square) => `translate(${columnOf(square) * UNITS} ${rowOf(square) * UNITS})`;

/**
 * @param {number} ship
 * @param {number} first square
 * @param {boolean} down
 * @param {string} look a class
 */
export function drawShip(ship, first, down, look) {
  const transform = at(first) + (down ? " rotate(90 50 50)" : "");
  return `<use href="#shape-${SHIPS[ship].name}" class="ship ${look}" transform="${transform}"/>`;
}

/**
 * A ship on its own, for lists.
 * @param {number} ship
 */
export function drawShipIcon(ship) {
  const box = `0 0 ${SHIPS[ship].length * UNITS} ${UNITS}`;
  return `<svg viewBox="${box}" aria-hidden="true">${drawShip(ship, 0, false, "")}</svg>`;
}

/** @param {number[]} marks */
export function drawMarks(marks) {
  return marks.map((mark, square) => {
    const name = MARK_NAMES[mark];
    return name ? `<use href="#shape-${name}" class="${name}" transform="${at(square)}"/>` : "";
  });
}

/**
 * Rings the latest shot.
 * @param {{square: number, hit: boolean}} shot
 */
export function drawRing({ square, hit }) {
  const ring = '<circle cx="50" cy="50" r="40"/>';
  return `<g class="splash ${hit ? "struck" : ""}" transform="${at(square)}">${ring}${ring}</g>`;
}

/**
 * Marks a square that was chosen out of turn.
 * @param {number} square
 */
export function drawRefusal(square) {
  return `<circle class="barred refused" cx="50" cy="50" r="34" transform="${at(square)}"/>`;
}

/**
 * The coach's chances. The best are boxed.
 * @param {number[]} chances
 */
export function drawChances(chances) {
  const most = Math.max(...chances);
  return chances.map((chance, square) => {
    if (chance === 0) return "";
    const size = 'width="100" height="100"';
    const shade = `<rect ${size}/><rect class="shade" ${size} opacity="${(chance / most) ** 2}"/>`;
    const box = chance === most ? '<rect class="best" x="9" y="9" width="82" height="82" rx="8"/>' : "";
    return `<g transform="${at(square)}">${shade}${box}<text x="50" y="63">${chance}</text></g>`;
  });
}
