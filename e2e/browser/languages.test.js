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
const heaviest = ["battleship-sudoku", "linked", "killer"];

// Expert boards have the longest hints. The daily's date is the longest of the year in German.
const settings = (language) => `title: Harbour Puzzles
language: ${language}
url: https://example.org/
seed: languages
series:
  daily: { kind: battleship-sudoku, size: 6, start: 2021-08-26, levels: { thu: easy }, ahead: 0 }
${everyKind.map((kind) => `  ${kind}: { kind: ${kind}, count: { expert: 1 } }`).join("\n")}
books:
  weekly: { series: daily, every: week, cover: false }
`;
const DAY = "2021-09-30";
const post = "---\ntitle: Club night\ndate: 2021-09-23\n---\nAll are welcome.\n";
const pages =
  `. daily daily/2021-08 killer books books/weekly/2021 rules rules/killer strategy faq history privacy
  how-these-puzzles-are-made posts/club-night offline missing`.split(/\s+/);

const browser = await launch();
after(() => browser.close());

const command = (page, name) => page.locator(`[data-do="${name}"]`).first().tap();

async function checkBoards(page, origin, language, t) {
  for (const kind of ["en", "de"].includes(language) ? everyKind : heaviest) {
    const { bytes, origins } = await weigh(page, `${origin}/${kind}/expert-1/`);
    t.diagnostic(`${kind}: ${bytes} bytes`);
    assert.ok(bytes <= 40_000, `${kind} weighs ${bytes} bytes`);
    assert.deepEqual(origins, [origin]);
    await assertWordsFit(page);
  }
}

/** What axe finds hardly depends on the words, so the languages take turns at it. */
const axeInTurn = (page, language, turn) =>
  translations[turn % translations.length] === language && assertAccessible(page, ["light"]);

async function checkPlay(page, origin, language, site) {
  await page.goto(`${origin}/daily/${DAY}/`);
  for (const name of ["tools", "ship", "trial", "drop-trial", "hint", "hint"]) {
    await command(page, name);
    await assertWordsFit(page);
    const { y, height } = await page.locator(".lines").boundingBox();
    assert.ok(y + height <= phone.viewport.height, `after ${name}, the message runs off the screen`);
  }
  await axeInTurn(page, language, 0);
  await cell(page, 0).focus();
  await winByKeyboard(page, playData(site, `daily/${DAY}`));
  await page.locator(".onward [data-in-frame]").waitFor();
  await assertWordsFit(page);
  await page.goto(`${origin}/stats/`);
  await page.locator("caption").waitFor();
  await assertWordsFit(page);
  await axeInTurn(page, language, 2);
}

async function checkBattle(page, origin, language) {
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
  await axeInTurn(page, language, 1);
  await reloadWith(page, { ...storedBattle(), version: 2, shots: [] });
  await assertWordsFit(page);
  await page.locator("#uncover").tap();
  await enemy(page, 0).tap();
  await assertWordsFit(page);
}

async function checkPages(page, origin, language) {
  for (const [n, path] of pages.entries()) {
    const response = await page.goto(`${origin}/${path}/`);
    assert.equal(response.ok(), path !== "missing", path);
    await assertWordsFit(page);
    await axeInTurn(page, language, n);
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

    await t.test("each kind's page fits, weighs at most 40 KB and asks no other host", (t) =>
      checkBoards(page, origin, language, t),
    );
    if (!translations.includes(language)) return;
    await t.test("the tools, a hint, a win and the record fit", () =>
      checkPlay(page, origin, language, site),
    );
    await t.test("Sea Battle fits", () => checkBattle(page, origin, language));
    await t.test("the other pages fit, and pass axe", () => checkPages(page, origin, language));
  });
}
