// The course, taken as a beginner would: by touch, by keyboard and without a connection.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch, openPage, phone, reusePage, weigh } from "../support/browser.js";
import { assertWordsFit } from "../support/fit.js";
import { isPassed, lessonPath, positionsOf, tapMark, verdictOf } from "../support/learn.js";
import { keptAll, startVisit } from "../support/offline.js";
import { cell, contentsOf, press, typeIn } from "../support/play.js";
import { buildSite, repository, serve } from "../support/site.js";

const settings = `title: Test
seed: learn
series:
  play: { kind: battleship-sudoku, count: { easy: 1, hard: 1 } }
  little: { kind: sudoku, size: 4, count: { easy: 1 } }
`;
const site = buildSite({ "puzzles.yaml": settings });
const browser = await launch();
after(() => browser.close());

const positionAddress = (id, number) => `${site.onDisk(lessonPath(id))}?position=${number}`;
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

async function makeMarks(page, marks) {
  await cell(page, 0).waitFor();
  for (const mark of marks) if (!(await isPassed(page))) await tapMark(page, mark);
}

test("a beginner takes the first lesson on a phone, and the course remembers it", async (t) => {
  const page = await reusePage(t, browser, site.onDisk("learn/index.html"), phone);
  await follow(page, "Start the course");
  await assertAccessible(page);
  await follow(page, "Try it yourself");
  for (const [n, { puzzle }] of positionsOf(site, "rules.battleship-sudoku").entries()) {
    if (n > 0) await follow(page, "Next position");
    await makeMarks(
      page,
      puzzle.traces.flatMap(({ steps }) => steps.flatMap(({ marks }) => marks)),
    );
  }
  assert.equal((await verdictOf(page)).trim(), "The board is finished. This lesson is done.");
  await follow(page, "All lessons");
  await page.getByRole("link", { name: "Battleship Sudoku Done" }).waitFor();
  assert.match(await page.locator(".actions").textContent(), /Go on with: .*Sudoku\s*1 of \d+ lessons done/);
  await assertAccessible(page);
  assert.deepEqual(await storedKeys(page), ["fleetpress:lessons"]);
});

test("by keyboard, a wrong digit is taken back and the right one leads on", async (t) => {
  const [{ answer }] = positionsOf(site, "digits.pointing");
  const [square, digit] = [answer.marks[0] >> 4, answer.marks[0] & 15];
  const page = await reusePage(t, browser, positionAddress("digits.pointing", 1));
  const notes = await contentsOf(page, square);
  assert.match(notes, /notes/);
  await typeIn(page, square, (digit % 9) + 1);
  assert.match(await verdictOf(page), /^That does not follow: the \d cannot go in that square\. Look in/);
  assert.equal(await contentsOf(page, square), notes);
  await assertAccessible(page);
  await typeIn(page, square, digit);
  assert.ok((await verdictOf(page)).startsWith(`Yes, that follows. ${answer.reasons[0].why}`));
  await page.locator(".ways-on a:focus").waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: /2 of 3/ }).waitFor();
  await follow(page, "The idea");
  await follow(page, "Go on practising");
  assert.match(page.url(), /position=2$/);
});

test("the hints lead through a position", async (t) => {
  const page = await reusePage(t, browser, positionAddress("fleet.count-filled", 2), phone);
  await press(page, "Hint");
  assert.equal(await page.locator(".technique").textContent(), "Just enough room");
  while (!(await isPassed(page))) await page.locator(".lesson [data-do=hint]").tap();
  assert.match(await verdictOf(page), /^Yes, that follows\./);
  // The position before it is not passed, so it does not count.
  assert.deepEqual(await storedKeys(page), []);
});

test("a hint's link leads to its lesson, and Back to the board", async (t) => {
  const page = await reusePage(t, browser, site.onDisk("little/easy-1/index.html"));
  await press(page, "Hint");
  await follow(page, "Hidden single");
  await page.waitForURL(site.onDisk(lessonPath("digits.hidden-single")));
  await page.goBack();
  assert.equal(page.url(), site.onDisk("little/easy-1/index.html"));
});

test("after one visit, a lesson works without a connection", async (t) => {
  const { page, go, goOffline } = await startVisit(t, browser, { "/": site.public });
  await go("/index.html");
  await keptAll(page, `/${lessonPath("digits.hidden-single")}`);
  await goOffline();
  await go("/learn/index.html#digits.hidden-single");
  await follow(page, "Try it yourself");
  const [mark] = positionsOf(site, "digits.hidden-single")[0].answer.marks;
  await typeIn(page, mark >> 4, mark & 15);
  assert.ok(await isPassed(page));
});

test("a lesson, with its figure and three boards, weighs under 45 KB", async (t) => {
  const host = await serve({ "/": site.public });
  t.after(() => host.close());
  const address = `${host.origin}/${lessonPath("fleet.only-place")}?position=1`;
  const { bytes } = await weigh(await openPage(t, browser), address);
  assert.ok(bytes <= 45_000, `${bytes} bytes`);
});

for (const language of ["de", "es", "fr"]) {
  test(`the course fits a phone in ${language}`, async (t) => {
    const other = site.copy();
    other.rebuild({ "puzzles.yaml": `language: ${language}\n${settings}` });
    const page = await reusePage(t, browser, other.onDisk("learn/index.html"), phone);
    await assertWordsFit(page);
    await page.goto(other.onDisk(lessonPath("fleet.count-met")));
    await assertWordsFit(page);
    await page.locator("#practise").click();
    await cell(page, 0).waitFor();
    await assertWordsFit(page);
    await makeMarks(page, positionsOf(other, "fleet.count-met")[0].answer.marks);
    await assertWordsFit(page);
    assert.doesNotMatch(await page.locator("main").innerText(), /learn\.|[{}]|follows/);
  });
}

test("a site with a board beyond the tiers teaches its chains, drawn link by link", async (t) => {
  const kept = readFileSync(join(repository, "generator/internal/learn/kept.jsonl"), "utf8").split("\n");
  const board = (id) => kept.find((line) => line.startsWith(`{"id":"${id}"`));
  const hard = buildSite({
    "digits.json": board("digits.chain"),
    "ships.json": board("fleet.what-if"),
    "puzzles.yaml": `sea-battle: false
series:
  digits: { kind: sudoku, from: digits.json, allow-beyond: true }
  ships: { kind: battleships, from: ships.json, allow-beyond: true }`,
  });
  for (const id of ["digits.chain", "fleet.what-if"]) {
    const page = await reusePage(t, browser, `${hard.onDisk(lessonPath(id))}?position=1`, phone);
    const next = () => page.locator(".lesson [data-do=hint]").tap();
    await press(page, "Hint");
    await next();
    await next();
    assert.ok((await page.locator(".chain :is(.supposed, .denied)").count()) >= 2);
    await assertAccessible(page);
    while (!(await isPassed(page))) await next();
    assert.match(await verdictOf(page), /^Yes, that follows\. Suppose/);
  }
});
