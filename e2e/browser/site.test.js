import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, assertNoSidewaysScroll, launch, openPage, phone } from "../support/browser.js";
import { buildHarbour } from "../support/harbour.js";
import { cell, playData, tasksOf, typeIn, winByKeyboard } from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const site = buildHarbour({ "content/club.md": "# Café club\n\n{{< board play/easy-1 >}}\n" });
const server = await serve({ "/puzzles/": site.public, "/moved/here/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const folders =
  "play daily daily/2026-12 books books/weekly/2026 rules rules/battleship-sudoku strategy faq club offline";
const pageTypes = [
  "index.html",
  "404.html",
  "how-these-puzzles-are-made/index.html",
  ...folders.split(" ").map((folder) => `${folder}/index.html`),
];

test("every type of page passes axe in both themes, fits a phone and asks no other host", async (t) => {
  const page = await openPage(t, browser, null, phone);
  const failed = [];
  page.on("response", (response) => response.ok() || failed.push(response.url()));
  page.on("request", (request) => request.url().startsWith(server.origin) || failed.push(request.url()));
  await page.clock.setFixedTime("2027-01-06T12:00:00Z");
  for (const path of pageTypes) {
    await page.goto(`${server.origin}/puzzles/${path}`);
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  }
  assert.deepEqual(failed, []);
});

test("on a phone the menu opens from a button", async (t) => {
  const page = await openPage(t, browser, site.onDisk("index.html"), phone);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("link", { name: "FAQ" }).tap();
  await page.waitForURL(site.onDisk("faq/index.html"));
});

test("the home page leads to Medium, and lists follow the player's progress", async (t) => {
  const page = await openPage(t, browser, site.onDisk("index.html"));
  await page.getByRole("link", { name: "Play now" }).click();
  await page.waitForURL(site.onDisk("play/medium-1/index.html"));
  await cell(page, 0).focus();
  await winByKeyboard(page, playData(site, "play/medium-1"));
  await page.goto(site.onDisk("play/easy-2/index.html"));
  const [{ square, right }] = tasksOf(playData(site, "play/easy-2")).digits;
  await typeIn(page, square, right);

  await page.goto(site.onDisk("play/index.html"));
  assert.match(
    await page.getByRole("link", { name: /^Medium 1, Solved, best time \d+:\d\d$/ }).textContent(),
    /\d:\d\d/,
  );
  assert.match(await page.getByRole("link", { name: "Easy 2, Begun" }).textContent(), /Begun/);
  assert.equal(await page.getByRole("link", { name: "Easy 1", exact: true }).count(), 1);
  assert.equal(await page.getByText(/^1 of 2 solved · Best time/).count(), 1);
  await assertAccessible(page);

  await page.goto(site.onDisk("index.html"));
  await page.locator('a.primary[href$="medium-2/index.html"]').waitFor();
});

for (const [where, root] of [
  ["from a disk", site.onDisk("/")],
  ["under a sub-path", `${server.origin}/puzzles/`],
]) {
  test(`the finder opens pages and boards ${where}`, async (t) => {
    const page = await openPage(t, browser, `${root}index.html`);
    await page.keyboard.press("/");
    await page.keyboard.type("easy 2");
    await page.getByRole("option", { name: /^Easy 2 Battleship Sudoku/, selected: true }).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await page.waitForURL(`${root}play/easy-2/index.html`);

    await page.keyboard.press("Control+k");
    await page.keyboard.type("medium");
    await page.getByRole("option", { name: /^Medium 1/, selected: true }).waitFor();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
    await page.getByRole("option", { name: /^Medium 2/, selected: true }).waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await page.getByRole("combobox").count(), 0);
    const boards = await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.includes(":board:")),
    );
    assert.deepEqual(boards, [], "typing in the finder made no move");

    await page.getByRole("button", { name: "Search" }).click();
    await page.keyboard.type("cafe");
    await page.getByRole("option", { name: "Café club" }).click();
    await page.waitForURL(`${root}club/index.html`);
  });
}

test("a tab left open through a deployment gets the new finder", async (t) => {
  const changing = site.copy();
  const page = await openPage(t, browser, changing.onDisk("index.html"));
  changing.rebuild({ "content/words/site.yaml": "finder:\n  close: Done\n" });
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("/")]);
  await page.keyboard.press("/");
  await page.getByRole("button", { name: "Done" }).click();
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("the 404 page works at any depth, also where `url` does not point", async (t) => {
  const page = await openPage(t, browser);
  for (const root of ["/puzzles/", "/moved/here/"]) {
    const response = await page.goto(`${server.origin}${root}no/such/deep/page`, {
      waitUntil: "networkidle",
    });
    assert.equal(response.status(), 404);
    assert.notEqual(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgba(0, 0, 0, 0)",
    );
    await page.getByRole("link", { name: "the home page" }).click();
    await page.waitForURL(`${server.origin}${root}index.html`);
  }
});

test("a title that looks like markup stays text", async (t) => {
  const title = `</script><b>"&`;
  const quoted = JSON.stringify(title);
  const odd = buildSite({
    "puzzles.yaml": `title: ${quoted}\nseed: s\nurl: https://example.org/\nlegal: ${quoted}\nseries:\n  play: { title: ${quoted}, kind: sudoku, count: { easy: 1 } }\n`,
    "content/faq.md": `---\ntitle: ${quoted}\n---\n## Is \`${title}\` safe?\n\nYes.\n`,
  });
  const page = await openPage(t, browser);
  for (const path of ["index.html", "play/easy-1/index.html", "play/index.html", "faq/index.html"]) {
    await page.goto(odd.onDisk(path));
    assert.ok((await page.title()).includes(title), path);
    assert.equal(await page.locator("b").count(), 0, path);
  }
  const structured = JSON.parse(await page.locator("[type='application/ld+json']").textContent());
  assert.equal(structured.mainEntity[0].name, `Is ${title} safe?`);
  await page.keyboard.press("/");
  await page.getByRole("option", { name: title }).first().waitFor();
  assert.equal(await page.locator("b").count(), 0);
});
