// Offline play with hosts and networks as they really are.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../support/browser.js";
import { heading, keptAll, refuse, startVisit, until } from "../support/offline.js";
import { button } from "../support/play.js";
import { buildSite } from "../support/site.js";

const settings = (title) => `title: ${title}
seed: hosts
sea-battle: false
series:
  play: { kind: sudoku, count: { easy: 12 } }
books:
  first: { series: play, title: First }
`;
const site = buildSite({ "puzzles.yaml": settings("Old") });
const next = buildSite({ "puzzles.yaml": settings("New"), "static/css/custom.css": "h1 { order: 7 }" });
const browser = await launch();
after(() => browser.close());

async function afterOneVisit(t) {
  const visit = await startVisit(t, browser, { "/p/": site.public });
  await visit.go("/p/play/easy-1/");
  await keptAll(visit.page, "/p/play/easy-4/index.html");
  return visit;
}

/** The style is in a bundle of the new site alone, so a page with one and not the other is mixed. */
const versionOf = (page) =>
  page.evaluate(() => `${document.title.slice(-3)} ${getComputedStyle(document.querySelector("h1")).order}`);

test("with a host that never answers, a kept page, New Game and the finder each wait for it once", async (t) => {
  const { page, host, go } = await afterOneVisit(t);
  // The wait is taken at the host, from each request to its being given up, so a busy machine adds little.
  let waits = [];
  host.intercept = (path, response) => {
    const asked = performance.now();
    const waited = new Promise((resolve) => response.on("close", () => resolve(performance.now() - asked)));
    if (/(\/|\.html|boards\.js|finder\.js)$/.test(path)) waits.push(waited);
    return true;
  };
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  async function assertPrompt(act) {
    await session.send("ServiceWorker.stopAllWorkers"); // as a browser does while the player thinks
    waits = [];
    await act();
    const inAll = (await Promise.all(waits)).reduce((sum, wait) => sum + wait);
    assert.ok(inAll < 4000, `waited ${inAll} ms`);
  }

  await assertPrompt(() => go("/p/play/easy-2/"));
  assert.equal(await page.getByRole("gridcell").count(), 81);
  await assertPrompt(async () => {
    await button(page, "New Game").click();
    await page.waitForURL("**/easy-3/index.html");
  });
  await assertPrompt(async () => {
    await page.keyboard.press("/");
    await page.getByRole("option").first().waitFor();
  });
});

test("a host that stops in the middle of a kept page does not hold it up", async (t) => {
  const { page, host, go } = await afterOneVisit(t);
  host.intercept = (path, response) =>
    path.endsWith("/easy-2/") && Boolean(response.writeHead(200).write("<!doctype html>") || true);
  await go("/p/play/easy-2/");
  assert.equal(await page.getByRole("gridcell").count(), 81);
});

test("a deployment that is cut short leaves every kept page whole, and the next visit finishes it", async (t) => {
  const { page, host, go } = await afterOneVisit(t);
  const idle = () => until(page, async () => (await navigator.locks.query()).held.length === 0);
  const whileDown = async (path) => {
    host.intercept = (_, response) => refuse(response);
    await go(path);
    return versionOf(page);
  };
  host.mounts["/p/"] = next.public;
  const listed = new Promise((resolve) => {
    host.intercept = (path, response) => {
      if (path.endsWith("offline.json")) resolve();
      return path.includes("/custom.") && refuse(response);
    };
  });
  await go("/p/rules/");
  await listed;
  await idle();
  assert.equal(await whileDown("/p/play/easy-2/"), "Old 0");
  assert.equal(await whileDown("/p/rules/"), "Old 0");

  host.intercept = () => false;
  await go("/p/rules/");
  assert.equal(await versionOf(page), "New 7");
  await until(page, async () =>
    (await (await caches.match("/p/play/easy-2/index.html")).text()).includes("New<"),
  );
  assert.equal(await whileDown("/p/play/easy-2/"), "New 7");
});

test("kept pages open on a host that redirects /x/index.html to /x", async (t) => {
  const { page, host, go, goOffline } = await startVisit(t, browser, { "/": site.public });
  host.intercept = (path, response) => {
    const bare = path.replace(/\/(index\.html)?$/, "") || "/";
    return bare !== path && Boolean(response.writeHead(308, { location: bare }).end());
  };
  await go("/play/easy-8/index.html");
  assert.match(page.url(), /easy-8$/);
  await keptAll(page, "/play/easy-8/index.html", "/play/easy-9/index.html");
  await go("/play/easy-8/index.html");
  await goOffline();
  await page.reload();
  assert.match(await heading(page), /Easy 8/);
  await button(page, "New Game").click();
  await page.getByRole("heading", { name: "Easy 9" }).waitFor();
});

test("offline, an address without its slash opens, and a mistyped one or a PDF gets our page", async (t) => {
  const { page, go, goOffline } = await afterOneVisit(t);
  await go("/p/books/");
  const pdf = await page
    .locator("a[href$='.pdf']")
    .first()
    .evaluate((link) => link.pathname);
  assert.equal(
    await page.evaluate(async (path) => (await (await fetch(path)).text()).slice(0, 4), pdf),
    "%PDF",
  );
  assert.equal((await go("/p/plya/")).status(), 404);
  await goOffline();

  await go("/p/play/easy-2?from=mail");
  assert.match(page.url(), /easy-2\/\?from=mail$/);
  assert.equal(await page.getByRole("gridcell").count(), 81);
  for (const path of ["/p/plya/", "/p/play/easy-99", pdf]) {
    await go(path);
    assert.equal(await heading(page), "No connection", path);
  }
});
