import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { shortHash } from "../../static/js/worker/hash.js";
import { launch } from "../support/browser.js";
import { buildHarbour, settings } from "../support/harbour.js";
import { controlledFrom, heading, keptAll, startVisit, until } from "../support/offline.js";
import { cell, contentsOf, playData, tasksOf, typeIn, winByKeyboard } from "../support/play.js";
import { buildSite, fleetpress } from "../support/site.js";

const site = buildHarbour();
const browser = await launch();
after(() => browser.close());

const start = (t, mounts) => startVisit(t, browser, mounts);

test("the worker's hashes are the build's, so an unchanged file is not fetched again", () => {
  const { files } = JSON.parse(readFileSync(join(site.public, "offline.json"), "utf8"));
  assert.ok(Object.hasOwn(files, "play/easy-1/index.html"));
  for (const [path, hash] of Object.entries(files))
    assert.equal(shortHash(readFileSync(join(site.public, path))), hash, path);
});

test("the browser offers to install the site", async (t) => {
  const whole = await launch({ whole: true });
  const { page, go } = await startVisit(t, whole, { "/puzzles/": site.public });
  t.after(() => whole.close());
  await go("/puzzles/play/easy-5/index.html");
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("after one visit the rules, Sea Battle and the next boards work with no network", async (t) => {
  const { page, go, goOffline } = await start(t, { "/puzzles/": site.public });
  await go("/puzzles/play/easy-5/index.html");
  await keptAll(page, ...[5, 6, 7, 8].map((n) => `/puzzles/play/easy-${n}/index.html`));
  await goOffline();

  for (const id of ["play/easy-5", "play/easy-6", "play/easy-1", "play/medium-1", "daily/2027-01-09"]) {
    await go(`/puzzles/${id}/index.html`);
    const [{ square, right }] = tasksOf(playData(site, id)).digits;
    await typeIn(page, square, right);
    assert.equal((await contentsOf(page, square))[0], `${right}`, id);
  }
  await go("/puzzles/sea-battle/");
  assert.ok((await page.getByRole("gridcell").count()) >= 100);
  await go("/puzzles/");
  await page.keyboard.press("/");
  await page.keyboard.type("how to play");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/rules/index.html");
  await go("/puzzles/daily/2026-12-01/index.html");
  assert.equal(await heading(page), "No connection");
});

test("a button saves a whole series, and shows its progress", async (t) => {
  const { page, go, goOffline } = await start(t, { "/puzzles/": site.public });
  await go("/puzzles/daily/index.html");
  await page.evaluate(() => {
    window.said = [];
    const status = document.querySelector("[role=status]");
    new MutationObserver(() => window.said.push(status.textContent)).observe(status, { childList: true });
  });
  await page.getByRole("button", { name: "Save for offline play" }).click();
  await page.getByText("All 56 boards are saved").waitFor();
  await controlledFrom(page, "/puzzles/");
  assert.ok((await page.evaluate(() => window.said)).includes("Saving: 20 of 56"));
  await goOffline();
  await go("/puzzles/daily/2026-12-01/index.html");
  assert.match(await heading(page), /1 December 2026/);
  await go("/puzzles/daily/2026-11/index.html");
  assert.match(await heading(page), /November 2026/);
});

test("after a deployment a returning visitor gets the new site, online and off, and keeps their progress", async (t) => {
  const changing = site.copy();
  const { page, go, goOffline } = await start(t, { "/puzzles/": changing.public });
  await go("/puzzles/play/easy-9/index.html");
  await keptAll(page, "/puzzles/play/easy-9/index.html");
  await go("/puzzles/play/easy-1/index.html");
  const [{ square, right }] = tasksOf(playData(changing, "play/easy-1")).digits;
  await typeIn(page, square, right);
  const oldStyle = await page
    .locator("link[rel=stylesheet]")
    .last()
    .evaluate((link) => link.href);
  const worker = () => readFileSync(join(changing.public, "sw.js"), "utf8");
  const oldWorker = worker();

  fleetpress("redeal", "play/easy-9", "--site", changing.folder);
  changing.rebuild({
    "puzzles.yaml": settings.replace("Harbour Puzzles", "Quay Puzzles"),
    "static/css/play-print.css": "h1 { color: rgb(1, 2, 3); }",
  });
  assert.equal(worker(), oldWorker, "a request may hang while one worker hands over to the next");
  const assertNew = async (id) => {
    await go(`/puzzles/${id}/index.html`);
    assert.match(await page.title(), /Quay Puzzles/);
    assert.equal(await page.locator("h1").evaluate((h1) => getComputedStyle(h1).color), "rgb(1, 2, 3)");
    assert.equal(JSON.parse(await page.locator("#puzzle").textContent()).key, playData(changing, id).key);
  };
  await assertNew("play/easy-1");
  await until(page, async (address) => !(await caches.match(address)), oldStyle);

  await goOffline();
  await assertNew("play/easy-9");
  await assertNew("play/easy-1");
  assert.equal((await contentsOf(page, square))[0], `${right}`);
});

test("two sites under one host keep apart, even when one lies inside the other", async (t) => {
  const inner = buildSite({
    "puzzles.yaml": "title: Inner\nseed: inner\nseries:\n  play: { kind: sudoku, count: { easy: 1 } }\n",
  });
  const { page, go, goOffline } = await start(t, { "/inner/": inner.public, "/": site.public });
  await go("/index.html");
  await controlledFrom(page, "/");
  await go("/inner/index.html");
  assert.equal(await heading(page), "Inner");
  await controlledFrom(page, "/inner/");
  await goOffline();
  await go("/play/easy-1/index.html");
  assert.match(await page.title(), /Harbour Puzzles$/);
  await go("/inner/play/easy-1/index.html");
  assert.match(await page.title(), /Inner$/);
});

test("today's daily is kept by the visitor's date, however old the build is, and counts in their record", async (t) => {
  const series = "daily: { kind: sudoku, size: 4, start: 2027-01-04, levels: easy, ahead: 70 }";
  const ahead = buildSite({ "puzzles.yaml": `seed: ahead\nsea-battle: false\nseries:\n  ${series}\n` });
  const { page, go, goOffline } = await start(t, { "/": ahead.public });
  await page.clock.setFixedTime("2027-03-01T12:00");
  await go("/rules/");
  await keptAll(page, "/daily/2027-03-01/index.html", "/daily/2027-03-15/index.html");
  await goOffline();
  await go("/daily/today/");
  await page.waitForURL("**/2027-03-01/index.html");
  assert.match(await heading(page), /1 March 2027/);
  await cell(page, 0).focus();
  await winByKeyboard(page, playData(ahead, "daily/2027-03-01"));
  await go("/stats/");
  assert.match(await page.locator(".totals").textContent(), /Boards solved\s*1/);
  await go("/daily/2027-02-10/");
  assert.equal(await heading(page), "No connection");
});
