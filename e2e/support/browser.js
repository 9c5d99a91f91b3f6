// The system's Chromium, and the checks that every kind of page must pass.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";

// To import Playwright instead, Node would first scan all its code for the names that it exports.
const require = createRequire(import.meta.url);
const { chromium } = require("playwright-core");

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The least that a small phone leaves once its browser has shown its bars. */
export const smallPhone = { ...phone, viewport: { width: 375, height: 553 } };
export const desktop = { viewport: { width: 1280, height: 800 } };

/** The first of these programs that is installed, or undefined. */
export function findProgram(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

/**
 * Starts the headless shell if it is installed: it is the same engine without the browser around it, and
 * takes a third less time. `whole` is for tests of that browser, such as whether it offers to install the site.
 * `computing` is for pages that work long enough for the optimising compilers to pay for themselves.
 * `painting` is for tests that read the pixels of a screenshot.
 * `keepingPages` lets Back show a page as it was left, as browsers do; Playwright otherwise loads it again.
 */
export function launch({ whole = false, computing = false, keepingPages = false, painting = false } = {}) {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const executablePath = process.env.CHROMIUM ?? findProgram(...names.slice(whole ? 1 : 0));
  assert.ok(executablePath, "Install Chromium, or set CHROMIUM to the path of Chrome or Chromium.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
  ];
  if (!painting) args.push("--force-gpu-mem-available-mb=1"); // so that few pixels are filled in
  if (!computing) args.push("--js-flags=--no-opt --no-maglev");
  const ignoreDefaultArgs = keepingPages ? ["--disable-back-forward-cache"] : [];
  return chromium.launch({ executablePath, args, ignoreDefaultArgs });
}

/** Motion is off unless a test asks for it, since painting its frames is costly. */
async function newProfile(browser, options) {
  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  return { page: await context.newPage(), errors };
}

/** Opens a page in a fresh profile that ends with test `t`. An error in a script fails the test. */
export async function openPage(t, browser, address, options = desktop) {
  const { page, errors } = await newProfile(browser, options);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  if (address) await page.goto(address);
  return page;
}

const profiles = new Map();

/**
 * As `openPage` at half the cost, for a test that only plays, on one page at a time: it gets the last
 * such test's tab, with its storage cleared. It must not add clocks, routes or scripts to the tab.
 * `prepare` may, when the tab is new, and must be the same throughout a test file.
 */
export async function reusePage(t, browser, address, device = desktop, prepare = () => {}) {
  if (!profiles.has(device)) {
    profiles.set(device, await newProfile(browser, device));
    await prepare(profiles.get(device).page);
  }
  const { page, errors } = profiles.get(device);
  t.after(() => assert.deepEqual(errors.splice(0), []));
  if (page.url() !== "about:blank") {
    await page.evaluate(() => {
      localStorage.clear();
      scrollTo(0, 0);
    });
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(device.viewport);
  }
  await page.goto(address);
  return page;
}

const axeSource = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** The dark theme changes only colours, so only those rules run again. */
const axeOptions = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Runs axe on the page as it stands. */
export async function assertAccessible(page, colorSchemes = ["light", "dark"]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  for (const colorScheme of colorSchemes) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (options) => {
      // Every rule runs on every element, but describing those that pass would double the time.
      const { violations } = await window.axe.run({ resultTypes: ["violations"], ...options });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    }, axeOptions[colorScheme]);
    assert.deepEqual(found, [], `${page.url()} in the ${colorScheme} theme`);
  }
}

export async function assertNoSidewaysScroll(page) {
  const wide = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(wide <= page.viewportSize().width, `${page.url()} is ${wide} pixels wide`);
}

/** Visits an address, and returns the gzipped bytes of all that it loads and the origins that it asks. */
export async function weigh(page, address) {
  const [bodies, origins] = [[], new Set()];
  const noteOrigin = (request) => origins.add(new URL(request.url()).origin);
  const noteBody = (response) => bodies.push(response.body());
  page.on("request", noteOrigin).on("response", noteBody);
  await page.goto(address, { waitUntil: "networkidle" });
  page.off("request", noteOrigin).off("response", noteBody);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { bytes, origins: [...origins] };
}
