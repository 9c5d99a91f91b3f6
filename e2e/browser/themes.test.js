import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, assertNoSidewaysScroll, launch, openPage, phone } from "../support/browser.js";
import { buildSite, serve } from "../support/site.js";

const browser = await launch();
after(() => browser.close());

// Each theme gets a colour that is hard to read: by day, by night, or on both.
for (const [theme, colour] of [
  ["chart", "yellow"],
  ["plain", "black"],
  ["bold", "#777777"],
  ["playful", "white"],
]) {
  test(`${theme} in ${colour} keeps its contrast, and fits a phone`, async (t) => {
    const site = buildSite({
      "puzzles.yaml": `title: Puzzles for Long Winter Evenings
theme: ${theme}
colour: "${colour}"
logo: static/icon-192.png
sea-battle: false
series:
  play: { kind: sudoku, size: 4, count: { easy: 1 } }
  daily: { kind: sudoku, size: 4, start: 2027-01-06, ahead: 1, levels: easy }`,
    });
    const server = await serve({ "/": site.public });
    t.after(() => server.close());
    const page = await openPage(t, browser, null, phone);
    for (const path of ["index.html", "play/easy-1/index.html"]) {
      await page.goto(`${server.origin}/${path}`);
      await assertNoSidewaysScroll(page);
      await assertAccessible(page);
      assert.ok(await page.locator(".brand img").evaluate((logo) => logo.naturalWidth > 0));
    }
  });
}
