import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";
import { assertAccessible, assertNoSidewaysScroll, launch, openPage, phone } from "../support/browser.js";
import { keptAll, startVisit } from "../support/offline.js";
import { buildSite, serve } from "../support/site.js";

const post = (day) => [
  `content/blog/round-${day}.md`,
  `---\ntitle: Round ${day}\ndate: 2026-12-${day}\nauthor: A. Setter\n---\nWe had ${day === 1 ? "parkin" : "tea"} and a naked pair.[^1]\n\n[^1]: As ever.\n`,
];
const site = buildSite({
  "puzzles.yaml": `title: Quay Puzzles
seed: finder
series:
  daily: { kind: sudoku, size: 4, start: 2026-12-24, levels: easy, ahead: 2 }
  play: { kind: battleship-sudoku, count: { easy: 1 } }
  club: { kind: sudoku, from: club.jsonl }
`,
  "club.jsonl": JSON.stringify({
    kind: "sudoku",
    givens: "...46...223...8.61.6...294......1.577268.519419.7......713...2.65.1...784...57...",
    title: "Ebb <b>",
    author: "B. Setter",
    note: "For the jubilee",
  }),
  "content/blog/_index.md":
    "---\ntitle: What we did\nnav: true\nnav-title: Gazette\naliases: /gazette/\n---\n",
  ...Object.fromEntries(Array.from({ length: 22 }, (_, i) => post(i + 1))),
});
const server = await serve({ "/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

test("the finder knows the pages' text, the menu's words, dates, old posts and setters", async (t) => {
  const page = await openPage(t, browser, null);
  await page.clock.setFixedTime("2027-01-07T12:00:00Z");
  await page.goto(site.onDisk("index.html"));
  await page.keyboard.press("/");
  for (const [query, path, words] of [
    ["submarine", /rules|sea-battle/, /submarine/i],
    ["undo", /rules|faq/, /Undo/],
    ["naked pair", /strategy\/index.html#/, /Naked pair/],
    ["faq", /faq\/index.html$/, /./],
    ["gazette", /blog\/index.html$/, /What we did/],
    ["today", /\/(today|2027-01-07)\//, /./],
    ["today's puzzle", /\/(today|2027-01-07)\//, /./],
    ["yesterday", /daily\/2027-01-06\//, /Wednesday 6 January/],
    ["3rd Dec", /blog\/round-3\//, /3 December 2026/],
    ["25/12", /daily\/2026-12-25\//, /Friday 25 December/],
    ["parkin", /blog\/round-1\//, /We had parkin/],
    ["jubilee", /club\/easy-1\//, /Ebb <b>, by B. Setter/],
  ]) {
    await page.getByRole("combobox").fill(query);
    const first = page.getByRole("option", { selected: true }).filter({ hasText: words });
    assert.match(await first.getAttribute("href"), path, query);
    assert.match(await first.textContent(), words, query);
  }
  await assertAccessible(page);
});

test("today moves on at midnight", async (t) => {
  const page = await openPage(t, browser, null);
  await page.clock.setFixedTime("2027-01-07T12:00:00Z");
  await page.goto(site.onDisk("index.html"));
  await page.keyboard.press("/");
  const offers = (day) => page.locator(`[role=option][href*="${day}"]`);
  await page.getByRole("combobox").fill("today");
  await offers("2027-01-07").waitFor();
  await page.keyboard.press("Escape");
  await page.clock.setFixedTime("2027-01-08T12:00:00Z");
  await page.keyboard.press("/");
  await offers("2027-01-08").waitFor();
  assert.equal(await offers("2027-01-07").count(), 0);
});

test("on a stalled network the finder works without the older posts, and their request ends", async (t) => {
  const { page, host, go } = await startVisit(t, browser, { "/": site.public });
  await go("/index.html");
  await keptAll(page, "/finder.js", "/daily/boards.js", "/play/boards.js", "/club/boards.js");
  const ended = [];
  host.intercept = (path, response) => {
    if (path === "/half.js") response.writeHead(200, { "content-type": "text/javascript" }).write("//");
    else if (path !== "/finder-archive.js") return false;
    ended.push(once(response, "close"));
    return true;
  };
  const halfSent = assert.rejects(page.addScriptTag({ url: "half.js" }));
  await page.keyboard.press("/");
  await page.getByRole("combobox").fill("round 22");
  await page.getByRole("option", { name: /Round 22/ }).waitFor({ timeout: 5000 });
  await halfSent;
  assert.equal((await Promise.all(ended)).length, 2);
});

test("dates and today are found in the site's own words", async (t) => {
  const french = buildSite({
    "puzzles.yaml": `title: Le quai
language: fr
seed: finder
sea-battle: false
series:
  daily: { kind: sudoku, size: 4, start: 2026-12-24, levels: easy, ahead: 31 }
`,
    "content/words/common.yaml": "month:\n  12: Décembre\n",
    "content/words/site.yaml": "finder:\n  today: aujourd’hui\n",
  });
  const page = await openPage(t, browser, null);
  await page.clock.setFixedTime("2027-01-07T12:00:00Z");
  await page.goto(french.onDisk("index.html"));
  await page.keyboard.press("/");
  for (const [query, path] of [
    ["aujourd'hui", /\/(today|2027-01-07)\//],
    ["le 25 decembre", /daily\/2026-12-25\//],
    ["Aujourdhui", /\/(today|2027-01-07)\//],
    ["4/1", /daily\/2027-01-04\//],
  ]) {
    await page.getByRole("combobox").fill(query);
    assert.match(await page.getByRole("option", { selected: true }).getAttribute("href"), path, query);
  }
});

for (const slow of ["**/assets/finder.*.js", "**/finder.js"]) {
  test(`nothing is loaded until it is asked for, and an Enter before ${slow} arrives is kept`, async (t) => {
    const page = await openPage(t, browser, null);
    let release;
    const typed = new Promise((resolve) => {
      release = resolve;
    });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.route(slow, (route) => typed.then(() => route.continue()));
    await page.goto(`${server.origin}/index.html`);
    assert.ok(!asked.some((address) => address.includes("finder")));
    await page.keyboard.press("/");
    await page.keyboard.type("faq\n");
    release();
    await page.waitForURL(`${server.origin}/faq/index.html`);
  });
}

test("posts and credited boards pass axe and fit a phone", async (t) => {
  const page = await openPage(t, browser, null, phone);
  for (const folder of ["blog", "blog/round-2", "club", "club/easy-1"]) {
    await page.goto(site.onDisk(`${folder}/index.html`));
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  }
});

test("a redirect keeps the query and the heading", async (t) => {
  const page = await openPage(t, browser, `${site.onDisk("gazette/index.html")}?embed#main`);
  await page.waitForURL(`${site.onDisk("blog/index.html")}?embed#main`);
});
