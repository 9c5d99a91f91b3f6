// Chromium, made to lack what older browsers lack.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertNoSidewaysScroll, launch, openPage, phone } from "../support/browser.js";
import { playData } from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const site = buildSite({
  "puzzles.yaml": "seed: older\nseries:\n  play: { kind: battleship-sudoku, count: { easy: 1 } }\n",
  "static/css/custom.css": "main { & p { order: 1 } @media (width <= 1px) { order: 2 } }",
});
const server = await serve({ "/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

/** Opens the board with its files rewritten. `edits` has a function for each type of file. */
async function openEdited(t, edits) {
  const page = await openPage(t, browser, null, phone);
  await page.route("**/*", async (route) => {
    const edit = edits[route.request().resourceType()] ?? String;
    const response = await route.fetch();
    await route.fulfill({ response, body: edit(await response.text()) });
  });
  await page.goto(`${server.origin}/play/easy-1/`);
  return page;
}

test("styles are published without nesting, a site's own too", () => {
  const assets = join(site.public, "assets");
  const styles = readdirSync(assets).filter((name) => name.endsWith(".css"));
  assert.ok(styles.some((name) => name.startsWith("custom.")));
  for (const name of styles) {
    const text = readFileSync(join(assets, name), "utf8");
    assert.doesNotMatch(text, /[{};,]&|;[^{}]*\{/, name);
  }
});

test("without popovers the phone menu is closed, opens from its button, and closes again", async (t) => {
  const page = await openEdited(t, {
    document: (html) => html.replace(/ popover(?=[ >=])(="")?/, ""),
    stylesheet: (css) => css.replaceAll(":popover-open", ":unknown"),
    script: (js) => `delete HTMLElement.prototype.popover;${js}`,
  });
  const [button, link] = [page.getByRole("button", { name: "Menu" }), page.locator("#site-menu a").first()];
  assert.ok(await link.isHidden());
  for (const close of [
    () => button.tap(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(2, 630),
  ]) {
    await button.tap();
    await link.tap({ trial: true });
    assert.equal(await button.getAttribute("aria-expanded"), "true");
    await close();
    assert.ok(await link.isHidden());
  }
});

test("a browser too old for the scripts and the newer styles still shows and prints the board", async (t) => {
  const newer = /(?<=\d)(cq[whib]|[sd]vh)\b|container(-type)?|aspect-ratio|color-mix|:has\b|:focus-visible/g;
  const page = await openEdited(t, { script: () => "", stylesheet: (css) => css.replace(newer, "x$&") });
  const { x, width, height } = await page.locator(".board svg").first().boundingBox();
  assert.ok(x >= 0 && width > 300 && height > 300, `the board is ${width} by ${height}`);
  await assertNoSidewaysScroll(page);

  const printed = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  const pages = printed.split("\f");
  assert.equal(pages.length - 1, 1);
  const givens = playData(site, "play/easy-1").givens.replaceAll(".", "");
  assert.ok(pages[0].match(/\d/g).length > givens.length);
});
