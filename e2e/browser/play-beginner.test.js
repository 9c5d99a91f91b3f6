// What a newcomer sees on a small phone: the goal, the mode, every message, and hints that point.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, phone, reusePage, smallPhone } from "../support/browser.js";
import { assertWordsFit } from "../support/fit.js";
import { button, cell, fillIn, keysFor, playData, press, squaresWith, tasksOf } from "../support/play.js";
import { buildSite } from "../support/site.js";

const settings = `title: Test
seed: beginner
series:
  play: { kind: battleship-sudoku, count: { easy: 2 } }
  digits: { kind: sudoku, count: { expert: 1 } }
`;
const site = buildSite({ "puzzles.yaml": settings });
const browser = await launch();
after(() => browser.close());

const open = (t, id = "play/easy-1") => reusePage(t, browser, site.onDisk(`${id}/index.html`), smallPhone);

/** The words must be on the screen, whole, and under nothing else. */
async function assertSeen(page, words) {
  const seen = await page
    .locator(".play")
    .getByText(words)
    .evaluate((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 2, y)));
    });
  assert.ok(seen, words);
}

test("the goal, the fleet's label, the mode and each message are on the screen", async (t) => {
  const page = await open(t);
  for (const words of ["Fill in the sudoku, and mark", "Fleet"]) await assertSeen(page, words);
  for (const [name, words] of [
    [5, "Select a square first"],
    ["Ship", "Marking ships. Press Ship again for digits."],
    ["Notes", "Making notes. Press Notes again for digits."],
    ["Notes", "Entering digits"],
    ["Check", "Everything so far is right"],
  ]) {
    await button(page, name).tap();
    await assertSeen(page, words);
  }
  const puzzle = playData(site, "play/easy-1");
  await fillIn(page, puzzle, keysFor({ digits: tasksOf(puzzle).digits }));
  await assertSeen(page, "The digits are done");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the guide is offered until it is skipped, and stays within reach", async (t) => {
  const page = await open(t);
  await press(page, "Skip");
  await page.goto(site.onDisk("play/easy-2/index.html"));
  assert.equal(await button(page, "Show me how").count(), 0);
  await press(page, "Guide me on this board", "Close");
  assert.equal(await page.locator(".guide, .lit").count(), 0);
  await page.goto(site.onDisk("digits/expert-1/index.html"));
  await button(page, "Show me how").waitFor();
});

test("a chain of reasons comes one at a time, each lighting its squares, with the lines numbered", async (t) => {
  const page = await open(t, "digits/expert-1");
  const puzzle = playData(site, "digits/expert-1");
  const { steps } = puzzle.traces[0];
  const chain = steps.findIndex(({ reasons }) => reasons.length > 1);
  const earlier = steps.slice(0, chain).flatMap(({ marks }) => marks);
  await fillIn(
    page,
    puzzle,
    earlier.map((mark) => [mark >> 4, mark & 15]),
  );
  assert.equal(await page.locator(".line-number:visible").count(), 0);
  await press(page, "Hint");
  assert.equal(await page.locator(".line-number:visible").count(), 18);
  const { reasons } = steps[chain];
  for (const [n, { why, on }] of reasons.entries()) {
    await press(page, n === 0 ? "Why?" : "And then?");
    assert.equal(await page.locator(".lesson p").textContent(), `Why, ${n + 1} of ${reasons.length} ${why}`);
    assert.deepEqual(new Set(await squaresWith(page, ".lit")), new Set(on));
  }
  await press(page, "Make the move");
  const [mark] = steps[chain].marks;
  assert.equal(await cell(page, mark >> 4).textContent(), `${mark & 15}`);
});

test("long words keep to their own buttons at 360 pixels", async (t) => {
  const words = `page: { notes: Notizen, ship: Schiff, miss: Wasser, erase: Radieren, undo: Rückgängig, redo: Wiederholen, check: Überprüfen, hint: Hinweis }
game:
  tool: { tools: Werkzeuge, several: Mehrfachauswahl, corner: Ecknotizen, centre: Mittelnotizen, fill-notes: Kandidaten eintragen }
`;
  const german = buildSite({ "puzzles.yaml": settings, "content/words/play.yaml": words });
  const page = await reusePage(t, browser, german.onDisk("play/easy-1/index.html"), phone);
  await press(page, "Werkzeuge");
  await assertWordsFit(page);
  await assertSeen(page, "Fill in the sudoku, and mark");
});

/** Turns the guide's pages without making its moves, and returns all that it says. */
async function readGuide(page) {
  const said = [];
  for (
    await page.locator(".guide").waitFor();
    await page.locator(".guide").isVisible();
    await press(page, "Next")
  )
    said.push(await page.locator(".guide p").textContent());
  return said.join("\n");
}

test("the guide says what the grey squares are, and that a win takes the Ship button", async (t) => {
  const page = await open(t);
  await press(page, "Show me how");
  assert.match(await readGuide(page), /grey squares are parts of ships.*To win.*Ship button/s);
});

test("the guide leads to its digit whether Digit first is on before it or during it", async (t) => {
  for (const isLater of [false, true]) {
    const page = await open(t);
    await press(page, "Tools", "Digit first", "Guide me on this board", "Next");
    const [square] = await squaresWith(page, ".target");
    await cell(page, square).tap();
    await press(page, "Next");
    if (isLater) await press(page, "Digit first");
    const [, digit, tap] = /Press (\d)(, then tap)?/.exec(await page.locator(".guide p").textContent());
    await press(page, digit);
    if (tap) await cell(page, square).tap();
    assert.equal(await cell(page, square).textContent(), digit);
    await press(page, "Close");
    assert.equal(await button(page, "Digit first").getAttribute("aria-pressed"), "true");
  }
});

test("on a finished board the guide starts it again, and a shown answer is then no secret", async (t) => {
  const page = await open(t);
  await press(page, "Solve", "Yes, solve it", "Guide me on this board", "Yes, restart");
  await page.locator(".guide").waitFor();
  for (const words of ["Two puzzles share this grid", "will not count as a win"])
    await assertSeen(page, words);
});
