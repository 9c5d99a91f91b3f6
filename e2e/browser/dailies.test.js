import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launch, openPage } from "../support/browser.js";
import { buildHarbour, settings } from "../support/harbour.js";
import { cell, playData, winByKeyboard } from "../support/play.js";
import { buildSite } from "../support/site.js";

const site = buildHarbour();
const browser = await launch();
after(() => browser.close());

async function visit(t, address, time, timezoneId = "UTC") {
  const page = await openPage(t, browser, null, { ...desktop, timezoneId });
  await page.clock.install({ time });
  await page.goto(address);
  return page;
}

const offered = (page, words, day) =>
  page.locator(`a[href$="daily/${day}/index.html"]`, { hasText: words }).waitFor();
const lastListed = (page) =>
  page.locator(".month:visible").first().locator("a:visible").last().getAttribute("data-from");

test("today's puzzle follows the visitor's date, not the build's", async (t) => {
  for (const [zone, day] of [
    ["Pacific/Auckland", "2027-01-10"],
    ["Pacific/Honolulu", "2027-01-09"],
  ]) {
    const page = await visit(t, site.onDisk("daily/index.html"), "2027-01-09T20:00:00Z", zone);
    await offered(page, "Play today’s puzzle", day);
    assert.equal(await lastListed(page), day);
  }
  const behind = await visit(t, site.onDisk("daily/index.html"), "2027-01-06T02:00:00Z", "America/Chicago");
  await offered(behind, "Play today’s puzzle", "2027-01-05");
  assert.equal(await lastListed(behind), "2027-01-05");
});

test("when the dealt days run out the latest is offered", async (t) => {
  const page = await visit(t, site.onDisk("index.html"), "2027-05-01T12:00:00Z");
  await offered(page, "Play the latest puzzle", "2027-01-17");
});

test("the finder has no day that is still to come", async (t) => {
  const page = await visit(t, site.onDisk("index.html"), "2027-01-08T12:00:00Z");
  await page.keyboard.press("/");
  await page.keyboard.type("2027-01");
  await page.getByRole("option", { name: /^Friday 8 January 2027/, selected: true }).waitFor();
  const offeredDays = () =>
    page.getByRole("option").evaluateAll((links) => links.map(({ href }) => href.split("/").at(-2)));
  assert.deepEqual(
    (await offeredDays()).filter((day) => day > "2027-01-08"),
    [],
  );
  assert.ok(site.puzzle("daily/2027-01-09"), "tomorrow's board is dealt");
  for (const tomorrow of ["2027-01-09", "9 January 2027", "Saturday 9 January"]) {
    await page.getByRole("combobox").fill(tomorrow);
    assert.ok(!(await offeredDays()).includes("2027-01-09"), tomorrow);
  }
});

test("the day turns at local midnight across a change of the clocks", async (t) => {
  const autumn = buildSite({ "puzzles.yaml": settings.replace("2026-11-23", "2027-10-29") }, "2027-10-29");
  // 31 October 2027 has 25 hours in London.
  const page = await visit(t, autumn.onDisk("index.html"), "2027-10-30T23:30:00Z", "Europe/London");
  await offered(page, "today", "2027-10-31");
  await page.clock.fastForward("24:00:00");
  await offered(page, "today", "2027-10-31");
  await page.clock.fastForward("00:31:00");
  await offered(page, "today", "2027-11-01");
});

test("solving on consecutive days makes a streak, and a missed day ends it", async (t) => {
  const page = await visit(t, site.onDisk("index.html"), "2027-01-07T12:00:00Z");
  for (const day of ["2027-01-07", "2027-01-08"]) {
    await page.clock.setSystemTime(`${day}T12:00:00Z`);
    await page.goto(site.onDisk(`daily/${day}/index.html`));
    await cell(page, 0).focus();
    await winByKeyboard(page, playData(site, `daily/${day}`));
  }
  for (const [day, streak] of [
    ["2027-01-09", "2 days in a row"],
    ["2027-01-10", "0 days in a row"],
  ]) {
    await page.clock.setSystemTime(`${day}T12:00:00Z`);
    await page.goto(site.onDisk("daily/index.html"));
    await page.getByText(`${streak}Longest streak: 2`).waitFor();
  }
});
