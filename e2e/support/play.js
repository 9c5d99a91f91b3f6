// A site with every kind of puzzle, and a player's hands for its pages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readPuzzle } from "../../static/js/play/rules/unpack.js";
import { pressAll } from "./input.js";
import { buildSite } from "./site.js";

/** The kinds that differ in their controls. Each is a series of its own name. */
export const kinds = ["battleship-sudoku", "linked", "battleships", "sudoku"];
export const everyKind = [...kinds, "jigsaw", "diagonal", "killer", "sandwich"];

/** `more` is further series for puzzles.yaml, and `files` what they read. */
export function buildEveryKind(count, more = "", files = {}) {
  const series = kinds.map((kind) => `  ${kind}: { kind: ${kind}, count: ${count} }\n`).join("");
  return buildSite({ "puzzles.yaml": `title: Test\nseed: play\nseries:\n${series}${more}`, ...files });
}

/** The data that a board's page gives its script. */
export function playData(site, id) {
  const page = readFileSync(join(site.public, id, "index.html"), "utf8");
  return readPuzzle(/id="?puzzle"?>(.*?)<\/script>/s.exec(page)[1]);
}

/** Boards that the tiers do not finish. The sudoku takes chains and what-ifs, and the fleet a revealed square too. */
export const beyond = {
  series: `  chains: { kind: sudoku, from: chains.txt, allow-beyond: true }
  what-ifs: { kind: battleships, from: what-ifs.jsonl, allow-beyond: true }
`,
  files: {
    "chains.txt": "....583........69.....1..4.852..3.......24....9.8.....41...926.523.6......9......",
    "what-ifs.jsonl":
      '{"kind":"battleships","fleet":[4,3,3,2,2,1,1,1],"rows":[3,0,5,1,2,2,2,2],"cols":[5,1,3,4,0,2,1,1]}',
  },
};

/** Presses Hint until the messages match. It is done within the page, since hundreds of real presses would each be painted. */
export function hintUntil(page, pattern) {
  return page.evaluate(async (wanted) => {
    const said = () => document.querySelector(".messages").textContent;
    for (let presses = 0; presses < 5000; presses++) {
      document.querySelector("[data-do=hint]").click();
      if (document.querySelector(".telling")) await new Promise((resolve) => setTimeout(resolve, 20));
      if (wanted.test(said())) return;
    }
    throw new Error(`No hint matches ${wanted}. The last says: ${said()}`);
  }, pattern);
}

/** What there is to do on a board, and what not to do. */
export function tasksOf({ width, height, digits, givens, shown, solution }) {
  const squares = [...Array(width * height).keys()];
  const unshown = solution.ships ? squares.filter((square) => (shown?.[square] ?? ".") === ".") : [];
  const open = givens ? squares.filter((square) => givens[square] === ".") : [];
  const digitOf = (square) => Number(solution.digits[square]);
  return {
    digits: open.map((square) => ({ square, right: digitOf(square), wrong: (digitOf(square) % digits) + 1 })),
    ships: unshown.filter((square) => solution.ships[square] === "#"),
    water: unshown.filter((square) => solution.ships[square] !== "#"),
  };
}

export const cell = (page, square) => page.locator(`[role=gridcell][data-square="${square}"]`);
export const button = (page, name) => page.getByRole("button", { name: `${name}`, exact: true });
export const statusOf = (page) => page.getByRole("status").textContent();
export const timeOf = (page) => page.getByRole("timer").textContent();

/** What a screen reader says is in a square, without its place and the clues that bear on it. */
export async function contentsOf(page, square) {
  return (await cell(page, square).getAttribute("aria-label")).split(": ")[1].split(". ")[0];
}

/** Selects a square without tapping it, and presses keys. */
export async function typeIn(page, square, ...keys) {
  await cell(page, square).focus();
  for (const key of keys) await page.keyboard.press(`${key}`);
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** The squares that have a class, such as "lit" or "target". */
export const squaresWith = (page, selector) =>
  page.$$eval(`[role=gridcell]${selector}`, (cells) => cells.map((cell) => Number(cell.dataset.square)));

export const drags = {
  async mouse(page, from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  },
  async finger(page, from, to) {
    const devtools = await page.context().newCDPSession(page);
    for (const [type, ...points] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    }
  },
};

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The keys that do these tasks, each as `[square, key]`. */
export const keysFor = ({ digits, ships = [] }) => [
  ...digits.map(({ square, right }) => [square, right]),
  ...ships.map((square) => [square, "s"]),
];

/** Goes through the board by the arrows, from a focus on its first square, and presses each `[square, key]`. */
function typeThrough(page, { width, height }, keys) {
  let left = keys.length;
  const presses = [];
  for (let row = 0; row < height; row++) {
    for (let n = 0; n < width; n++) {
      const here = row * width + (row % 2 ? width - 1 - n : n);
      for (const [, key] of keys.filter(([square]) => square === here)) {
        presses.push(key);
        if (--left === 0) return pressAll(page, presses);
      }
      presses.push(n === width - 1 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    }
  }
}

/** A quicker way to do `typeIn` on many squares. */
export async function fillIn(page, puzzle, keys) {
  await cell(page, 0).focus();
  await typeThrough(page, puzzle, keys);
}

/** Wins by keyboard alone, from a board that has the focus on its first square. */
export const winByKeyboard = (page, puzzle) => typeThrough(page, puzzle, keysFor(tasksOf(puzzle)));

/** Wins with `clickAll` or `tapAll` alone. Nothing may move on the page meanwhile, so places are measured once. */
export async function winByPointer(page, puzzle, pointAtAll) {
  const { digits, ships } = tasksOf(puzzle);
  const middles = (selector) =>
    page.$$eval(selector, (elements) =>
      elements
        .map((element) => element.getBoundingClientRect())
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
    );
  const [squares, pad] = [await middles("[role=gridcell]"), await middles(".pad button")];
  const points = digits.flatMap(({ square, right }) => [squares[square], pad[right - 1]]);
  if (digits.length > 0 && ships.length > 0) points.push(await middleOf(button(page, "Ship")));
  await pointAtAll(page, [...points, ...ships.map((square) => squares[square])]);
}
