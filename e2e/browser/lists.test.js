// The lists of booklets and of boards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch, openPage } from "../support/browser.js";
import { buildSite } from "../support/site.js";

const site = buildSite(
  {
    "puzzles.yaml": `title: Quay Puzzles
url: https://example.org/
seed: lists
sea-battle: false
series:
  class: { kind: sudoku, size: 4, start: 2026-12-07, levels: { mon: easy }, ahead: 70 }
  play: { kind: sudoku, size: 6, count: { easy: 101 } }
books:
  open: { series: class, every: week, title: Quay weekly }
  sheet: { series: class, every: week, title: "Sheet of {date}", worksheet: true, solutions: previous }
  bumper: { series: play, last: 2, title: The Bumper Book }
`,
  },
  "2026-12-15",
);
const browser = await launch();
after(() => browser.close());

async function visit(t, path, day) {
  const page = await openPage(t, browser, null);
  await page.clock.setFixedTime(`${day}T12:00:00Z`);
  await page.goto(site.onDisk(path));
  await page.locator(".later-issues").first().waitFor({ state: "attached" });
  return page;
}

const weeksIn = (page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map(({ href }) => href.slice(-9, -4)).join(" "));
const read = (path) => readFileSync(join(site.public, path), "utf8");

test("booklets lead with the visitor's week, and one with answers waits for its own", async (t) => {
  for (const [day, open, sheet, years] of [
    ["2026-12-13", "12-07 12-14", "12-07", []],
    ["2026-12-20", "12-14 12-21 12-07", "12-14 12-07", []],
    ["2027-01-18", "01-18 01-25 01-11 01-04 12-28 12-21", "01-18 01-11 01-04 12-28 12-21", ["2027", "2026"]],
  ]) {
    const page = await visit(t, "books/index.html", day);
    assert.equal(await weeksIn(page, "[data-book=open] .button:visible"), open, day);
    assert.equal(await weeksIn(page, "a[href*='/sheet/'][href$=pdf]"), sheet, day);
    assert.deepEqual(await page.locator("[data-book=open] .pager a:visible").allTextContents(), years, day);
    assert.match(await page.locator(".issue").first().innerText(), /^This week\s+Quay weekly · Week of \d/i);
  }
});

test("later weeks and earlier years are one tap away", async (t) => {
  const page = await visit(t, "books/index.html", "2027-01-18");
  await page.locator("[data-book=open] summary").click();
  assert.equal(await weeksIn(page, "details .button:visible"), "02-01 02-08 02-15 02-22");
  await assertAccessible(page);
  await page.locator("[data-book=sheet]").getByRole("link", { name: "2027", exact: true }).click();
  await page.getByText("Sheet of 4 January 2027", { exact: true }).waitFor();
  assert.equal(await weeksIn(page, ".issue .button"), "01-11 01-04");
});

test("the built page and the feed name no sheet that is still to come, and date each booklet", () => {
  for (const path of ["books/index.html", "feed.xml", "finder.js", "sitemap.xml"]) {
    assert.doesNotMatch(read(path), /sheet\/(2026-12-2|2027)[-\d]*\.pdf/, path);
  }
  assert.match(read("feed.xml"), /<title>Quay weekly · Week of 14 December 2026</);
  assert.match(read("feed.xml"), /<title>Sheet of 14 December 2026</);
});

test("the finder has books and booklets, but no sheet before its week", async (t) => {
  const page = await visit(t, "books/index.html", "2026-12-22");
  await page.keyboard.press("/");
  await page.getByRole("combobox").fill("bumper");
  await page.locator("[role=option][href$='books/bumper.pdf']").waitFor();
  await page.getByRole("combobox").fill("sheet of");
  assert.equal(await weeksIn(page, "[role=option][href$=pdf]"), "12-21 12-14 12-07");
});

test("a level that fills several pages is counted whole on each", async (t) => {
  const page = await openPage(t, browser, site.onDisk("play/index.html"));
  await page.getByText("101 boards").waitFor();
  const key = await page.locator(".tile").first().getAttribute("data-key");
  const won = JSON.stringify({ version: 1, bestSeconds: 60, solvedOn: "2026-12-15" });
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [`fleetpress:board:${key}`, won]);
  await page.getByRole("link", { name: "101–101" }).click();
  await page.getByText("1 of 101 solved").waitFor();
});
