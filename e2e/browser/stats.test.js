// For regulars: what follows a win, the page of their record, and moving it to another device.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  desktop,
  launch,
  openPage,
  phone,
} from "../support/browser.js";
import {
  button,
  cell,
  contentsOf,
  playData,
  press,
  tasksOf,
  typeIn,
  winByKeyboard,
} from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const settings = (size) => `title: Test
url: https://example.org/
seed: stats
series:
  fleets: { kind: battleships, size: 6, count: { easy: 1 } }
  wide: { kind: battleships, size: 7, count: { easy: 1 } }
  daily: { kind: sudoku, size: ${size}, start: 2027-01-04, levels: easy, ahead: 1 }
`;
const site = buildSite({ "puzzles.yaml": settings(4) }, "2027-01-05");
site.rebuild({ "puzzles.yaml": settings(6) }, "2027-01-06");
const server = await serve({ "/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const served = (path) => `${server.origin}/${path}`;

async function visitor(t, options = desktop) {
  const page = await openPage(t, browser, null, { ...options, timezoneId: "UTC" });
  await page.clock.install({ time: "2027-01-01T12:00:00Z" });
  await page.clock.pauseAt("2027-01-02T12:00:00Z");
  return page;
}

async function win(page, id, day, seconds, addressOf = site.onDisk) {
  await page.clock.setSystemTime(`${day}T12:00:00Z`);
  await page.goto(addressOf(`${id}/index.html`));
  await page.clock.fastForward(seconds * 1000);
  await cell(page, 0).focus();
  await winByKeyboard(page, playData(site, id));
}

async function recordOf(page) {
  await page.locator(".totals").waitFor();
  return page.$$eval(".totals > div, caption, tbody tr", (lines) =>
    lines.map((line) => [...line.childNodes].map((part) => part.textContent).join(" ")),
  );
}

async function merge(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Merge a file")]);
  await chooser.setFiles({ name: "progress.json", mimeType: "application/json", buffer });
}

test("a win shows the streak, leads to an unplayed daily, and is shared with no spoiler", async (t) => {
  const page = await visitor(t, { ...desktop, permissions: ["clipboard-read", "clipboard-write"] });
  await win(page, "daily/2027-01-05", "2027-01-05", 30, served);
  await win(page, "daily/2027-01-06", "2027-01-06", 75, served);
  await page.getByText("Streak: 2 dailies in a row").waitFor();
  await press(page, "Share");
  await page.getByText("Copied").waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^[^\n]*6 January 2027[^\n]*Solved in 1:15, with 0 mistakes and 0 hints\. https:\/\/example\.org\/daily\/2027-01-06\/\S*$/,
  );
  await page.getByRole("link", { name: "Play a daily that you missed" }).click();
  await page.waitForURL(/2027-01-04/);
});

test("the record has times by kind, size and level, and moves whole to another device", async (t) => {
  const page = await visitor(t, phone);
  await win(page, "daily/2027-01-04", "2027-01-04", 20);
  await win(page, "daily/2027-01-06", "2027-01-06", 60);
  await win(page, "daily/2027-01-07", "2027-01-07", 90);
  await win(page, "fleets/easy-1", "2027-01-07", 45);
  await page.locator(".result").getByRole("link", { name: "Your record" }).click();
  const record = await recordOf(page);
  assert.deepEqual(record, [
    "Boards solved 4 This site has 6 boards.",
    "Current streak 2 Daily 6×6 Sudoku Longest streak: 2",
    "Solitaire Battleships, 6×6",
    "Easy 1 of 1 0:45 0:45",
    "4×4 Sudoku",
    "Easy 2 of 3 0:20 0:40",
    "6×6 Sudoku",
    "Easy 1 of 1 1:30 1:30",
  ]);
  await assertNoSidewaysScroll(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").tap()]);
  assert.equal(download.suggestedFilename(), "puzzle-progress-2027-01-07.json");
  const file = readFileSync(await download.path());

  const other = await visitor(t);
  await other.clock.setSystemTime("2027-01-07T13:00:00Z");
  await other.goto(served("stats/index.html"));
  await merge(other, Buffer.from(`${file}`.replace('"bestSeconds":45', '"bestSeconds":15')));
  await other.getByText("That file is damaged").waitFor();
  assert.equal(await other.evaluate(() => localStorage.length), 0);
  await merge(other, file);
  await other.getByText("4 games were added").waitFor();
  assert.deepEqual(await recordOf(other), record);
  await other.clock.resume();
  await assertAccessible(other);
});

test("a merge keeps notes beside another device's digit, and brings its lessons", async (t) => {
  const id = "daily/2027-01-04";
  const [first, ...others] = tasksOf(playData(site, id)).digits;
  const [laptop, tablet] = [await openPage(t, browser), await openPage(t, browser)];
  for (const page of [laptop, tablet]) await page.goto(served(`${id}/index.html`));
  await typeIn(tablet, first.square, first.right);
  await tablet.evaluate(() =>
    localStorage.setItem(
      "fleetpress:lessons",
      '{"version":1,"lessons":{"rules.sudoku":{"passed":3,"done":true}}}',
    ),
  );
  await press(laptop, "Notes");
  for (const { square } of others) await typeIn(laptop, square, 1, 2);
  const notes = await contentsOf(laptop, others[0].square);

  for (const page of [laptop, tablet]) await page.goto(served("stats/index.html"));
  const [download] = await Promise.all([tablet.waitForEvent("download"), press(tablet, "Save to a file")]);
  await merge(laptop, readFileSync(await download.path()));
  await laptop.getByText(/Undo brings back the other copy\. 1 lesson was brought up to date/).waitFor();
  await laptop.goto(served(`${id}/index.html`));
  assert.equal(await contentsOf(laptop, others[0].square), notes);
  await press(laptop, "Undo");
  assert.equal(await contentsOf(laptop, first.square), `${first.right}`);
  await laptop.goto(served("learn/index.html"));
  await laptop.getByRole("link", { name: /Sudoku Done$/ }).waitFor();
});
