// Whole games, and the standards that the page shares with the puzzle pages.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  desktop,
  launch,
  openPage,
  phone,
  smallPhone,
  weigh,
} from "../support/browser.js";
import {
  button,
  enemy,
  grid,
  labels,
  letReply,
  mine,
  openBattle,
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
import { buildSite, serve } from "../support/site.js";

const site = buildSite({ "puzzles.yaml": SETTINGS });
const server = await serve({ "/club/puzzles/": site.public, "/other/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const onDisk = site.onDisk(PAGE);
const online = `${server.origin}/club/puzzles/${PAGE}`;
const open = (t, address = onDisk, device = desktop) => reuseBattle(t, browser, address, device);

/** Sinks the enemy in 17 shots, which the computer cannot match since the player fires first. */
async function win(page, fireAt) {
  const fleet = await shipSquares(page);
  for (const square of (await stored(page)).enemy.flat()) {
    await fireAt(square);
    await letReply(page);
  }
  assert.match(
    await page.locator("#result").innerText(),
    /You win[\s\S]*You\s+17\s+17\s+100%[\s\S]*Computer\s+16/,
  );
  assert.equal((await squaresThat(page, "enemy", /sunk/)).length, 17);
  return fleet;
}

test("a game is won by mouse, from disk, and Play again keeps the fleet", async (t) => {
  const page = await open(t);
  await radio(page, "Expert").click();
  for (const square of [0, 20, 40, 60, 80]) {
    assert.ok(await button(page, "Start battle").isDisabled());
    await mine(page, square).click();
  }
  await button(page, "Start battle").click();
  const fleet = await win(page, (square) => enemy(page, square).click());
  await button(page, "Play again").click();
  assert.deepEqual(await shipSquares(page), fleet);
  await button(page, "Start battle").click();
  assert.equal((await squaresThat(page, "enemy", /not tried$/)).length, 100);
  assert.deepEqual(await squaresThat(page, "mine", /hit|miss|sunk|clear/), []);
});

for (const [held, viewport] of [
  ["upright", phone.viewport],
  ["on its side", { width: 640, height: 360 }],
]) {
  test(`a game is won by touch, under a sub-path, with all that matters in view on a phone ${held}`, async (t) => {
    const page = await openBattle(t, browser, online, { ...phone, viewport });
    // Finding a grid by its name is slow, so each is found once.
    const find = (...locators) => Promise.all(locators.map((locator) => locator.elementHandle()));
    const assertInView = async (elements) => {
      const boxes = await page.evaluate(
        (all) => all.map((one) => one.getBoundingClientRect().toJSON()),
        elements,
      );
      for (const [n, { top, bottom }] of boxes.entries())
        assert.ok(
          0 <= top && top < bottom && bottom <= page.viewportSize().height,
          `${elements[n]} lies from ${top} to ${bottom}`,
        );
      await assertNoSidewaysScroll(page);
      return boxes;
    };
    for (const size of held === "upright" ? [smallPhone.viewport, viewport] : [viewport]) {
      await page.setViewportSize(size);
      await assertInView(await find(grid(page, "My fleet"), button(page, "Start battle")));
      const [opponent, level, start] = await assertInView(
        await find(radio(page, "Two players"), radio(page, "Expert"), page.locator("#start")),
      );
      assert.ok(Math.max(opponent.bottom, level.bottom) <= start.top);
    }
    await radio(page, "Down").tap();
    for (const square of [0, 2, 4, 6, 8]) await mine(page, square).tap();
    await openHouseRules(page);
    await radio(page, "Yes").tap();
    await button(page, "Start battle").tap();
    const watched = await find(grid(page, "Enemy waters"), grid(page, "My fleet"), page.locator("#status"));
    const [before] = await assertInView(watched);
    await win(page, async (square) => {
      await enemy(page, square).tap();
      const [now] = await assertInView(watched);
      assert.deepEqual(now, before, "the grid moved");
    });
    await assertInView(await find(page.locator("#result")));
  });
}

test("a game is won by keyboard alone, with one tab stop in each grid", async (t) => {
  const page = await open(t);
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const tabTo = async (name) => {
    for (let stops = 0; (await focused()) !== name; stops++) {
      assert.ok(stops < 25, `Tab does not reach ${name}`);
      await press("Tab");
    }
  };
  await tabTo("A1, water");
  await press("r");
  for (let ship = 0; ship < 5; ship++) {
    await press(ship % 2 ? "Space" : "Enter");
    await press("ArrowRight", 2);
  }
  assert.match(await status(page), /Destroyer placed from I1 to I2/);
  await tabTo("Start battle");
  await press("Enter");
  assert.equal(await focused(), "A1, not tried");
  let at = 0;
  await win(page, async (square) => {
    const [down, across] = [Math.floor(square / 10) - Math.floor(at / 10), (square % 10) - (at % 10)];
    await press(down > 0 ? "ArrowDown" : "ArrowUp", Math.abs(down));
    await press(across > 0 ? "ArrowRight" : "ArrowLeft", Math.abs(across));
    await press("Enter");
    at = square;
  });
  assert.equal(await page.locator("[role=gridcell][tabindex='0']").count(), 2);
  await press("Tab");
  assert.equal(await focused(), "Play again");
  await press("Enter");
  assert.equal(await focused(), "J1, water");
});

test("squares are named by place and state, and both sides' shots are read out", async (t) => {
  const page = await open(t);
  await reloadWith(page, { ...storedBattle(), coach: false, shots: [44, 55, 88, 22, 98, 99] });
  await enemy(page, 35).click();
  await letReply(page);
  const said = await labels(page, "enemy");
  assert.deepEqual(
    [35, 44, 88, 77, 45].map((square) => said[square]),
    ["F4, hit", "E5, miss", "I9, sunk, Destroyer", "H8, clear", "F5, not tried"],
  );
  assert.equal((await labels(page, "mine"))[22], "C3, hit, Cruiser");
  assert.match(await status(page), /^You fire at F4: hit!\s+The computer fires at [B-D][2-4]: /);
  assert.equal(await page.locator("#status").getAttribute("role"), "status");
  assert.equal(await page.locator("#enemy .hulls > *").count(), 1, "a ship afloat is in the page");
});

test("a lost battle shows the enemy's remaining ships, shots and accuracy", async (t) => {
  const page = await openBattle(t, browser, onDisk);
  const saved = storedBattle();
  const player = [9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 20, 21, 22, 23, 24, 25, 26];
  await reloadWith(page, {
    ...saved,
    shots: saved.fleet.flat().flatMap((reply, turn) => [player[turn], reply]),
  });
  assert.match(
    await page.locator("#result").innerText(),
    /computer wins[\s\S]*5 ships[\s\S]*You\s+17\s+1\s+6%/,
  );
  assert.deepEqual(await squaresThat(page, "enemy", /Destroyer/), saved.enemy[4]);
  assert.equal(await page.locator("#enemy .revealed").count(), 5);
  await enemy(page, 50).click();
  assert.equal((await stored(page)).shots.length, 34);
  await page.clock.resume(); // axe needs timers
  await assertAccessible(page);
});

test("the coach's advice is in words too, and is the same wherever the enemy's ships are", async (t) => {
  const page = await open(t);
  const saved = { ...storedBattle(), coach: false, shots: [44, 55] };
  await reloadWith(page, saved);
  assert.deepEqual(await squaresThat(page, "enemy", /chance/), []);
  await button(page, "Coach").click();
  assert.equal((await squaresThat(page, "enemy", /not tried, \d+% chance/)).length, 99);
  assert.equal(await page.locator("#enemy .soundings text").count(), 99);
  const advice = await page.locator("#enemy").innerHTML();
  await reloadWith(page, { ...saved, coach: true, enemy: saved.fleet });
  assert.equal(await page.locator("#enemy").innerHTML(), advice);
});

test("a battle survives a reload, even one before the computer's reply, and another site keeps its own", async (t) => {
  const page = await open(t, online);
  await button(page, "Random").click();
  await button(page, "Start battle").click();
  await enemy(page, 33).click();
  const before = [await labels(page, "mine"), await labels(page, "enemy")];
  await page.goto(`${server.origin}/other/${PAGE}`);
  assert.deepEqual(await shipSquares(page), []);
  await page.goto(online);
  assert.deepEqual([await labels(page, "mine"), await labels(page, "enemy")], before);
  await letReply(page);
  await page.reload();
  await letReply(page);
  assert.equal((await squaresThat(page, "mine", /hit|miss/)).length, 1);
});

test("a second tab follows the battle, and the computer replies only once", async (t) => {
  const page = await openBattle(t, browser, online);
  await reloadWith(page, { ...storedBattle(), shots: [] });
  const other = await page.context().newPage();
  await other.goto(online);
  await enemy(page, 44).click();
  await other.getByRole("gridcell", { name: "E5, miss" }).waitFor();
  await letReply(page);
  await other.getByText("The computer fires").waitFor();
  await page.clock.runFor(5000);
  assert.deepEqual(await labels(other, "mine"), await labels(page, "mine"));
  assert.equal((await stored(page)).shots.length, 2);
});

test("damaged or blocked storage does not stop play", async (t) => {
  const page = await openBattle(t, browser, onDisk);
  await reloadWith(page, '{"version":1,"fleet":[[0,1');
  assert.match(await status(page), /Place your five ships/);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  assert.equal(await page.getByText("not saving the game").count(), 0);
  await page.reload();
  assert.ok(await page.getByText("not saving the game").isVisible());
  await button(page, "Random").click();
  await button(page, "Start battle").click();
  await enemy(page, 0).click();
  await letReply(page);
  assert.match(await status(page), /You fire at A1.*\s+The computer fires/);
});

test("axe finds nothing while placing, in battle, or when asked to leave", async (t) => {
  const page = await openPage(t, browser, onDisk, phone);
  await mine(page, 0).tap();
  await openHouseRules(page);
  await assertAccessible(page);
  await reloadWith(page, { ...storedBattle(), shots: [44, 55, 88, 22, 98, 99] });
  await page.setViewportSize(desktop.viewport);
  await assertAccessible(page);
  await button(page, "New game").click();
  await assertAccessible(page);
  await button(page, "Keep playing").click();
  await button(page, "New game").click();
  await button(page, "Leave battle").click();
  assert.equal((await shipSquares(page)).length, 17);
  assert.ok(await button(page, "Start battle").isEnabled());
});

test("a shot ripples, unless the visitor asks for reduced motion", async (t) => {
  const page = await openBattle(t, browser, onDisk, { ...desktop, reducedMotion: "no-preference" });
  await reloadWith(page, storedBattle());
  const ripple = () =>
    page
      .locator("#enemy .splash circle")
      .last()
      .evaluate((ring) => getComputedStyle(ring).animationName);
  assert.equal(await ripple(), "ripple");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await ripple(), "none");
});

test("the page weighs at most 35 KB gzipped, and asks no other host", async (t) => {
  const { bytes, origins } = await weigh(await openPage(t, browser), online);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 35_000, `${bytes} bytes`);
  assert.deepEqual(origins, [server.origin]);
});

test("Download PDF follows the touch rule and the paper", async (t) => {
  const page = await open(t, online);
  await openHouseRules(page);
  for (const [paper, paperName] of [
    ["a4", "A4"],
    ["letter", "US Letter"],
  ]) {
    for (const [rule, answer] of [
      ["touching", "Yes"],
      ["apart", "No"],
    ]) {
      await radio(page, paperName).click();
      await radio(page, answer).click();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("Download PDF").click(),
      ]);
      const sheet = readFileSync(join(site.public, `sea-battle/sheet-${paper}-${rule}.pdf`));
      assert.ok(readFileSync(await download.path()).equals(sheet), `${paper}, ${rule}`);
    }
  }
});

test("without scripts the page still gives the rules, the measured table and the sheets", async (t) => {
  const page = await openPage(t, browser, onDisk, { ...phone, javaScriptEnabled: false });
  assert.equal(await page.locator("a[href$='.pdf']:visible").count(), 4);
  assert.match(await page.locator(".figures").innerText(), /Expert(\s+\d\d\.\d){4}/);
  assert.equal(await page.locator("main button:visible").count(), 0);
});

test("sea-battle: false leaves the game out", () => {
  const without = buildSite({ "puzzles.yaml": `${SETTINGS}sea-battle: false\n` });
  assert.ok(!existsSync(join(without.public, "sea-battle")));
  assert.doesNotMatch(readFileSync(join(without.public, "index.html"), "utf8"), /sea.battle/i);
});
