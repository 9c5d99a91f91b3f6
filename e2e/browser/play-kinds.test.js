// Every kind and size on a small phone: taught by its guide, and won by hand and by hints.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertNoSidewaysScroll, launch, phone, reusePage, smallPhone } from "../support/browser.js";
import {
  button,
  cell,
  contentsOf,
  playData,
  press,
  squaresWith,
  statusOf,
  tasksOf,
  typeIn,
  winByKeyboard,
} from "../support/play.js";
import { buildSite } from "../support/site.js";

const series = {
  "battleship-sudoku": "kind: battleship-sudoku",
  linked: "kind: linked",
  battleships: "kind: battleships",
  sudoku: "kind: sudoku",
  jigsaw: "kind: jigsaw",
  diagonal: "kind: diagonal",
  killer: "kind: killer",
  sandwich: "kind: sandwich",
  "sudoku-4": "kind: sudoku, size: 4",
  "sudoku-6": "kind: sudoku, size: 6",
  "battleship-sudoku-6": "kind: battleship-sudoku, size: 6",
};
const lines = Object.entries(series).map(([name, kind]) => `  ${name}: { ${kind}, count: { easy: 1 } }\n`);
const site = buildSite({ "puzzles.yaml": `title: Test\nseed: kinds\nseries:\n${lines.join("")}` });
const browser = await launch();
after(() => browser.close());

const open = (t, name) => reusePage(t, browser, site.onDisk(`${name}/easy-1/index.html`), smallPhone);
const dataOf = (name) => playData(site, `${name}/easy-1`);

/** Does what the guide's page asks, by its words and its outlines alone. */
async function obey(page, words) {
  const [, name] = /Press (\S+) (?:to write|to mark (?:ships|water)|again)/.exec(words) ?? [];
  if (name) return button(page, name).tap();
  if (!/Select it|Tap the outlined/.test(words)) return button(page, "Next").tap();
  for (const square of await squaresWith(page, ".target")) await cell(page, square).tap();
}

for (const name of Object.keys(series)) {
  test(`${name}: the guide keeps off the grid and leads to right moves; then the board is won by hand, and by hints alone`, async (t) => {
    const page = await open(t, name);
    await assertNoSidewaysScroll(page);
    await press(page, "Show me how");
    const guide = page.locator(".guide");
    await guide.waitFor();
    for (let pages = 0; await guide.isVisible(); pages++) {
      const [board, box] = [await page.locator(".table").boundingBox(), await guide.boundingBox()];
      const words = await guide.locator("p").textContent();
      assert.ok(pages < 20 && !/[{}]/.test(words), words);
      assert.ok(board.y >= 0 && board.y + board.height <= box.y && box.y + box.height <= 553, words);
      await obey(page, words);
    }
    assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "false");
    await page.keyboard.press("v");
    assert.match(await statusOf(page), /so far is right/);
    await press(page, "Restart", "Yes, restart");
    await page.locator("[data-state=new]").waitFor();
    await typeIn(page, 0);
    await winByKeyboard(page, dataOf(name));
    assert.match(await statusOf(page), /^Solved .* 0 hints/);

    await press(page, "Play again");
    await page.locator("[data-state=new]").waitFor();
    // From within the page, since hundreds of real presses would each be painted.
    await button(page, "Hint").evaluate((hint) => {
      for (let presses = 0; presses < 800 && !hint.closest(".over"); presses++) hint.click();
    });
    assert.match(await statusOf(page), /^Solved .* [1-9]\d* hints/);
  });
}

test("a small board has a pad of its own digits, and takes no others", async (t) => {
  const page = await open(t, "sudoku-4");
  const [{ square }] = tasksOf(dataOf("sudoku-4")).digits;
  assert.deepEqual(await page.locator(".pad button").allTextContents(), ["1", "2", "3", "4"]);
  await typeIn(page, square, 5, "Shift+Digit9");
  assert.equal(await contentsOf(page, square), "empty");
});

test("the squares that are lit with the selected one follow the board's units", async (t) => {
  for (const [name, square, peers] of [
    ["sudoku-6", 0, 12],
    ["diagonal", 40, 32],
  ]) {
    const page = await open(t, name);
    await cell(page, square).tap();
    assert.equal(await page.locator(".peer").count(), peers, name);
  }
});

test("a square's label speaks of its cage, sums, region or diagonal", async (t) => {
  const clues = {
    killer: /cage.*\d/i,
    sandwich: /row.*\d.*column.*\d/i,
    jigsaw: /region/i,
    diagonal: /diagonal/i,
  };
  for (const [name, clue] of Object.entries(clues))
    assert.match(
      (await cell(await open(t, name), 0).getAttribute("aria-label")).replace(/^.*?\. /, ""),
      clue,
    );
});

test("a Killer lists the sets of the selected cage on request", async (t) => {
  const page = await open(t, "killer");
  const { cages, solution } = dataOf("killer");
  const { sum, squares } = cages.find((cage) => cage.squares.length === 2);
  const set = squares
    .map((square) => solution.digits[square])
    .sort()
    .join("");
  const listed = () => page.locator(".mode").textContent();
  await cell(page, squares[0]).tap();
  assert.equal(await listed(), "");
  await press(page, "Sums");
  assert.match(await listed(), new RegExp(`^${sum} in 2 squares: .*${set}`));
  await press(page, solution.digits[squares[0]]);
  assert.equal(await listed(), `${sum} in 2 squares: ${set}.`);
});

test("a Killer's sums are clear of digits and of every sort of note, at 360 pixels", async (t) => {
  const page = await reusePage(t, browser, site.onDisk("killer/easy-1/index.html"), phone);
  const [crowded, written] = dataOf("killer").cages.filter(({ sum }) => sum > 9);
  await typeIn(page, Math.min(...written.squares), 8);
  await typeIn(page, Math.min(...crowded.squares), "n", ..."123456789", "o", ..."123456789");
  const [sums, writing] = await page.evaluate(inkOf, [".cage-sum text", ".digit, .notes i, .corners i"]);
  assert.ok(sums.length > 20 && writing.length > 10);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(
    writing.filter((box) => [...sums, ...writing].some((other) => other !== box && meet(box, other))),
    [],
  );
});

/** For each selector, the boxes round its digits, less the room that a line keeps for accents and tails. */
function inkOf(selectors) {
  const boxOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { left, right, top, height } = (element.textContent ? range : element).getBoundingClientRect();
    const em = element.matches("text")
      ? height / 1.15
      : Number.parseFloat(getComputedStyle(element).fontSize);
    const middle = top + height / 2;
    return { html: element.outerHTML, left, right, top: middle - 0.38 * em, bottom: middle + 0.38 * em };
  };
  return selectors.map((selector) => [...document.querySelectorAll(selector)].map(boxOf));
}

test("a Sandwich's squares are marked as not a 1 or 9, by touch and by key", async (t) => {
  const page = await open(t, "sandwich");
  const [first, second] = tasksOf(dataOf("sandwich")).digits;
  await button(page, "Not 1/9").tap();
  await cell(page, first.square).tap();
  await typeIn(page, second.square, "x");
  await page.reload();
  for (const { square } of [first, second]) assert.equal(await contentsOf(page, square), "not 1 or 9");
  await press(page, "Undo");
  assert.equal(await page.locator(".not-end").count(), 1);
});
