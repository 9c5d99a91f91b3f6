// House rules: the other fleets, another shot after a hit, and the sheets that follow them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertNoSidewaysScroll, launch, phone } from "../support/browser.js";
import {
  button,
  enemy,
  labels,
  letReply,
  mine,
  openHouseRules,
  PAGE,
  radio,
  reloadWith,
  reuseBattle,
  SETTINGS,
  shipSquares,
  status,
  stored,
  storedBattle,
} from "../support/sea-battle-page.js";
import { buildSite } from "../support/site.js";

const BOOK = "books:\n  club: { series: play, paper: a5, extras: sea-battle }\n";
const site = buildSite({
  "puzzles.yaml": `${SETTINGS}${BOOK}sea-battle: { fleet: ten, another-shot: true }\n`,
});
const spanish = buildSite({ "puzzles.yaml": `${SETTINGS}language: es\n` });
const browser = await launch();
after(() => browser.close());

const open = (t, from = site) => reuseBattle(t, browser, from.onDisk(PAGE), phone);
const textOf = (pdf) => execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" }).replace(/\s+/g, " ");
const TEN_FIRSTS = [0, 5, 20, 24, 27, 40, 43, 45, 47, 49];

test("the page starts with the site's rules, and ten ships are placed by touch and sunk in one turn", async (t) => {
  const page = await open(t);
  assert.match(await status(page), /Place your ten ships/);
  for (const square of TEN_FIRSTS) await mine(page, square).tap();
  assert.match(await status(page), /Patrol boat placed at J5/);
  assert.ok(await button(page, /Frigate.*3 squares, 2 of 2 placed/).isVisible());
  await assertNoSidewaysScroll(page);
  await button(page, "Start battle").tap();
  await letReply(page);
  const [first, ...others] = (await stored(page)).enemy.flat();
  for (const _ of ["a tap", "and its double"]) await enemy(page, first).tap();
  assert.match(await status(page), /hit!\s+Fire again/);
  for (const square of others) await enemy(page, square).tap();
  await letReply(page);
  assert.match(await page.locator("#result").innerText(), /You win[\s\S]*You\s+20\s+20[\s\S]*Computer\s+0/);
});

test("ten ships are placed by keyboard", async (t) => {
  const page = await open(t);
  await mine(page, 0).focus();
  for (const [i, square] of TEN_FIRSTS.entries()) {
    const isNewRow = i > 0 && square % 10 === 0;
    const across = Array(isNewRow ? 0 : square - (TEN_FIRSTS[i - 1] ?? 0)).fill("ArrowRight");
    for (const key of [...(isNewRow ? ["ArrowDown", "ArrowDown", "Home"] : across), "Enter"])
      await page.keyboard.press(key);
  }
  assert.equal((await shipSquares(page)).length, 20);
});

test("the small fleet has a grid of its own, and a ship with no room is told the way out", async (t) => {
  const page = await open(t);
  await openHouseRules(page);
  assert.ok(await radio(page, "Yes").isDisabled(), "ten ships may touch");
  await radio(page, "Small fleet").tap();
  assert.deepEqual((await labels(page, "mine")).slice(-2), ["F7, water", "G7, water"]);
  await reloadWith(page, { ...(await stored(page)), fleet: [null, [22, 23, 24], [4, 5], [46, 47]] });
  assert.match(await status(page), /No room for the Cruiser: move a ship, or press Random/);
  await button(page, "Random").tap();
  assert.equal((await shipSquares(page)).length, 11);
});

const anotherShot = (changes) => ({
  ...storedBattle(),
  version: 3,
  rules: { fleet: "five", anotherShot: true },
  ...changes,
});

test("the computer fires until it misses, even across a reload", async (t) => {
  const page = await open(t);
  // It has hit the Carrier at A1 and B1, and the line can go on only one way.
  await reloadWith(page, anotherShot({ level: "normal", shots: [44, 0, 1] }));
  await page.clock.runFor(20_000);
  const { shots, fleet } = await stored(page);
  assert.deepEqual(shots.slice(3, 6), [2, 3, 4]);
  assert.deepEqual(
    shots.slice(1).filter((square) => !fleet.flat().includes(square)),
    shots.slice(-1),
  );
  assert.match(await status(page), /^The computer fires .*(hit|sunk)\.\s+The computer fires .*miss/);
  await enemy(page, 50).tap();
  assert.equal((await stored(page)).shots.at(-1), 50);
});

test("of two players, one fires until a miss, and the other is told of every shot", async (t) => {
  const page = await open(t);
  await reloadWith(page, anotherShot({ forTwo: true, shots: [] }));
  await button(page, "I’m Player 1").tap();
  for (const square of [88, 98, 0]) {
    assert.ok(await button(page, "End turn").isDisabled());
    await enemy(page, square).tap();
  }
  await button(page, "End turn").tap();
  assert.match(await page.locator("#handover").innerText(), /I9: hit!\s+.*I10: Destroyer sunk!\s+.*A1: miss/);
});

test("the download follows every choice of rules, and prints them", async (t) => {
  const page = await open(t);
  await openHouseRules(page);
  for (const [fleet, ships, lastColumn, touchRules] of [
    ["Ten ships", /your ten ships.*Patrol boat/, "J", ["No"]],
    ["Five ships", /your five ships.*Carrier/, "J", ["No", "Yes"]],
    ["Small fleet", /your four ships/, "G", ["No", "Yes"]],
  ]) {
    await radio(page, fleet).click();
    for (const touching of touchRules) {
      await radio(page, touching).check();
      for (const earnsAnother of [true, false]) {
        await page.getByLabel("A hit earns another shot").setChecked(earnsAnother);
        const text = textOf(fileURLToPath(await page.locator("#sheet").getAttribute("href")));
        assert.match(text, ships);
        assert.equal(
          text
            .match(/\b[A-J]\b/g)
            .sort()
            .at(-1),
          lastColumn,
        );
        assert.match(text, touching === "Yes" ? /Ships may touch/ : /Ships may not touch/);
        assert.equal(text.includes("A hit earns another shot"), earnsAnother);
      }
    }
  }
});

test("the four short addresses stay, and a booklet's sheets have the site's rules", () => {
  for (const name of ["a4-apart", "a4-touching", "letter-apart", "letter-touching"]) {
    assert.ok(existsSync(join(site.public, `sea-battle/sheet-${name}.pdf`)), name);
  }
  const text = textOf(join(site.public, "books/club.pdf"));
  assert.match(text, /Ships may not touch.*A hit earns another shot.*your ten ships.*Patrol boat/);
  assert.doesNotMatch(text, /Ships may touch|Carrier/);
});

test("in Spanish the grid stays put, the status and the result fit, and figures have a decimal comma", async (t) => {
  const page = await open(t, spanish);
  const overflows = (selector) =>
    page
      .locator(selector)
      .evaluate((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
  assert.match(await page.locator(".figures").innerText(), /Experto(\s+\d\d,\d){4}/);
  for (const width of [390, 280]) {
    await page.setViewportSize({ width, height: 700 });
    await reloadWith(page, { ...storedBattle(), coach: false, level: "normal", shots: [44, 0] });
    const tops = new Set();
    for (const square of storedBattle().enemy.flat()) {
      tops.add(await enemy(page, 0).evaluate((cell) => cell.getBoundingClientRect().top + scrollY));
      assert.ok(!(await overflows("#status")), await status(page));
      await enemy(page, square).dispatchEvent("click");
      await letReply(page);
    }
    assert.equal(tops.size, 1);
    assert.ok(!(await overflows("#result")));
    await assertNoSidewaysScroll(page);
  }
});
