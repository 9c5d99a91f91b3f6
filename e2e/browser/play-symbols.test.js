// Boards with shapes, letters, a word or pictures in the place of digits.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, phone, reusePage } from "../support/browser.js";
import {
  button,
  cell,
  contentsOf,
  hintUntil,
  playData,
  press,
  squaresWith,
  tasksOf,
  typeIn,
} from "../support/play.js";
import { buildSite } from "../support/site.js";

const animals = ["cat", "dog", "frog", "b&ee"];
const names = {
  shapes: ["circle", "triangle", "cross", "heart"],
  letters: [..."ABCD"],
  HÄNS: [..."HÄNS"],
  [JSON.stringify(animals.map((name) => `pictures/${name}.png`))]: animals,
};
const settings = (symbols) =>
  `title: Test\nseed: symbols\nseries:\n  little: { kind: sudoku, size: 4, symbols: ${symbols}, count: { easy: 1 } }\n`;

const browser = await launch({ painting: true });
after(() => browser.close());

const files = {};
const easel = await browser.newPage({ viewport: { width: 60, height: 60 } });
for (const name of animals) {
  await easel.setContent(name);
  files[`pictures/${name}.png`] = await easel.screenshot();
}

const siteWith = (symbols) => buildSite({ ...files, "puzzles.yaml": settings(symbols) });
const open = (t, site) => reusePage(t, browser, site.onDisk("little/easy-1/index.html"), phone);

for (const [symbols, named] of Object.entries(names)) {
  test(`${symbols}: the pad, the guide, squares, notes and hints use them, and progress stays in digits`, async (t) => {
    const site = siteWith(symbols);
    const page = await open(t, site);
    const puzzle = playData(site, "little/easy-1");
    const isDrawn = named[0].length > 1;
    assert.deepEqual(await page.$$eval(".pad button", (keys) => keys.map((key) => key.ariaLabel)), named);
    assert.equal(await page.locator(".pad svg").count(), isDrawn ? 4 : 0);
    const widths = await page.$$eval(".pad svg", (drawings) => drawings.map((svg) => svg.getBBox().width));
    assert.ok(
      widths.every((width) => width > 40),
      `the pad's drawings are ${widths} wide`,
    );

    await press(page, "Show me how", "Next");
    const [square] = await squaresWith(page, ".target");
    const digit = Number(puzzle.solution.digits[square]);
    await cell(page, square).tap();
    await press(page, "Next");
    assert.match(
      await page.locator(".guide p").textContent(),
      new RegExp(`Press (the )?${named[digit - 1]} `),
    );
    await press(page, "Close", "Notes", named[0], named[3], "Notes");
    assert.equal(await contentsOf(page, square), `notes ${named[0]} ${named[3]}`);
    assert.equal(
      await cell(page, square)
        .locator(isDrawn ? "svg" : "[data-note]:not([data-note=''])")
        .count(),
      2,
    );
    await press(page, named[digit - 1]);
    assert.equal(await contentsOf(page, square), named[digit - 1]);
    assert.equal(await cell(page, square).textContent(), isDrawn ? "" : named[digit - 1]);
    const record = await page.evaluate(
      (key) => JSON.parse(localStorage[`fleetpress:board:${key}`]),
      puzzle.key,
    );
    assert.equal(record.entries.split(",")[square], `${digit}`);

    await hintUntil(page, /Make the move/);
    assert.match(
      await page.locator(".lesson p").textContent(),
      new RegExp(`The (${named.join("|")}) has to go`),
    );
    await page.getByText("The keys").click();
    await page.locator(".help dl").waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /digit/i);
    await assertAccessible(page, ["light"]);
    await hintUntil(page, /Solved/);
  });
}

test("a letter's key enters it, and a command that has the same key takes Alt", async (t) => {
  const site = siteWith("HANS");
  const page = await open(t, site);
  const [{ square, right }] = tasksOf(playData(site, "little/easy-1")).digits;
  await typeIn(page, square, "Shift+H", "Shift+N");
  assert.equal(await contentsOf(page, square), "notes H N");
  for (const key of ["hans"[right - 1], right]) {
    await typeIn(page, square, "Delete", key);
    assert.equal(await contentsOf(page, square), "HANS"[right - 1]);
  }
  await page.keyboard.press("Alt+h");
  await button(page, "Why?").waitFor();
  await page.getByText("The keys").click();
  await page.getByText("Alt+H").waitFor();
});
