// Placing ships, and faults that other versions of the game have shipped.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, phone } from "../support/browser.js";
import {
  button,
  enemy,
  letReply,
  mine,
  openHouseRules,
  PAGE,
  radio,
  reloadWith,
  reuseBattle,
  SETTINGS,
  shipSquares,
  squaresThat,
  status,
  stored,
  storedBattle,
} from "../support/sea-battle-page.js";
import { buildSite } from "../support/site.js";

const site = buildSite({ "puzzles.yaml": SETTINGS });
const browser = await launch({ computing: true });
after(() => browser.close());

const open = (t, device) => reuseBattle(t, browser, site.onDisk(PAGE), device);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the held ship is previewed, R turns the preview, and a place that will not do is refused", async (t) => {
  const page = await open(t);
  const ghost = page.locator("#mine .ghost use");
  await mine(page, 7).hover();
  assert.match(await ghost.getAttribute("class"), /barred/);
  await mine(page, 7).click();
  assert.match(await status(page), /The Carrier would run off the grid/);
  await page.keyboard.press("R");
  assert.ok(await radio(page, "Down").isChecked());
  assert.doesNotMatch(await ghost.getAttribute("class"), /barred/);
  await mine(page, 7).click();
  assert.deepEqual(await shipSquares(page), [7, 17, 27, 37, 47]);
  await mine(page, 58).click();
  assert.match(await status(page), /The Cruiser would touch another ship/);
});

test("a tap picks a ship up, and the next turns it or moves it", async (t) => {
  const page = await open(t, phone);
  await button(page, "Destroyer").tap();
  await mine(page, 44).tap();
  await mine(page, 44).tap();
  assert.equal(await button(page, "Destroyer").getAttribute("aria-pressed"), "true");
  await mine(page, 44).tap();
  assert.deepEqual(await shipSquares(page), [44, 54]);
  assert.equal(await button(page, "Destroyer").getAttribute("aria-pressed"), "false");
  await mine(page, 54).tap();
  await mine(page, 9).tap();
  assert.deepEqual(await shipSquares(page), [9, 19]);
});

test("a ship can be dragged by mouse", async (t) => {
  const page = await open(t);
  await mine(page, 0).click();
  await mine(page, 2).dragTo(mine(page, 3));
  assert.deepEqual(await shipSquares(page), [1, 2, 3, 4, 5]);
  await mine(page, 1).dragTo(mine(page, 59));
  assert.deepEqual(await shipSquares(page), [1, 2, 3, 4, 5]);
});

