// Walks the guide and the hints in each language on small screens. No word may be hidden or lie over another.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launch, phone, reusePage } from "../support/browser.js";
import { findHidden, findMisfits } from "../support/fit.js";
import { beyond } from "../support/play.js";
import { buildSite } from "../support/site.js";

const sizes = [
  [360, 640],
  [360, 560],
  [375, 553],
  [640, 280],
];
const kinds = ["battleship-sudoku", "linked", "killer", "sandwich"];
const boards = [...kinds.map((kind) => `${kind}/hard-1`), "chains/beyond-1", "what-ifs/beyond-1"];
const settings = (language) => `title: The Harbour Street Puzzle Club
language: ${language}
seed: fit
series:
${kinds.map((kind) => `  ${kind}: { kind: ${kind}, count: { hard: 1 } }\n`).join("")}${beyond.series}`;

const browser = await launch();
after(() => browser.close());

/** Runs in the page, and returns each fault with the words that were showing. */
async function walk(mostHints) {
  const faults = new Set();
  const press = (command) => document.querySelector(`[data-do="${command}"]`)?.click();
  const said = () => document.querySelector(".messages").textContent;
  const waitFor = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  function check() {
    for (const fault of [...window.findHidden(), ...window.findMisfits(document.querySelector(".play"))])
      faults.add(`${fault}, at: ${said()}`);
  }
  // Words that are no longer than some which fitted will fit too.
  let longest = 0;
  function checkIfLonger() {
    if (said().length > longest) check();
    longest = Math.max(longest, said().length);
  }

  check();
  press("guide");
  await waitFor(() => document.querySelector(".guide"));
  // Each of these has a notice, which must not lie over the guide or behind it.
  for (const command of ["erase", "notes", "notes", "check"]) {
    press(command);
    check();
  }
  const next = document.querySelector(".guide button");
  for (; next.isConnected; next.click()) checkIfLonger();

  longest = 0;
  for (let presses = 0; presses < mostHints && !document.querySelector(".over"); presses++) {
    checkIfLonger();
    press("hint");
    await waitFor(() => !document.querySelector(".telling"));
  }
  return [...faults];
}

const addChecks = (page) =>
  page.addInitScript(`Object.assign(window, { findHidden: ${findHidden}, findMisfits: ${findMisfits} })`);

let lock = {};
for (const [turn, language] of ["en", "de", "es", "fr"].entries()) {
  test(`${language}: nothing is covered or cut off`, async (t) => {
    const site = buildSite({ ...lock, ...beyond.files, "puzzles.yaml": settings(language) });
    lock = { "puzzles.lock": site.lock() };
    for (const [n, board] of boards.entries())
      for (const [m, [width, height]] of sizes.entries()) {
        const page = await reusePage(t, browser, site.onDisk(`${board}/index.html`), phone, addChecks);
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        // The sizes take turns at following the hints to the end, which is most of the work.
        const mostHints = (n + turn) % sizes.length === m ? 2000 : 2;
        assert.deepEqual(await page.evaluate(walk, mostHints), [], `${board} at ${width}×${height}`);
      }

    const page = await reusePage(t, browser, site.onDisk(`${boards[0]}/index.html`), desktop);
    for (const width of [360, 900, 1100]) {
      await page.setViewportSize({ width, height: 700 });
      const isCut = await page.locator(".brand span").evaluate((name) => name.scrollWidth > name.clientWidth);
      const menuRows = await page.$$eval(
        ".menu a",
        (links) => new Set(links.map((link) => link.offsetTop)).size,
      );
      assert.deepEqual([isCut, menuRows], [false, 1], `the header at ${width}`);
    }

    await page.setViewportSize({ width: 640, height: 280 });
    const [square, board, fleet] = await Promise.all(
      ["[data-square='0']", ".board", ".fleet"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(square.width >= 24 && fleet.x > board.x + board.width, `squares of ${square.width} pixels`);
  });
}
