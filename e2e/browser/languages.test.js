// Every type of page in each built-in language: its words fit a phone, and a puzzle page stays light.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, openPage, phone, weigh } from "../support/browser.js";
import { assertWordsFit } from "../support/fit.js";
import { cell, everyKind, playData, winByKeyboard } from "../support/play.js";
import { enemy, mine, reloadWith, status, storedBattle } from "../support/sea-battle-page.js";
import { buildSite, serve } from "../support/site.js";

const languages = ["en", "de", "es", "fr"];
const translations = languages.slice(1);

// Expert boards have the longest hints. The daily's date is the longest of the year in German.
const settings = (language) => `title: Harbour Puzzles
language: ${language}
url: https://example.org/
seed: languages
series:
  daily: { kind: battleship-sudoku, start: 2027-08-26, levels: { thu: easy }, ahead: 0 }
${everyKind.map((kind) => `  ${kind}: { kind: ${kind}, count: { expert: 1 } }`).join("\n")}
books:
  weekly: { series: daily, every: week, cover: false }
`;
const DAY = "2027-09-30";
const post = "---\ntitle: Club night\ndate: 2027-09-23\n---\nAll are welcome.\n";
const pages =
  `. daily daily/2027-08 killer books books/weekly/2027 rules rules/killer strategy faq history privacy
  how-these-puzzles-are-made posts/club-night offline missing`.split(/\s+/);

const browser = await launch();
after(() => browser.close());

const command = (page, name) => page.locator(`[data-do="${name}"]`).first().tap();

async function checkBoards(page, origin, t) {
  for (const kind of everyKind) {
    const { bytes, origins } = await weigh(page, `${origin}/${kind}/expert-1/`);
    t.diagnostic(`${kind}: ${bytes} bytes`);
    assert.ok(bytes <= 40_000, `${kind} weighs ${bytes} bytes`);
    assert.deepEqual(origins, [origin]);
    await assertWordsFit(page);
  }
}

async function checkPlay(page, origin, site) {
  await page.goto(`${origin}/daily/${DAY}/`);
  for (const name of ["tools", "ship", "trial", "drop-trial", "hint", "hint"]) {
    await command(page, name);
    await assertWordsFit(page);
    const { y, height } = await page.locator(".lines").boundingBox();
    assert.ok(y + height <= phone.viewport.height, `after ${name}, the message runs off the screen`);
  }
  await assertAccessible(page);
  await cell(page, 0).focus();
  await winByKeyboard(page, playData(site, `daily/${DAY}`));
  await page.locator(".onward b").waitFor();
  await assertWordsFit(page);
  await page.goto(`${origin}/stats/`);
  await page.locator("caption").waitFor();
  await assertWordsFit(page);
}

async function checkBattle(page, origin) {
  await page.goto(`${origin}/sea-battle/index.html`);
  await assertWordsFit(page);
  const topOf = (selector) =>
    page.locator(selector).evaluate((box) => box.getBoundingClientRect().y + scrollY);
  const top = await topOf("#mine");
  // The Carrier is refused, placed and picked up; the Cruiser would touch it.
  for (const square of [9, 0, 10, 0]) {
    await mine(page, square).tap();
    assert.equal(await topOf("#mine"), top, `the grid moved for: ${await status(page)}`);
  }
  assert.equal(await topOf("#start"), await topOf("#random"));
  await reloadWith(page, storedBattle());
  assert.equal(await topOf("#new-game"), await topOf("#coach"));
  await assertWordsFit(page);
  await assertAccessible(page);
  await reloadWith(page, { ...storedBattle(), version: 2, shots: [] });
  await assertWordsFit(page);
  await page.locator("#uncover").tap();
  await enemy(page, 0).tap();
  await assertWordsFit(page);
}

/** What axe finds hardly depends on the words, so the languages share the pages out between them. */
async function checkPages(page, origin, language) {
  for (const [n, path] of pages.entries()) {
    const response = await page.goto(`${origin}/${path}/`);
    assert.equal(response.ok(), path !== "missing", path);
    await assertWordsFit(page);
    if (translations[n % translations.length] === language) await assertAccessible(page);
  }
}

let lock = {};
for (const language of languages) {
  test(language, async (t) => {
    const site = buildSite(
      { ...lock, "puzzles.yaml": settings(language), "content/posts/club-night.md": post },
      DAY,
    );
    lock = { "puzzles.lock": site.lock() };
    const { origin, close } = await serve({ "/": site.public });
    t.after(close);
    const page = await openPage(t, browser, null, phone);
    await page.clock.setFixedTime(`${DAY}T12:00`);

    await t.test("each kind's page fits, weighs at most 40 KB and asks no other host", (t) =>
      checkBoards(page, origin, t),
    );
    if (!translations.includes(language)) return;
    await t.test("the tools, a hint, a win and the record fit", () => checkPlay(page, origin, site));
    await t.test("Sea Battle fits", () => checkBattle(page, origin));
    await t.test("the other pages fit, and pass axe", () => checkPages(page, origin, language));
  });
}
