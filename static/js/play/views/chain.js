// Draws a long hint over the board: the candidates, what has been supposed so far, and an arrow for each link.
// Its units are those of the drawing, 100 to a square.
import { make } from "../../dom.js";
import { say } from "../../words.js";
import { nameOf, peersOf, SHIP, squareOf, valueIn, WATER } from "../rules/puzzle.js";
import { cornerOf } from "./drawing.js";
import { symbolOf } from "./symbols.js";
import { setChildren } from "./update.js";

/** @import {LongStep} from "../rules/long-hints.js" */
/** @import {Mark, Puzzle} from "../rules/puzzle.js" */

/**
 * @typedef {object} Scene
 * @property {LongStep} step
 * @property {number} told how many of its reasons have been given
 * @property {Mark[]} candidates
 */

/** An arrow stops this far from the middle of a candidate, and of a ship or water mark. */
const CLEARANCE = { digit: 17, mark: 30 };
/** A link that leads to more claims than this has no arrows, which would hide them. */
const MOST_ARROWS = 4;

/** The middle of a mark within its square. A cage's sum takes the top of the square. @param {Puzzle} puzzle @param {Mark} mark */
function spotOf({ digits = 0, cages }, mark) {
  const place = valueIn(mark) - 1;
  if (place >= digits) return [50, 50];
  const across = Math.ceil(Math.sqrt(digits));
  const down = Math.ceil(digits / across);
  const [left, top, width, height] = cages ? [10, 28, 80, 66] : [5, 5, 90, 90];
  return [
    left + (((place % across) + 0.5) * width) / across,
    top + ((Math.floor(place / across) + 0.5) * height) / down,
  ];
}

/** @param {Puzzle} puzzle @param {Mark} mark */
function pointOf(puzzle, mark) {
  const [[left, top], [x, y]] = [cornerOf(puzzle, squareOf(mark)), spotOf(puzzle, mark)];
  return [left + x, top + y];
}

/** A slight curve, so that an arrow along a line does not run through its digits. @param {Puzzle} puzzle @param {Mark} from @param {Mark} to */
function arrowPath(puzzle, from, to) {
  const [[ax, ay], [bx, by]] = [pointOf(puzzle, from), pointOf(puzzle, to)];
  const length = Math.hypot(bx - ax, by - ay);
  const bend = Math.min(0.2, 45 / length);
  const [cx, cy] = [(ax + bx) / 2 + (by - ay) * bend, (ay + by) / 2 - (bx - ax) * bend];
  /** The point at some distance from an end, towards the curve's handle, or turned from there. */
  const near = (/** @type {number[]} */ [x, y], /** @type {number} */ distance, turn = 0) => {
    const angle = Math.atan2(cy - y, cx - x) + turn;
    return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)].map(Math.round);
  };
  const clear = (/** @type {Mark} */ mark) => CLEARANCE[valueIn(mark) < SHIP ? "digit" : "mark"];
  const tip = near([bx, by], clear(to));
  return `M${near([ax, ay], clear(from))}Q${cx},${cy} ${tip}M${near(tip, 16, 0.45)}L${tip}L${near(tip, 16, -0.45)}`;
}

/** Within one square the claims stand side by side, and need no arrow. @param {Puzzle} puzzle @param {LongStep["reasons"][0]} link */
function arrowsOf(puzzle, { from = [], then = [] }) {
  const pairs = from.flatMap((a) => then.map((b) => [Math.abs(a), Math.abs(b)]));
  const apart = pairs.filter(([a, b]) => squareOf(a) !== squareOf(b));
  return apart.length > MOST_ARROWS ? "" : apart.map(([a, b]) => arrowPath(puzzle, a, b)).join("");
}

/**
 * A what-if takes as read what its digits rule out. So the rest of their squares is left blank, and
 * their peers' candidates are struck through.
 * @param {Puzzle} puzzle @param {Mark[]} candidates @param {Mark[]} supposed
 * @returns {[Mark, string][]}
 */
