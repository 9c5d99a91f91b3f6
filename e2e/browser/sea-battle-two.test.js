// Two people on one device.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, openPage, phone } from "../support/browser.js";
import {
  button,
  enemy,
  letReply,
  mine,
  openBattle,
  PAGE,
  radio,
  reloadWith,
  SETTINGS,
  shipSquares,
  status,
  stored,
  storedBattle,
} from "../support/sea-battle-page.js";
import { buildSite, serve } from "../support/site.js";

const site = buildSite({ "puzzles.yaml": SETTINGS });
const browser = await launch();
after(() => browser.close());

const open = (t, device) => openBattle(t, browser, site.onDisk(PAGE), device);
const forTwo = (changes) => ({ ...storedBattle(), version: 2, coach: false, ...changes });

/** Nothing of either fleet is left in the page, seen or unseen. */
async function assertCovered(page, player) {
  assert.ok(await button(page, `I’m ${player}`).isVisible());
  assert.equal(await page.locator(".water svg g > *").count(), 0);
  assert.equal(await page.locator("[role=gridcell][aria-label*=','], .live").count(), 0);
  assert.equal(await page.locator("[tabindex='0'][aria-label=A1]").count(), 2);
  assert.equal(await page.locator("#status").textContent(), "");
}

test("two people place and fire by touch, and see only their own ships, across reloads", async (t) => {
  const page = await open(t, phone);
  const fleets = [];
  await radio(page, "Two players").tap();
  for (const next of ["Player 2", "Player 1"]) {
    assert.deepEqual(await shipSquares(page), []);
    await button(page, "Random").tap();
    fleets.push(await shipSquares(page));
    await mine(page, fleets.at(-1).at(-1)).tap();
    await button(page, "Fleet ready").tap();
    await assertCovered(page, next);
    await page.reload();
    await button(page, `I’m ${next}`).tap();
    await letReply(page);
  }
  assert.deepEqual(await shipSquares(page), fleets[0]);
  assert.ok(await button(page, "End turn").isDisabled());
  await enemy(page, fleets[1][0]).tap();
  assert.match(await status(page), /Player 1 fires at \w+: hit!/);
  await enemy(page, fleets[1][5]).tap();
  assert.match(await status(page), /You have had your shot/);
  await letReply(page);
  assert.equal((await stored(page)).shots.length, 1);
  await page.reload();
  await assertCovered(page, "Player 2");
  await button(page, "I’m Player 2").tap();
  assert.deepEqual(await shipSquares(page), fleets[1]);
  assert.equal(await page.locator("#enemy .hulls > *").count(), 0);
  await enemy(page, 0).tap();
  await button(page, "End turn").tap();
  await assertCovered(page, "Player 1");
});

test("a turn passes by keyboard, and neither a held key nor a double click uncovers or fires", async (t) => {
  const page = await open(t);
  await reloadWith(page, forTwo({ shots: [] }));
  await button(page, "I’m Player 1").dblclick();
  assert.deepEqual((await stored(page)).shots, []);
  await enemy(page, 0).focus();
  for (const expected of [/Now end your turn/, /^\s*$/]) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.match(await status(page), expected);
  }
  await assertCovered(page, "Player 2");
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  assert.match(await status(page), /Player 2 fires at A1: hit!/);
  await button(page, "End turn").click();
  await page.clock.resume(); // axe needs timers
  await assertAccessible(page);
});

test("a double tap on the cover's button neither places a ship nor fires", async (t) => {
  const page = await open(t, phone);
  for (const saved of [forTwo({ enemy: Array(5).fill(null), shots: undefined }), forTwo({ shots: [44] })]) {
    await reloadWith(page, saved);
    const { x, y, width, height } = await button(page, "I’m Player 2").boundingBox();
    // As in browsers that count every tap as a first click.
    const tap = () =>
      page.evaluate(
        ([clientX, clientY]) => {
          const click = new MouseEvent("click", {
            bubbles: true,
            cancelable: true,
            detail: 1,
            clientX,
            clientY,
          });
          document.elementFromPoint(clientX, clientY).dispatchEvent(click);
        },
        [x + width / 4, y + height / 2],
      );
    const moves = async () => JSON.stringify([(await stored(page)).enemy, (await stored(page)).shots]);
    await tap();
    const before = await moves();
    await page.clock.runFor(200);
    await tap();
    assert.equal(await moves(), before);
    await letReply(page);
    await tap();
    assert.notEqual(await moves(), before, "the tap was not over the grid");
  }
});

test("Back to a page that the browser kept finds the screen covered", async (t) => {
  const [keeping, server] = await Promise.all([
    launch({ whole: true, keepingPages: true }),
    serve({ "/": site.public }),
  ]);
  const page = await openPage(t, keeping, `${server.origin}/${PAGE}`);
  t.after(() => Promise.all([keeping.close(), server.close()]));
  await reloadWith(page, forTwo({ shots: [] }));
  await button(page, "I’m Player 1").click();
  await enemy(page, 0).click();
  await page.evaluate(() => {
    // These run after the page's own, so they see what is kept and what is first shown again.
    window.shipsSeen = [];
    const look = () => window.shipsSeen.push(document.querySelectorAll(".hulls > *").length);
    for (const type of ["pagehide", "pageshow"]) addEventListener(type, look);
  });
  await page.locator("header").getByRole("link", { name: "Rules" }).click();
  await page.waitForURL(/rules/);
  await page.goBack({ waitUntil: "commit" });
  await page.waitForFunction(() => window.shipsSeen?.length === 2);
  assert.deepEqual(await page.evaluate(() => window.shipsSeen), [0, 0]);
  assert.equal(await page.evaluate(() => document.querySelector("#uncover").textContent), "I’m Player 2");
});

test("the second player wins, and the next game starts from empty grids", async (t) => {
  const page = await open(t);
  const first = [9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 20, 21, 22, 23, 24, 25, 26];
  const shots = storedBattle()
    .fleet.flat()
    .flatMap((reply, turn) => [first[turn], reply]);
  await reloadWith(page, forTwo({ shots: shots.slice(0, -1) }));
  await button(page, "I’m Player 2").click();
  await enemy(page, shots.at(-1)).click();
  await letReply(page);
  assert.match(
    await page.locator("#result").innerText(),
    /Player 2 wins[\s\S]*17 shots[\s\S]*Player 1\s+17\s+1\s/,
  );
  await button(page, "Play again").click();
  assert.deepEqual(await shipSquares(page), []);
  assert.match(await status(page), /Player 1, place your ships/);
});