test("a ship can be dragged by finger", async (t) => {
  const page = await open(t, phone);
  await mine(page, 0).tap();
  const input = await page.context().newCDPSession(page);
  for (const [type, square] of [
    ["touchStart", 2],
    ["touchMove", 33],
    ["touchMove", 55],
  ]) {
    await input.send("Input.dispatchTouchEvent", { type, touchPoints: [await centreOf(mine(page, square))] });
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByText("Carrier placed from D6 to H6").waitFor();
});

test("picking a ship and then pressing Random does not give a sixth ship", async (t) => {
  const page = await open(t);
  for (const pickUp of [
    () => button(page, "Frigate").click(),
    async () => mine(page, (await shipSquares(page))[0]).click(),
  ]) {
    await pickUp();
    await button(page, "Random").click();
    const fleet = await shipSquares(page);
    assert.equal(fleet.length, 17);
    await mine(page, (await squaresThat(page, "mine", /water/))[40]).click();
    assert.deepEqual(await shipSquares(page), fleet);
    assert.equal(await page.locator("#mine .water .ship").count(), 5);
  }
});

test("switching the touch rule after placing leaves no illegal fleet", async (t) => {
  const page = await open(t);
  await openHouseRules(page);
  await radio(page, "Yes").click();
  for (const square of [0, 10, 50, 63, 90]) await mine(page, square).click();
  assert.ok(await button(page, "Start battle").isEnabled());
  await radio(page, "No").click();
  assert.match(await status(page), /2 ships were touching/);
  assert.deepEqual(await shipSquares(page), [0, 1, 2, 3, 4, 50, 51, 52, 90, 91]);
  assert.ok(await button(page, "Start battle").isDisabled());
  for (const square of [20, 70]) await mine(page, square).click();
  await button(page, "Start battle").click();
  assert.ok(await radio(page, "Yes").isHidden(), "the rule can be changed in battle");
});

test("neither side fires beside a sunk ship when ships keep apart", async (t) => {
  const page = await open(t);
  const { fleet } = storedBattle();
  // The computer has sunk all but the Destroyer, and the squares round them are clear.
  const replies = fleet.slice(0, 4).flat();
  const fired = [88, 98, 0, 1, 2, 3, 4, 5, 6, 7, 8, 20, 21, 22, 23];
  for (const level of ["easy", "normal", "hard", "expert"]) {
    await reloadWith(page, {
      ...storedBattle(),
      level,
      shots: replies.flatMap((reply, turn) => [fired[turn], reply]),
    });
    const clear = await squaresThat(page, "mine", /clear/);
    assert.equal(clear.length, 23);
    await enemy(page, 77).click();
    assert.match(await status(page), /H8 is clear/);
    for (const square of [50, 51, 52, 53, 54]) {
      await enemy(page, square).dispatchEvent("click");
      await letReply(page);
    }
    assert.deepEqual(
      await squaresThat(page, "mine", /clear/).then((now) => clear.filter((square) => !now.includes(square))),
      [],
    );
    assert.ok((await stored(page)).shots.length > 32);
  }
});

test("a fast double tap fires once, on one square or across two, and a tried square costs no turn", async (t) => {
  const page = await open(t, phone);
  await reloadWith(page, { ...storedBattle(), shots: [] });
  for (const squares of [
    [44, 44],
    [66, 67],
  ]) {
    for (const square of squares) {
      await enemy(page, square).tap();
      await page.clock.runFor(250);
    }
    await letReply(page);
  }
  await enemy(page, 44).tap();
  await letReply(page);
  assert.match(await status(page), /already fired at E5/);
  assert.deepEqual(await squaresThat(page, "enemy", /hit|miss/), [44, 66]);
  assert.equal((await squaresThat(page, "mine", /hit|miss|sunk/)).length, 2);
});

test("a shot that comes before the computer's reply is marked as not fired, until the next", async (t) => {
  const page = await open(t, phone);
  await reloadWith(page, { ...storedBattle(), shots: [] });
  assert.ok(await page.getByText("Hard · ships apart · 0 shots").isVisible());
  for (const square of [66, 67]) await enemy(page, square).tap();
  assert.match(await status(page), /no shot was fired at H7/);
  await letReply(page);
  assert.match(await status(page), /no shot was fired at H7.\s+The computer fires/);
  assert.equal(await page.locator(".refused").count(), 1);
  await enemy(page, 67).tap();
  assert.match(await status(page), /You fire at H7/);
  assert.equal(await page.locator(".refused").count(), 0);
});

test("a shot that comes too soon leaves the news of a sinking", async (t) => {
  const page = await open(t, phone);
  await reloadWith(page, { ...storedBattle(), shots: [88, 55] });
  for (const square of [98, 33]) await enemy(page, square).tap();
  assert.match(await status(page), /Destroyer sunk!\s+Too soon/);
  await letReply(page);
  assert.match(await status(page), /Destroyer sunk!\s+The computer fires/);
  assert.equal(await page.locator(".refused").count(), 1);
});

test("a double click on Start battle fires no shot", async (t) => {
  const page = await open(t);
  await button(page, "Random").click();
  await button(page, "Start battle").dblclick();
  assert.deepEqual((await stored(page)).shots, []);
});
