// Drives the Sea Battle page as a player would.
import { readFileSync } from "node:fs";
import { openPage, reusePage } from "./browser.js";

export const SETTINGS = `title: Harbour Puzzles
seed: sea-battle
series:
  play:
    kind: battleship-sudoku
    count: { easy: 2 }
`;

export const PAGE = "sea-battle/index.html";

/** A battle against Hard in which the player has just sunk the Destroyer, at I9 and I10. */
export const storedBattle = () =>
  JSON.parse(readFileSync(new URL("../unit/sea-battle-v1.json", import.meta.url), "utf8"));

export const grid = (page, name) => page.getByRole("grid", { name });
export const mine = (page, square) => page.locator("#mine [role=gridcell]").nth(square);
export const enemy = (page, square) => page.locator("#enemy [role=gridcell]").nth(square);
export const button = (page, name) => page.getByRole("button", { name });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const openHouseRules = (page) => page.locator("#house").click();
export const status = (page) => page.locator("#status").innerText();

/** What a screen reader says of each square of "mine" or "enemy". */
export const labels = (page, side) =>
  page.locator(`#${side} [role=gridcell]`).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** The squares whose labels match. */
export async function squaresThat(page, side, pattern) {
  return (await labels(page, side)).flatMap((label, square) => (pattern.test(label) ? [square] : []));
}

export const shipSquares = (page) =>
  squaresThat(page, "mine", /Carrier|Cruiser|Frigate|Submarine|Destroyer|Patrol boat/);

const storageKey = (page) => `fleetpress:sea-battle:${new URL("..", page.url()).pathname}`;

export async function stored(page) {
  return JSON.parse(await page.evaluate((key) => localStorage.getItem(key), storageKey(page)));
}

/** Reloads the page with a game, or any text, in its storage. */
export async function reloadWith(page, saved) {
  const text = typeof saved === "string" ? saved : JSON.stringify(saved);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [storageKey(page), text]);
  await page.reload();
}

/** With the clock stopped, the computer replies only when `letReply` says. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** As `openPage`, with the clock stopped. */
export async function openBattle(t, browser, address, device) {
  const page = await openPage(t, browser, null, device);
  await stopClock(page);
  await page.goto(address);
  return page;
}

/** As `reusePage`, with the clock stopped. The test may move it on, but must leave it stopped. */
export const reuseBattle = (t, browser, address, device) => reusePage(t, browser, address, device, stopClock);

export const letReply = (page) => page.clock.runFor(1000);
