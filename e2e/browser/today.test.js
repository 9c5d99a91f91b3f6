import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, desktop, launch, openPage, phone } from "../support/browser.js";
import { buildSite, serve } from "../support/site.js";

const daily = "  daily: { kind: sudoku, size: 4, start: 2027-01-04, levels: easy, ahead: 34 }\n";
const numbered = "  play: { kind: sudoku, count: { easy: 1 } }\n";
const build = (series, date) =>
  buildSite(
    { "puzzles.yaml": `title: Quay Puzzles\nseed: today\nsea-battle: false\nseries:\n${series}` },
    date,
  );

const site = build(daily + numbered, "2027-01-06");
const server = await serve({ "/p/": site.public });
const root = `${server.origin}/p/`;
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

async function visit(t, address, day, options = desktop) {
  const page = await openPage(t, browser, null, { ...options, timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(`${day}T08:00:00+13:00`); // still the day before in UTC
  if (address) await page.goto(address);
  return page;
}

const plays = (page, day) => page.locator(`.play[data-id="daily/${day}"] [role=grid]`).waitFor();

test("today's address plays the visitor's day, or the latest, or says when the first comes", async (t) => {
  const address = site.onDisk("daily/today/index.html");
  await plays(await visit(t, address, "2027-01-09"), "2027-01-09");
  await plays(await visit(t, address, "2027-06-01"), "2027-02-09");
  const early = await visit(t, address, "2027-01-03");
  await early.getByText("The first board comes on Monday 4 January 2027").waitFor();
  assert.equal(await early.locator("main a:visible").count(), 0);
  await assertAccessible(early);
});

test("today's address works with no connection, after a visit to the home page", async (t) => {
  const own = await serve({ "/": site.public });
  t.after(() => own.close());
  const page = await visit(t, `${own.origin}/`, "2027-01-08", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  own.close();
  await page.goto(`${own.origin}/daily/today/`);
  await plays(page, "2027-01-08");
});

test("the series page gives code that frames each day's board", async (t) => {
  const page = await visit(t, `${root}daily/index.html`, "2027-01-07");
  await page.getByRole("button", { name: "Embed" }).click();
  const code = await page.locator("#embed-code").inputValue();
  assert.ok(code.includes(`${root}daily/today/index.html?embed`));
  for (const day of ["2027-01-07", "2027-01-20"]) {
    const host = await visit(t, `${root}robots.txt`, day);
    await host.evaluate(
      (html) => document.body.append(document.createRange().createContextualFragment(html)),
      code,
    );
    await plays(host.frameLocator("iframe"), day);
    assert.equal(host.frames()[1].url(), `${root}daily/${day}/index.html?embed`);
  }
});

test("?embed survives the links of any page", async (t) => {
  const page = await visit(t, `${root}index.html?embed`, "2027-01-07");
  for (const [name, path] of [
    ["All 4 boards", "daily/index.html"],
    ["January", "daily/2027-01/index.html"],
    ["Tuesday 5 January 2027, Easy", "daily/2027-01-05/index.html"],
  ]) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.waitForURL(`${root}${path}?embed`);
  }
});

test("the home page's board and count follow the visitor's date", async (t) => {
  const givensOn = async (day) =>
    (await visit(t, site.onDisk(`daily/${day}/index.html`), day))
      .locator(".board .given")
      .first()
      .innerHTML();
  for (const [day, caption, count] of [
    ["2027-01-04", "Monday 4 January 2027", "The list"],
    ["2027-01-09", "Saturday 9 January 2027", "All 6 boards"],
    ["2027-02-09", "Tuesday 9 February 2027", "All 37 boards"],
  ]) {
    const page = await visit(t, site.onDisk("index.html"), day);
    const board = page.locator(`.hero-board[href$="${day}/index.html"]`, { hasText: caption });
    await board.waitFor();
    await page.getByRole("link", { name: count }).waitFor();
    if (day === "2027-01-09") assert.equal(await board.locator(".given").innerHTML(), await givensOn(day));
    else await board.locator(`img[src$="${day}/board.svg"]`).evaluate((picture) => picture.decode());
  }
});

test("a site that was built before its first day shows that board when it comes", async (t) => {
  const home = build(daily, "2027-01-01").onDisk("index.html");
  assert.equal(await (await visit(t, home, "2027-01-03")).locator("a[href*='2027']:visible").count(), 0);
  await (await visit(t, home, "2027-01-05")).locator(".hero-board", { hasText: "5 January" }).waitFor();
});

test("on a phone today's puzzle is on the first screen, whichever series comes first", async (t) => {
  for (const each of [site, build(numbered + daily, "2027-01-06")]) {
    const page = await visit(t, each.onDisk("index.html"), "2027-01-07", phone);
    const { y, height } = await page
      .locator('a.primary[href$="2027-01-07/index.html"]')
      .first()
      .boundingBox();
    assert.ok(y + height <= phone.viewport.height, `it ends at ${y + height}`);
  }
});
