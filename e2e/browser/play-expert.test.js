// The expert's tools, by mouse, by touch and by keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, reusePage, smallPhone } from "../support/browser.js";
import {
  button,
  cell,
  contentsOf,
  drags,
  middleOf,
  playData,
  press,
  squaresWith,
  tasksOf,
  typeIn,
} from "../support/play.js";
import { buildSite } from "../support/site.js";

const site = buildSite({
  "puzzles.yaml":
    "title: Test\nseed: expert\nseries:\n  play: { kind: battleship-sudoku, count: { easy: 1 } }\n",
});
const browser = await launch();
after(() => browser.close());

const puzzle = playData(site, "play/easy-1");
const blanks = tasksOf(puzzle).digits.filter(({ square }) => puzzle.shown[square] === ".");
const [first, second] = blanks;
const open = (t, device) => reusePage(t, browser, site.onDisk("play/easy-1/index.html"), device);
const selected = (page) => squaresWith(page, "[aria-selected=true]");

async function drag(page, hand, from, to) {
  await drags[hand](page, await middleOf(cell(page, from)), await middleOf(cell(page, to)));
}

test("several squares are selected by a drag, Ctrl-click and Shift with the arrows", async (t) => {
  const page = await open(t);
  await drag(page, "mouse", 0, 2);
  for (const square of [1, 40]) await cell(page, square).click({ modifiers: ["Control"] });
  await page.keyboard.press("Shift+ArrowDown");
  assert.deepEqual(await selected(page), [0, 2, 40, 49]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await selected(page), [49]);
});

test("by touch, the tools are one tap away, and select, note and colour several squares", async (t) => {
  const page = await open(t, smallPhone);
  assert.equal(await button(page, "Trial").count(), 0);
  for (const name of ["Tools", "Select several"]) await button(page, name).tap();
  await drag(page, "finger", 72, 74);
  for (const { square } of [first, second]) await cell(page, square).tap();
  assert.deepEqual(await selected(page), [first.square, second.square, 72, 73, 74]);
  for (const name of ["Corner notes", 1, 2, "Centre notes", 9, "Colour", "2, blue dots"])
    await button(page, name).tap();
  await assertAccessible(page);
  await page.reload();
  for (const { square } of [first, second])
    assert.equal(await contentsOf(page, square), "notes 9, corner notes 1 2, blue dots");
  assert.ok(await button(page, "Trial").isVisible(), "the tools stay out");
});

test("every colour has a pattern of its own", async (t) => {
  const page = await open(t);
  await page.keyboard.press("k");
  for (let colour = 1; colour <= 6; colour++) await typeIn(page, colour, colour);
  const patterns = await page.$$eval("[role=gridcell]:not([data-colour='0'])", (cells) =>
    cells.map((cell) => getComputedStyle(cell).backgroundImage.replace(/rgba?\(.*?\)/g, "")),
  );
  assert.equal(new Set(patterns).size, 6);
});

test("a digit is chosen first, and then put into squares by a click or by Enter", async (t) => {
  const page = await open(t);
  const [one, other] = blanks.filter(({ right }) => right === first.right);
  await press(page, "Tools", "Digit first", first.right);
  await cell(page, one.square).click();
  await typeIn(page, other.square, "Enter");
  assert.deepEqual(await page.locator(".digit").allTextContents(), [`${first.right}`, `${first.right}`]);
});

test("keys fill in candidates, make corner notes, and try moves to keep or drop", async (t) => {
  const page = await open(t);
  const after = async (...keys) => {
    await typeIn(page, first.square, ...keys);
    return contentsOf(page, first.square);
  };
  assert.match(await after("a"), new RegExp(`^notes .*${first.right}`));
  assert.equal(await after("Control+z", "o", 4, "o"), "corner notes 4");
  assert.equal(await after("Delete", "t", "s"), "ship, on trial");
  await page.reload();
  assert.equal(await after("q"), "empty");
  assert.equal(await after("Control+z", "y"), "ship");
});
