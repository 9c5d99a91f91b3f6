// One 10×10 grid: squares that can be reached and read, over a drawing in layers.
import { make, one } from "../../dom.js";
import { columnOf, rowOf, SIDE, SQUARES, step } from "../rules.js";
import { LETTERS, sayOf, squareName } from "./names.js";
import { makeShipList } from "./ship-list.js";

/** @type {Record<string, (square: number) => number>} */
const MOVES = {
  ArrowUp: (square) => step(square, -1, 0),
  ArrowDown: (square) => step(square, 1, 0),
  ArrowLeft: (square) => step(square, 0, -1),
  ArrowRight: (square) => step(square, 0, 1),
  Home: (square) => rowOf(square) * SIDE,
  End: (square) => rowOf(square) * SIDE + SIDE - 1,
  PageUp: columnOf,
  PageDown: (square) => (SIDE - 1) * SIDE + columnOf(square),
};

/** The classes of the drawing's layers: the coach's chances, ships, a preview, shots and the latest shot. */
const LAYERS = /** @type {const} */ (["soundings", "hulls", "ghost", "marks", "latest"]);

/** @typedef {ReturnType<typeof makeGrid>} Grid */

/** @param {HTMLElement} section holds partials/sea-battle-grid.html and a list of ships */
export function makeGrid(section) {
  const element = one("[role=grid]", section);
  const cells = SQUARES.map(() => make("div", { role: "gridcell", tabindex: "-1" }));
  LETTERS.forEach((letter, line) => {
    one(".letters", section).append(make("span", {}, letter));
    one(".numbers", section).append(make("span", {}, String(line + 1)));
    element.append(make("div", { role: "row" }, ...cells.slice(line * SIDE, (line + 1) * SIDE)));
  });

  /** @type {Record<string, string>} */
  const drawn = {};
  let stop = cells[0];
  stop.tabIndex = 0;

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
    if (!chooses) cells[MOVES[event.key](squareOf(stop))]?.focus();
    else if (!event.repeat) stop.click();
  });

  return {
    element,
    shipList: makeShipList(one(".tally", section), "li"),
    squareOf,
    focus: () => stop.focus({ preventScroll: true }),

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
        const label = [squareName(square), ...statesOf(square)].filter(Boolean).join(sayOf("comma"));
        if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
        cell.classList.toggle("live", isLive(square));
      });
    },
  };
}
