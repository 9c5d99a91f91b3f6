// Faults that puzzle sites are prone to: keyboards, timers, lost progress and printing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, openPage, reusePage } from "../support/browser.js";
import {
  button,
  cell,
  contentsOf,
  playData,
  statusOf,
  tasksOf,
  timeOf,
  typeIn,
  winByKeyboard,
} from "../support/play.js";
import { buildSite, scratchFolder, serve } from "../support/site.js";

const site = buildSite({
  "puzzles.yaml":
    "title: Test\nseed: faults\nseries:\n  play: { kind: battleship-sudoku, count: { easy: 2 } }\n",
});
const server = await serve({ "/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const address = `${server.origin}/play/easy-1/index.html`;
const puzzle = playData(site, "play/easy-1");
const tasks = tasksOf(puzzle);
const [first, second, third] = tasks.digits.filter(({ square }) => puzzle.shown[square] === ".");
const storageKey = `fleetpress:board:${puzzle.key}`;

async function anotherTab(page, at = address) {
  const tab = await page.context().newPage();
  await tab.goto(at);
  return tab;
}

/** A page whose time moves only when the test moves it. */
async function openWithClock(t) {
  const page = await openPage(t, browser);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
  return page;
}

/** Headless Chromium never hides a tab, so this tells the page what a real one would. */
function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    Object.defineProperty(document, "hidden", { value: value === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

async function sendKeys(page, ...events) {
  const devtools = await page.context().newCDPSession(page);
  for (const event of events) await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
}

const SHIFT = 8;

test("Shift with the number pad, as Windows sends it, makes a note", async (t) => {
  const page = await reusePage(t, browser, address);
  await cell(page, first.square).click();
  await sendKeys(
    page,
    { key: "Shift", code: "ShiftLeft", modifiers: SHIFT },
    { key: "Shift", code: "ShiftLeft", type: "keyUp" },
    { key: "End", code: "Numpad1", isKeypad: true },
    { key: "ArrowRight", code: "Numpad6", isKeypad: true },
  );
  assert.equal(await contentsOf(page, first.square), "notes 1 6");
});

test("the digit row of an AZERTY keyboard enters digits, with Shift or without", async (t) => {
  const page = await reusePage(t, browser, address);
  await cell(page, first.square).click();
  await sendKeys(page, { key: "&é\"'(-è_ç"[first.right - 1], code: `Digit${first.right}` });
  await cell(page, second.square).click();
  await sendKeys(page, { key: `${second.right}`, code: `Digit${second.right}`, modifiers: SHIFT });
  assert.equal(await contentsOf(page, first.square), `${first.right}`);
  assert.equal(await contentsOf(page, second.square), `${second.right}`);
});

test("the timer stands in a hidden tab and in a pause, and for good after a win", async (t) => {
  const page = await openWithClock(t);
  await page.clock.runFor(5000);
  await setVisibility(page, "hidden");
  await page.clock.runFor(20_000);
  await setVisibility(page, "visible");
  await button(page, "Pause").click();
  await page.clock.runFor(20_000);
  await button(page, "Resume").click();
  await page.clock.runFor(2000);
  assert.equal(await timeOf(page), "0:07");

  await cell(page, 0).focus();
  await winByKeyboard(page, puzzle);
  for (const key of ["p", "p", "Control+z", "h"]) await page.keyboard.press(key);
  await setVisibility(page, "hidden");
  await setVisibility(page, "visible");
  await page.clock.runFor(5000);
  assert.equal(await timeOf(page), "0:07");
  await page.reload();
  await page.clock.runFor(5000);
  assert.equal(await timeOf(page), "0:07");
  assert.match(await statusOf(page), /^Solved in 0:07/);
});

test("a pause outlasts a reload", async (t) => {
  const page = await openWithClock(t);
  await page.clock.runFor(5000);
  await button(page, "Pause").click();
  await page.reload();
  await page.clock.runFor(20_000);
  assert.equal(await page.locator(".board .drawing").isVisible(), false);
  await button(page, "Resume").click();
  assert.equal(await timeOf(page), "0:05");
});

test("an embedded board's clock waits for the first touch", async (t) => {
  const page = await openWithClock(t);
  await page.goto(`${address}?embed`);
  await page.clock.runFor(20_000);
  await cell(page, first.square).click();
  await page.clock.runFor(3000);
  assert.equal(await timeOf(page), "0:03");
});

test("a tab that is discarded with no unload event loses nothing", async (t) => {
  const page = await openWithClock(t);
  await typeIn(page, first.square, first.wrong, "s");
  await typeIn(page, second.square, "Shift+Digit4");
  await page.clock.runFor(9000);
  // All that survives is what is in storage while the first tab still stands, having had no warning.
  const storageState = await page.context().storageState();
  const revived = await openPage(t, browser, address, { storageState });
  assert.equal(await contentsOf(revived, first.square), `${first.wrong}, wrong, ship`);
  assert.equal(await contentsOf(revived, second.square), "notes 4");
  assert.match(await timeOf(revived), /^0:(09|[1-5]\d)$/);
  assert.equal(await revived.locator(".mistakes").textContent(), "Mistakes: 1");
  for (let move = 0; move < 3; move++) await button(revived, "Undo").click();
  assert.equal(await contentsOf(revived, first.square), "empty");
});

test("a wrong digit does not clear its neighbours' notes, and a right one does", async (t) => {
  const page = await reusePage(t, browser, address);
  assert.equal(Math.floor(first.square / 9), Math.floor(second.square / 9), "the two must share a row");
  await typeIn(page, second.square, `Shift+Digit${first.wrong}`, `Shift+Digit${first.right}`);
  await typeIn(page, first.square, first.wrong);
  assert.equal(await contentsOf(page, second.square), `notes ${[first.wrong, first.right].sort().join(" ")}`);
  await typeIn(page, first.square, first.right);
  assert.equal(await contentsOf(page, second.square), `notes ${first.wrong}`);
});

/** Prints the page, and returns its text, its number of pages, and its first page's pixels as red, green and blue. */
async function printed(page, options) {
  const path = join(scratchFolder(), "board.pdf");
  await page.pdf({ path, ...options });
  const text = execFileSync("pdftotext", [path, "-"], { encoding: "utf8" });
  const picture = execFileSync("pdftoppm", ["-r", "50", "-l", "1", path]);
  const [header] = /^P6\s+\d+ \d+\s+255\s/.exec(picture.toString("latin1", 0, 30));
  return { text, pages: text.split("\f").length - 1, pixels: picture.subarray(header.length) };
}

const shareOf = (pixels, counts) => pixels.filter(counts).length / pixels.length;

test("printing from dark mode gives black on white, with ships and no controls, on one page", async (t) => {
  const page = await openPage(t, browser, address, { colorScheme: "dark" });
  const isHull = (shade) => shade > 190 && shade < 215;
  const before = await printed(page, { format: "A4" });
  for (const square of tasks.ships) await typeIn(page, square, "s");
  await typeIn(page, first.square, first.wrong, "h");
  for (const options of [{ format: "A4" }, { format: "Letter", printBackground: true }, { format: "A5" }]) {
    const { text, pages, pixels } = await printed(page, options);
    assert.equal(pages, 1);
    assert.doesNotMatch(text, /Undo|Hint|New Game|Mistakes|Download/);
    assert.ok(shareOf(pixels, (shade) => shade === 255) > 0.75, "mostly white");
    assert.ok(shareOf(pixels, (shade) => shade < 40) > 0.005, "with black ink");
    assert.equal(
      shareOf(pixels, (shade, n) => n % 3 > 0 && Math.abs(shade - pixels[n - 1]) > 8),
      0,
      "no colour",
    );
    assert.ok(shareOf(pixels, isHull) > shareOf(before.pixels, isHull) + 0.015, "the marked hulls show");
  }
});

const storageFaults = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, n = 0; size > 0; n++) {
      try {
        localStorage.setItem(`${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  damaged: (key) => {
    localStorage.setItem(key, '{"version":1,"entries":"5,');
    localStorage.setItem("fleetpress:play-settings", "[");
  },
};

for (const [name, fault] of Object.entries(storageFaults)) {
  test(`${name} storage does not stop play`, async (t) => {
    const page = await openPage(t, browser);
    await page.addInitScript(fault, storageKey);
    await page.goto(address);
    await typeIn(page, first.square, "m");
    assert.equal(/not saving/.test(await statusOf(page)), name !== "damaged");
    await typeIn(page, 0);
    await winByKeyboard(page, puzzle);
    assert.match(await statusOf(page), /^Solved/);
    await button(page, "Next board").click();
    await page.waitForURL(/easy-2/);
  });
}

test("two tabs keep each other's progress, on one board and on two", async (t) => {
  const page = await openPage(t, browser, address);
  const twin = await anotherTab(page);
  const other = await anotherTab(page, address.replace("easy-1", "easy-2"));
  const [otherShip] = tasksOf(playData(site, "play/easy-2")).ships;
  const shows = (tab, { square, right }) => cell(tab, square).getByText(`${right}`).waitFor();

  await typeIn(page, first.square, first.right);
  await typeIn(other, otherShip, "s");
  await shows(twin, first);
  await typeIn(twin, second.square, second.right);
  await shows(page, second);
  await typeIn(page, third.square, third.right);
  await twin.close({ runBeforeUnload: true });

  await Promise.all([page.reload(), other.reload()]);
  for (const { square, right } of [first, second, third])
    assert.equal(await contentsOf(page, square), `${right}`);
  assert.match(await contentsOf(other, otherShip), /ship$/);
});
