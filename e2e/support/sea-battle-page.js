// Drives the Sea Battle page as a player would.
import { readFileSync } from "node:fs";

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
export const status = (page) => page.locator("#status").innerText();

/** What a screen reader says of each square of "mine" or "enemy". */
export const labels = (page, side) =>
  page.locator(`#${side} [role=gridcell]`).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** The squares whose labels match. */
export async function squaresThat(page, side, pattern) {
  return (await labels(page, side)).flatMap((label, square) => (pattern.test(label) ? [square] : []));
}

export const shipSquares = (page) => squaresThat(page, "mine", /Carrier|Cruiser|Frigate|Submarine|Destroyer/);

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

/** Opens the page with its clock stopped, so that the computer replies only when `letReply` says. */
export async function visit(page, address) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
  return page;
}

export const letReply = (page) => page.clock.runFor(1000);
