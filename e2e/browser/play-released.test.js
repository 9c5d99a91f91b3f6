// A site from the first release, with its own copies of layouts/ and content/, and a visitor's storage
// as that release's script left it. Never change these fixtures: people have files like them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, openPage } from "../support/browser.js";
import { button, contentsOf, fillIn, keysFor, playData, statusOf, tasksOf, timeOf } from "../support/play.js";
import { releasedFiles, releasedStorage } from "../support/released.js";
import { buildSite, serve } from "../support/site.js";

const site = buildSite(releasedFiles);
const server = await serve({ "/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

function open(t, path) {
  const localStorage = Object.entries(releasedStorage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: server.origin, localStorage }] };
  return openPage(t, browser, `${server.origin}/${path}/index.html`, { storageState });
}

test("a build leaves the released lock as it is", () => {
  assert.equal(site.lock(), releasedFiles["puzzles.lock"]);
});

test("a half-played board opens whole, and is won", async (t) => {
  const page = await open(t, "play/easy-1");
  const contents = (...squares) => Promise.all(squares.map((square) => contentsOf(page, square)));
  assert.deepEqual(await contents(1, 6, 40), ["7, water", "8, ship", "notes 1 5 9"]);
  assert.deepEqual(await contents(38), ["2, wrong, ship, shown"]);
  assert.equal(await page.locator(".digit").count(), 21);
  assert.equal(await page.locator("[name=checking]").isChecked(), false);
  assert.match(await timeOf(page), /^3:[2-5]\d$/);
  await button(page, "Redo").click();
  assert.deepEqual(await contents(42), ["3"]);
  for (let move = 0; move < 2; move++) await button(page, "Undo").click();
  assert.deepEqual(await contents(40, 42), ["notes 1 5", "empty"]);

  const puzzle = playData(site, "play/easy-1");
  const { digits, ships } = tasksOf(puzzle);
  await fillIn(page, puzzle, keysFor({ digits: digits.slice(20), ships: ships.slice(7) }));
  assert.match(await statusOf(page), /^Solved in \d:\d\d, with 1 mistake and 1 hint\./);
});

test("a win and a shown answer are remembered", async (t) => {
  const page = await open(t, "daily/2027-01-05");
  assert.match(await statusOf(page), /^Solved in 1:40/);
  await page.goto(`${server.origin}/fleets/easy-1/index.html`);
  assert.match(await statusOf(page), /does not count as a win/);
});
