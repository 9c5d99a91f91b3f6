// One grid: squares that can be reached and read, over a drawing in layers.
import { make, one } from "../../dom.js";
import { geometryOf } from "../geometry.js";
import { UNITS } from "./art.js";
import { LETTERS, sayOf, squareName } from "./names.js";
import { makeShipList } from "./ship-list.js";

/** @typedef {import("../rules.js").Rules} Rules */

/** @type {Record<string, (geometry: import("../geometry.js").Geometry, square: number) => number>} */
const MOVES = {
  ArrowUp: (geometry, square) => geometry.step(square, -1, 0),
  ArrowDown: (geometry, square) => geometry.step(square, 1, 0),
  ArrowLeft: (geometry, square) => geometry.step(square, 0, -1),
  ArrowRight: (geometry, square) => geometry.step(square, 0, 1),
  Home: (geometry, square) => geometry.rowOf(square) * geometry.size,
  End: (geometry, square) => (geometry.rowOf(square) + 1) * geometry.size - 1,
  PageUp: (geometry, square) => geometry.columnOf(square),
  PageDown: (geometry, square) => (geometry.size - 1) * geometry.size + geometry.columnOf(square),
};

/** The classes of the drawing's layers: the coach's chances, ships, a preview, shots and the latest shot. */
const LAYERS = /** @type {const} */ (["soundings", "hulls", "ghost", "marks", "latest"]);

/** @typedef {ReturnType<typeof makeGrid>} Grid */

/**
 * Fills a section with the squares, lines, names and tally that the rules call for.
 * @param {HTMLElement} section
 * @param {Rules} rules
 */
function layOut(section, rules) {
  const { size, squares } = geometryOf(rules);
  const cells = squares.map((square) => make("div", { role: "gridcell", tabindex: square ? "-1" : "0" }));
  /** @type {(selector: string, makeOne: (line: number) => Node) => void} */
  const fill = (selector, makeOne) =>
    one(selector, section).replaceChildren(...squares.slice(0, size).map(makeOne));
  fill(".letters", (line) => make("span", {}, LETTERS[line]));
  fill(".numbers", (line) => make("span", {}, String(line + 1)));
  fill("[role=grid]", (line) => make("div", { role: "row" }, ...cells.slice(line * size, (line + 1) * size)));
  const side = size * UNITS;
  section.style.setProperty("--size", String(size));
  one(".water svg", section).setAttribute("viewBox", `0 0 ${side} ${side}`);
  one(".lines", section).setAttribute("d", `M0 ${side / 2}h${side}M${side / 2} 0v${side}`);
  return { rules, cells, tally: makeShipList(one(".tally", section), "li", rules) };
}

/**
 * @param {HTMLElement} section holds partials/sea-battle-grid.html
 * @param {Rules} firstRules
 */
export function makeGrid(section, firstRules) {
  const element = one("[role=grid]", section);
  let { rules, cells, tally } = layOut(section, firstRules);
  /** @type {Record<string, string>} */
  const drawn = {};
  let stop = cells[0];

  /** The square that an element is, or -1. */
  const squareOf = (/** @type {unknown} */ target) => cells.indexOf(/** @type {HTMLDivElement} */ (target));

  /** @param {HTMLDivElement} cell becomes the grid's one tab stop */
  function stopAt(cell) {
    stop.tabIndex = -1;
    stop = cell;
    stop.tabIndex = 0;
  }

  element.addEventListener("focusin", ({ target }) => stopAt(cells[squareOf(target)] ?? stop));
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const chooses = event.key === "Enter" || event.key === " ";
    if (!chooses && !MOVES[event.key]) return;
    event.preventDefault();
    if (!chooses) cells[MOVES[event.key](geometryOf(rules), squareOf(stop))]?.focus();
    else if (!event.repeat) stop.click();
  });

  return {
    element,
    squareOf,
    focus: () => stop.focus({ preventScroll: true }),

    /** @param {(ship: number) => boolean} isSunk */
    tally: (isSunk) => tally.show(isSunk),

    /** @param {Rules} next */
    follow(next) {
      if (next.fleetName === rules.fleetName) return;
      ({ rules, cells, tally } = layOut(section, next));
      stop = cells[0];
    },

    /** Forgets all that was shown, down to the last square visited, which may be a ship's. */
    clear() {
      for (const layer of LAYERS) this.draw(layer, []);
      this.label(
        () => [],
        () => false,
      );
      stopAt(cells[0]);
    },

    /** @param {(square: number, isRepeat: boolean) => void} choose called on a click, a tap, Enter or Space */
    onChoose(choose) {
      element.addEventListener("click", ({ target, detail }) => {
        if (squareOf(target) >= 0) choose(squareOf(target), detail > 1);
      });
    },

    /**
     * Redraws a layer only when it has changed, so that its animation does not start again.
     * @param {typeof LAYERS[number]} layer
     * @param {string[]} shapes
     */
    draw(layer, shapes) {
      const markup = shapes.join("");
      if (drawn[layer] !== markup) one(`.${layer}`, section).innerHTML = markup;
      drawn[layer] = markup;
    },

    /**
     * @param {(square: number) => string[]} statesOf what to say of a square after its name
     * @param {(square: number) => boolean} isLive whether a square shows that it can be acted on
     */
    label(statesOf, isLive) {
      cells.forEach((cell, square) => {
        const label = [squareName(rules, square), ...statesOf(square)].filter(Boolean).join(sayOf("comma"));
        if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
        cell.classList.toggle("live", isLive(square));
      });
    },
  };
}
