// The puzzle page as a whole: access, fit, and a publisher's own boards.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  desktop,
  launch,
  openPage,
  phone,
  reusePage,
} from "../support/browser.js";
import { tapAll } from "../support/input.js";
import {
  buildEveryKind,
  button,
  cell,
  kinds,
  playData,
  statusOf,
  tasksOf,
  typeIn,
  winByPointer,
} from "../support/play.js";

/** Ships along the top row and none elsewhere, so that the counts alone settle it. */
function plainBoard(width, height) {
  const top = [..."###.##".padEnd(width, ".")];
  const rows = [5, ...Array(height - 1).fill(0)];
  return JSON.stringify({
    kind: "battleships",
    fleet: [3, 2],
    rows,
    cols: top.map((square) => Number(square === "#")),
  });
}

const ownSeries = `  own: { kind: battleships, from: own.jsonl }
`;
const site = buildEveryKind("{ expert: 1 }", ownSeries, {
  "own.jsonl": [plainBoard(6, 6), plainBoard(15, 15), plainBoard(12, 7), plainBoard(6, 12)].join("\n"),
});
const browser = await launch();
after(() => browser.close());

const open = (t, id, device) => reusePage(t, browser, site.onDisk(`${id}/index.html`), device);

async function assertOnScreen(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${selector} ends at ${y + height}`);
}

for (const kind of kinds) {
  const id = `${kind}/expert-1`;
  const puzzle = playData(site, id);

  test(`${kind}: the board is a grid of labelled squares with one tab stop, and shares a phone's screen with its controls`, async (t) => {
    const page = await open(t, id, phone);
    const labels = await page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    assert.equal(labels.length, puzzle.width * puzzle.height);
    labels.forEach((label, square) => {
      assert.ok(
        label.startsWith(
          `Row ${Math.floor(square / puzzle.width) + 1}, column ${(square % puzzle.width) + 1}: `,
        ),
      );
      if (Number(puzzle.givens?.[square]))
        assert.ok(label.includes(`: ${puzzle.givens[square]}, given`), label);
    });
    assert.equal(await page.getByRole("grid").getByRole("row").count(), puzzle.height);
    assert.equal(await page.locator("[role=status]").count(), 1);
    const counts = [...(puzzle.rows ?? []), ...(puzzle.cols ?? [])].filter((count) => count !== null);
    assert.equal(
      await page.getByRole("button", { name: /^(Row|Column) \d+: \d+ of/ }).count(),
      counts.length,
    );

    await typeIn(page, 0, "ArrowUp", "ArrowLeft", "ArrowDown", "End", "ArrowRight", "Tab");
    assert.equal(await page.locator(".board :focus").count(), 0);
    await page.keyboard.press("Shift+Tab");
    assert.equal(await page.locator(":focus").getAttribute("data-square"), `${2 * puzzle.width - 1}`);

    await page.evaluate(() => scrollTo(0, 0));
    await assertNoSidewaysScroll(page);
    for (const part of [".board", ".tools", ...(puzzle.givens ? [".pad"] : [])])
      await assertOnScreen(page, part);
    await button(page, "Hint").tap();
    await button(page, "Why?").tap();
    for (const part of [".board", ".lesson"]) await assertOnScreen(page, part);
    await assertAccessible(page);
  });
}

test("on a phone's side, the board, its fleet, the pad and a hint share the screen", async (t) => {
  const page = await open(t, "linked/expert-1", phone);
  await page.keyboard.press("h");
  for (const viewport of [
    { width: 568, height: 320 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    await assertNoSidewaysScroll(page);
    for (const part of [".board", ".fleet", ".pad", ".lesson"]) await assertOnScreen(page, part);
  }
});

test("moves are announced, and axe finds nothing in mid-game, in a dialog, paused or at the end", async (t) => {
  const page = await open(t, "battleship-sudoku/expert-1", desktop);
  const { digits, ships, water } = tasksOf(playData(site, "battleship-sudoku/expert-1"));
  await typeIn(page, digits[0].square, digits[0].wrong);
  assert.equal(
    await page.locator(".said").textContent(),
    await cell(page, digits[0].square).getAttribute("aria-label"),
  );
  await typeIn(page, digits[1].square, "Shift+Digit3");
  await typeIn(page, ships[0], "s");
  await typeIn(page, water[0], "s", "h");
  const [board, controls] = [
    await page.locator(".board").boundingBox(),
    await page.locator(".controls").boundingBox(),
  ];
  assert.ok(controls.x > board.x + board.width, "the controls sit beside the board");
  await assertAccessible(page);
  for (const names of [["Pause"], ["Resume", "Solve"], ["Yes, solve it"]]) {
    for (const name of names) await button(page, name).click();
    await assertAccessible(page);
  }
});

test("boards from 6×6 to 15×15, and rectangles, fit a phone and can be won", async (t) => {
  for (const number of [1, 2, 3, 4]) {
    const id = `own/easy-${number}`;
    const page = await open(t, id, phone);
    await assertNoSidewaysScroll(page);
    for (const part of [".board", ".tools"]) await assertOnScreen(page, part);
    const [grid, frame] = [
      await page.getByRole("grid").boundingBox(),
      await page.locator(".board .frame").evaluate((path) => path.getBoundingClientRect().toJSON()),
    ];
    for (const side of ["x", "y", "width", "height"])
      assert.ok(Math.abs(grid[side] - frame[side]) < 1, `${id} ${side}`);
    await winByPointer(page, playData(site, id), tapAll);
    assert.match(await statusOf(page), /^Solved/);
  }
});

test("without scripts the board, its fleet and its download show, and no dead control", async (t) => {
  const page = await openPage(t, browser, site.onDisk("linked/expert-1/index.html"), {
    javaScriptEnabled: false,
  });
  for (const drawing of [".board .drawing", ".fleet .drawing"])
    assert.ok(await page.locator(drawing).isVisible());
  assert.equal(await page.locator("main").getByRole("button").count(), 0);
  const address = await page.getByRole("link", { name: "Download SVG" }).getAttribute("href");
  assert.ok(existsSync(new URL(address, page.url())));
});
