// SVG for what lies on a grid. The shapes themselves are in partials/sea-battle-shapes.html.
// Only numbers and our own names go into this markup, never words.
import { CLEAR, HIT, MISS, SUNK } from "../chart.js";
import { geometryOf } from "../geometry.js";

/** @typedef {import("../rules.js").Rules} Rules */

/** The side of a square. */
export const UNITS = 100;

/** @type {Record<number, string>} */
export const MARK_NAMES = { [HIT]: "hit", [MISS]: "miss", [SUNK]: "sunk", [CLEAR]: "clear" };

/** @type {(rules: Rules, square: number) => string} */
function at(rules, square) {
  const geometry = geometryOf(rules);
  return `translate(${geometry.columnOf(square) * UNITS} ${geometry.rowOf(square) * UNITS})`;
}

/**
 * @param {Rules} rules
 * @param {number} ship
 * @param {number} first square
 * @param {boolean} down
 * @param {string} look a class
 */
export function drawShip(rules, ship, first, down, look) {
  const transform = at(rules, first) + (down ? " rotate(90 50 50)" : "");
  return `<use href="#shape-${rules.names[ship]}" class="ship ${look}" transform="${transform}"/>`;
}

/**
 * A ship on its own, for lists.
 * @param {string} name
 * @param {number} length
 */
export function drawShipIcon(name, length) {
  const box = `0 0 ${length * UNITS} ${UNITS}`;
  return `<svg viewBox="${box}" aria-hidden="true"><use href="#shape-${name}" class="ship"/></svg>`;
}

/**
 * @param {Rules} rules
 * @param {number[]} marks
 */
export function drawMarks(rules, marks) {
  return marks.map((mark, square) => {
    const name = MARK_NAMES[mark];
    return name ? `<use href="#shape-${name}" class="${name}" transform="${at(rules, square)}"/>` : "";
  });
}

/**
 * Rings the latest shot.
 * @param {Rules} rules
 * @param {{square: number, hit: boolean}} shot
 */
export function drawRing(rules, { square, hit }) {
  const ring = '<circle cx="50" cy="50" r="40"/>';
  return `<g class="splash ${hit ? "struck" : ""}" transform="${at(rules, square)}">${ring}${ring}</g>`;
}

/**
 * Marks a square that was chosen out of turn.
 * @param {Rules} rules
 * @param {number} square
 */
export function drawRefusal(rules, square) {
  return `<circle class="barred refused" cx="50" cy="50" r="34" transform="${at(rules, square)}"/>`;
}

/**
 * The coach's chances. The best are boxed.
 * @param {Rules} rules
 * @param {number[]} chances
 */
export function drawChances(rules, chances) {
  const most = Math.max(...chances);
  return chances.map((chance, square) => {
    if (chance === 0) return "";
    const size = 'width="100" height="100"';
    const shade = `<rect ${size}/><rect class="shade" ${size} opacity="${(chance / most) ** 2}"/>`;
    const box = chance === most ? '<rect class="best" x="9" y="9" width="82" height="82" rx="8"/>' : "";
    return `<g transform="${at(rules, square)}">${shade}${box}<text x="50" y="63">${chance}</text></g>`;
  });
}
