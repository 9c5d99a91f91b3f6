// Firefox and WebKit win a board and a battle, with real clicks and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startFirefox } from "../support/firefox.js";
import { keptAll, until } from "../support/offline.js";
import { playData, tasksOf } from "../support/play.js";
import { buildSite, serve } from "../support/site.js";
import { startWebKit } from "../support/webkit.js";

const site = buildSite({
  "puzzles.yaml": "seed: others\nseries:\n  play: { kind: battleship-sudoku, count: { easy: 2 } }\n",
});

const textOf = (page, selector) =>
  page.evaluate((each) => document.querySelector(each).textContent, selector);

async function winBoard(page, root) {
  await page.go(`${root}play/easy-1/`);
  const { digits, ships } = tasksOf(playData(site, "play/easy-1"));
  const presses = [...digits, ...ships.map((square) => ({ square, right: "s" }))];
  for (const { square, right } of presses) {
    await page.click(`[role=gridcell][data-square="${square}"]`);
    await page.press(`${right}`);
  }
  assert.match(await textOf(page, ".play [role=status]"), /^Solved in \d+:\d\d, with 0 mistakes/);
}

async function winBattle(page, root) {
  await page.go(`${root}sea-battle/`);
  await page.click("#random");
  await page.click("#start");
  const { enemy } = await page.evaluate(() => JSON.parse(localStorage["fleetpress:sea-battle:/club/"]));
  for (const [shots, square] of enemy.flat().entries()) {
    const hasReplied = (count) =>
      [...document.querySelectorAll("#mine [role=gridcell]")].filter((cell) =>
        /hit|miss|sunk/.test(cell.getAttribute("aria-label")),
      ).length === count;
    await until(page, hasReplied, shots);
    await page.click("#enemy [role=gridcell]", square);
  }
  await until(page, () => document.querySelector("#result").offsetHeight > 0);
  assert.match(await textOf(page, "#result"), /You win/);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(name, async (t) => {
    const server = await serve({ "/club/": site.public });
    t.after(server.close);
    const page = await start();
    t.after(page.close);
    const root = `${server.origin}/club/`;

    await t.test("wins a board", () => winBoard(page, root));
    await t.test("wins a battle", () => winBattle(page, root));
    await t.test("opens the next board when the host has gone", async () => {
      await keptAll(page, "/club/play/easy-2/index.html");
      server.close();
      await page.go(`${root}play/easy-2/`);
      assert.equal(await page.evaluate(() => document.querySelectorAll("[role=gridcell]").length), 81);
    });
  });
}
