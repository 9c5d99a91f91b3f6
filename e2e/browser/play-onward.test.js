// Where a hint and a win lead: to lessons, to the day's other puzzles, and out of a frame.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, openPage } from "../support/browser.js";
import { hintUntil, playData, press } from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const DAY = "2027-01-06";
const daily = (title) =>
  `{ title: ${title}, kind: sudoku, size: 4, start: 2027-01-05, levels: { tue: easy, wed: easy }, ahead: 0 }`;
const settings = `title: Test
seed: onward
series:
  morning: ${daily("Morning")}
  evening: ${daily("Evening")}
  wings: { kind: sudoku, needs: x-wing, count: { expert: 1 } }
`;
const site = buildSite({ "puzzles.yaml": settings }, DAY);
const server = await serve({ "/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

async function open(t, path, prepare = () => {}) {
  const page = await openPage(t, browser);
  await page.clock.setFixedTime(`${DAY}T12:00`);
  await page.addInitScript(prepare);
  await page.goto(`${server.origin}/${path}`);
  return page;
}

const linksIn = (page, selector) =>
  page.$$eval(`${selector} a`, (links) =>
    links.map((link) => `${link.textContent} ${link.pathname}${link.hash}`),
  );

test("a hint names its technique with a link to the lesson, and a win says what the board needed", async (t) => {
  const page = await open(t, "wings/expert-1/index.html");
  await hintUntil(page, /X-Wing/);
  const link = "X-Wing /learn/index.html#digits.x-wing";
  assert.deepEqual(await linksIn(page, ".technique"), [link]);
  await hintUntil(page, /Solved/);
  await page.getByText("This board needed").waitFor();
  assert.ok((await linksIn(page, ".needed")).includes(link));
});

test("a site without lessons names the technique and has no link", async (t) => {
  const plain = site.copy();
  plain.rebuild({ "puzzles.yaml": `${settings}pages: { learn: false }\n` });
  assert.equal(playData(plain, "wings/expert-1").site.learn, undefined);
  const page = await openPage(t, browser, plain.onDisk("wings/expert-1/index.html"));
  await press(page, "Hint");
  assert.match(await page.locator(".technique").innerHTML(), /^\w+ single$/);
});

test("a won daily leads to the next of today's, and the last to one that was missed", async (t) => {
  const page = await open(t, `morning/${DAY}/index.html`);
  await hintUntil(page, /Solved/);
  await page.getByRole("link", { name: "Next: Evening" }).click();
  await page.waitForURL(new RegExp(`evening/${DAY}`));
  await hintUntil(page, /Solved/);
  await page.getByText("Streak: 1 daily").waitFor();
  assert.deepEqual((await linksIn(page, ".onward")).slice(0, 2), [
    "Play a daily that you missed /evening/2027-01-05/index.html",
    "All of today’s puzzles /today/index.html",
  ]);
});

test("in a frame with storage blocked, a win does not offer the same puzzle, and its own page is a link away", async (t) => {
  const path = `evening/${DAY}/index.html`;
  const page = await open(t, `${path}?embed`, () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  const own = page.getByRole("link", { name: "To keep a streak" });
  assert.deepEqual(
    [await own.getAttribute("href"), await own.getAttribute("target")],
    [`/${path}`, "_blank"],
  );
  await hintUntil(page, /Solved/);
  await page.locator(".result [data-in-frame]").waitFor();
  assert.doesNotMatch(`${await linksIn(page, ".result")}`, new RegExp(path));
});
