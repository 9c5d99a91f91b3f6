// today/, on a site with three dailies.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  desktop,
  launch,
  openPage,
  phone,
} from "../support/browser.js";
import { keptAll, until } from "../support/offline.js";
import { cell, playData, winByKeyboard } from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const small = "kind: sudoku, size: 4, start: 2027-01-04, ahead: 3";
const site = buildSite({
  "puzzles.yaml": `title: The Quay Herald
seed: herald
sea-battle: false
series:
  morning: { title: Morning, ${small}, levels: easy }
  friday: { title: Friday's, ${small}, levels: { fri: easy } }
  evening: { title: Evening, ${small}, levels: easy }
`,
});
const server = await serve({ "/p/": site.public });
const root = `${server.origin}/p/`;
const browser = await launch({ whole: true, keepingPages: true });
after(() => Promise.all([browser.close(), server.close()]));

async function visit(t, address, day, options = desktop) {
  const page = await openPage(t, browser, null, { ...options, timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(`${day}T08:00:00+13:00`); // still the day before in UTC
  await page.goto(address);
  return page;
}

const offered = (page, id) => page.locator(`.day:not(.leading-on) a[href$="${id}/index.html"]`);

async function win(page, id) {
  await page.locator(`.play[data-id="${id}"]`).waitFor();
  await cell(page, 0).focus();
  await winByKeyboard(page, playData(site, id));
}

test("it leads through the visitor's day, and shows what is solved", async (t) => {
  const page = await visit(t, site.onDisk("index.html"), "2027-01-07");
  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await page.getByText("0 of 2 solved").waitFor();
  await page.getByText("Thursday 7 January 2027").waitFor();
  await page.getByText("The first board comes on").waitFor();
  await page.locator(".day-card .primary").click();
  await win(page, "morning/2027-01-07");
  await page.getByRole("link", { name: /Evening/ }).click();
  await page.locator('.play[data-id="evening/2027-01-07"]').waitFor();
  await page.goto(site.onDisk("today/index.html"));
  await page.getByText("1 of 2 solved").waitFor();
  await page.locator("[data-series=morning]", { hasText: "Solved, best time" }).waitFor();
  await assertAccessible(page);
  await page.locator(".day-card .primary").click();
  await win(page, "evening/2027-01-07");
  await page.getByRole("link", { name: /All of today/ }).click();
  await page.getByText("Everything is solved for today.").waitFor();
});

test("a series with no board today offers its latest, and says so", async (t) => {
  const page = await visit(t, site.onDisk("today/index.html"), "2027-01-09", phone);
  await offered(page, "friday/2027-01-08").waitFor();
  await page.getByText("None today. The latest is from Friday 8 January 2027").waitFor();
  await assertNoSidewaysScroll(page);
});

test("Back to it on the next day shows the new day, with the menu closed", async (t) => {
  const page = await openPage(t, browser, null, phone);
  // Playwright's own clock does not reach a page that the browser has kept.
  await page.addInitScript(() => {
    const RealDate = Date;
    globalThis.Date = class extends RealDate {
      constructor(...given) {
        super(...(given.length > 0 ? given : [localStorage.now ?? "2027-01-07T12:00"]));
      }
    };
    addEventListener("pageshow", ({ persisted }) => persisted && console.log("kept"));
  });
  await page.goto(`${root}today/index.html`);
  await offered(page, "morning/2027-01-07").waitFor();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "FAQ" }).click();
  await page.waitForURL(/faq/);
  const kept = page.waitForEvent("console", (message) => message.text() === "kept");
  await page.evaluate(() => {
    localStorage.now = "2027-01-08T12:00";
    history.back();
  });
  await kept;
  await until(page, () => document.querySelector('.day a[href$="morning/2027-01-08/index.html"]') !== null);
  assert.equal(await page.evaluate(() => document.querySelector(":popover-open") !== null), false);
});

test("it is embedded once, and Share works in the frame", async (t) => {
  const page = await visit(t, `${root}today/index.html`, "2027-01-06");
  await page.getByRole("button", { name: "Embed" }).click();
  const code = await page.locator("#embed-code").inputValue();
  const newspaper = await serve({}, (_, response) =>
    Boolean(response.writeHead(200, { "content-type": "text/html" }).end(code)),
  );
  t.after(() => newspaper.close());
  const host = await visit(t, newspaper.origin, "2027-01-08", { permissions: ["clipboard-write"] });
  const frame = host.frames()[1];
  await offered(frame, "evening/2027-01-08").click();
  await frame.waitForURL(`${root}evening/2027-01-08/index.html?embed`);
  await frame.locator("[role=gridcell]").first().waitFor();
  const { givens, solution } = playData(site, "evening/2027-01-08");
  for (const [square, digit] of [...solution.digits].entries()) {
    if (/[1-9]/.test(givens[square])) continue;
    await cell(frame, square).click();
    await host.keyboard.press(digit);
  }
  await frame.getByRole("button", { name: "Share" }).click();
  await frame.getByText(/^Copied/).waitFor();
});

test("the installed app opens on it, with no connection too", async (t) => {
  const { start_url } = JSON.parse(readFileSync(join(site.public, "manifest.webmanifest"), "utf8"));
  assert.equal(start_url, "today/index.html");
  const own = await serve({ "/": site.public });
  t.after(() => own.close());
  const page = await visit(t, `${own.origin}/`, "2027-01-08", { serviceWorkers: "allow" });
  await keptAll(page, "/today/index.html", "/evening/2027-01-08/index.html", "/evening/2027-01-08/board.svg");
  own.close();
  await page.goto(`${own.origin}/${start_url}`);
  await page.getByText("0 of 3 solved").waitFor();
  await page.locator("[data-series=evening] img").evaluate((picture) => picture.decode());
  await offered(page, "evening/2027-01-08").click();
  await page.locator("[role=grid]").waitFor();
});