function leftBy(puzzle, candidates, supposed) {
  const digits = supposed.filter((mark) => valueIn(mark) < SHIP);
  const isSeen = (/** @type {Mark} */ candidate) =>
    digits.some(
      (mark) =>
        valueIn(mark) === valueIn(candidate) && peersOf(puzzle, squareOf(mark)).includes(squareOf(candidate)),
    );
  return candidates
    .filter((candidate) => !digits.map(squareOf).includes(squareOf(candidate)))
    .map((candidate) => [candidate, isSeen(candidate) ? "denied" : ""]);
}

/** The classes of each mark that is drawn. @param {Puzzle} puzzle @param {Scene} scene @returns {Map<Mark, string>} */
function looksOf(puzzle, { step, told, candidates }) {
  const links = step.reasons.slice(0, told);
  const claims = links.flatMap(({ then = [] }) => then);
  // A chain begins with a denial, and has a link for each candidate that it rules out.
  const isWhatIf = claims[0] > 0;
  const looks = new Map(leftBy(puzzle, candidates, isWhatIf ? claims.filter((claim) => claim > 0) : []));
  // A contradiction claims nothing, and points to what it comes from.
  const latest = links.at(-1)?.then ?? links.at(-1)?.from ?? [];
  for (const claim of claims) {
    const age = latest.includes(claim) ? "latest" : claim === claims[0] ? "first" : "";
    looks.set(Math.abs(claim), `${claim < 0 ? "denied" : "supposed"} ${age}`);
  }
  if (told === step.reasons.length) for (const mark of step.strikes) looks.set(mark, "struck");
  return looks;
}

/** @param {Puzzle} puzzle @param {Mark} mark @param {string} look */
function makeMark(puzzle, mark, look) {
  const what = { [SHIP]: "ship", [WATER]: "water" }[valueIn(mark)] ?? "candidate";
  const element = make("span", { class: `${what} ${look}` });
  if (what === "candidate") element.append(symbolOf(puzzle, valueIn(mark)));
  const [x, y] = pointOf(puzzle, mark);
  element.style.setProperty("--left", `${x / 100}`);
  element.style.setProperty("--top", `${y / 100}`);
  return element;
}

/** @param {Puzzle} puzzle @param {Scene} scene */
function makeArrows(puzzle, { step, told }) {
  const paths = step.reasons.slice(0, told).map((link) => arrowsOf(puzzle, link));
  const holder = make("div");
  holder.innerHTML =
    `<svg viewBox="0 0 ${puzzle.width * 100} ${puzzle.height * 100}">` +
    `<path d="${paths.slice(0, -1).join("")}"/><path class="latest" d="${paths.at(-1) ?? ""}"/></svg>`;
  return holder;
}

/**
 * @param {HTMLElement} board @param {HTMLElement[]} cells @param {Puzzle} puzzle
 * @returns {(scene: Scene | null) => void}
 */
export function chainView(board, cells, puzzle) {
  const layer = make("div", { class: "chain", "aria-hidden": "true" });
  board.append(layer);
  return function draw(scene) {
    const looks = scene ? [...looksOf(puzzle, scene)] : [];
    setChildren(layer, `${scene?.told} ${looks}`, () =>
      scene ? [makeArrows(puzzle, scene), ...looks.map(([mark, look]) => makeMark(puzzle, mark, look))] : [],
    );
    cells.forEach((cell, square) => {
      const here = scene?.candidates.filter((mark) => squareOf(mark) === square) ?? [];
      const digits = here.map((mark) => nameOf(puzzle, valueIn(mark))).join(" ");
      cell.toggleAttribute("data-candidates", here.length > 0);
      if (here.length > 0) cell.setAttribute("aria-description", say("play.long.candidates", { digits }));
      else cell.removeAttribute("aria-description");
    });
  };
}
