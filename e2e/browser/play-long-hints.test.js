// Hints beyond the tiers: loaded when they are needed, drawn link by link, and good to the end.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, openPage, phone, reusePage, weigh } from "../support/browser.js";
import { keptAll, startVisit } from "../support/offline.js";
import {
  beyond,
  button,
  contentsOf,
  hintUntil,
  playData,
  press,
  squaresWith,
  statusOf,
} from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const SUDOKU = "chains/beyond-1";
const settings = `title: Test\nseed: long\nseries:\n${beyond.series}`;
const site = buildSite({ ...beyond.files, "puzzles.yaml": settings });
const browser = await launch();
after(() => browser.close());

const open = (t, id) => reusePage(t, browser, site.onDisk(`${id}/index.html`), phone);
const hintOf = (page) => page.locator(".lesson p").textContent();
const drawn = (page, selector) => page.locator(`.chain ${selector}`).count();

test("a chain comes one link at a time over its candidates, and its move is kept in the notes", async (t) => {
  const page = await open(t, SUDOKU);
  await hintUntil(page, /Follow a chain/);
  assert.ok((await drawn(page, ".candidate")) > 3);
  assert.match(
    await page.locator("[data-candidates]").first().getAttribute("aria-description"),
    /^candidates \d \d/,
  );
  await press(page, "Why?");
  const links = Number(/^Why, 1 of (\d+) Suppose/.exec(await hintOf(page))[1]) - 1;
  await press(page, "And then?", "Back");
  for (let link = 1; link <= links; link++) {
    assert.deepEqual(
      [await drawn(page, ":is(.supposed, .denied)"), await drawn(page, "span.latest")],
      [link, 1],
    );
    await press(page, "And then?");
  }
  assert.match(await page.locator(".chain path").first().getAttribute("d"), /Q/);
  const link = page.locator(".technique").getByRole("link", { name: "Chain" });
  assert.match(await link.getAttribute("href"), /learn\/index\.html#digits\.chain$/);
  await assertAccessible(page);
  const [[square], digit] = [
    await squaresWith(page, ".target"),
    await page.locator(".struck").first().textContent(),
  ];
  await press(page, "Rule it out");
  await page.reload();
  assert.match(await contentsOf(page, square), new RegExp(`^notes [^${digit}]+$`));
  await hintUntil(page, /Solved/);
  await page.locator(".needed").getByText("Chain").waitFor();
});

test("where even what-ifs stop, Hint offers one square and goes on", async (t) => {
  const page = await open(t, "what-ifs/beyond-1");
  await hintUntil(page, /Reveal a square/);
  const marked = () => page.locator(".charted").count();
  const before = await marked();
  await press(page, "Reveal a square");
  assert.equal(await marked(), before + 1);
  await hintUntil(page, /Solved/);
  assert.match(await statusOf(page), /^Solved/);
});

test("long hints are not loaded with the page, and are asked for again if they do not come", async (t) => {
  const asked = [];
  const server = await serve({ "/": site.public }, (path, response) => {
    if (!path.endsWith("/hints.js")) return false;
    return asked.push(path) === 1 && Boolean(response.writeHead(503).end());
  });
  t.after(server.close);
  const page = await openPage(t, browser);
  assert.ok((await weigh(page, `${server.origin}/${SUDOKU}/`)).bytes <= 40_000);
  assert.deepEqual(asked, []);
  await hintUntil(page, /could not be loaded/);
  await button(page, "Hint").click();
  await page.getByText("Where to look").waitFor();
});

test("a board that was visited has its long hints offline", async (t) => {
  const { page, go, goOffline } = await startVisit(t, browser, { "/": site.public });
  await go(`/${SUDOKU}/index.html`);
  const paths = [`${SUDOKU}/index.html`, ...Object.values(playData(site, SUDOKU).site.long)];
  await keptAll(page, ...paths.map((path) => `/${path}`));
  await goOffline();
  await page.reload();
  await hintUntil(page, /Follow a chain/);
  assert.ok((await drawn(page, ".candidate")) > 3);
});
