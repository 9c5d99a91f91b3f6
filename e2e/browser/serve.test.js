// `fleetpress serve` as an author uses it: a page stays open while files are saved.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, desktop, launch, openPage } from "../support/browser.js";
import { buildSite, fleetpress, programPath, saveFiles, scratchFolder, serve } from "../support/site.js";

const browser = await launch();
after(() => browser.close());

const settings = (title, more = "url: https://example.org/club/") => `title: ${title}
${more}
sea-battle: false
series:
  play: { kind: sudoku, count: { easy: 1 } }
`;

/** Previews a new site until test `t` ends. */
async function preview(t, files, port = 0) {
  const folder = scratchFolder();
  const save = (name, text) => saveFiles(folder, { [name]: text });
  saveFiles(folder, files);
  const child = spawn(programPath(), ["serve", "--site", folder, "--port", port]);
  const ended = once(child, "exit");
  const stop = () => {
    child.kill("SIGINT");
    return ended;
  };
  t.after(stop);
  let log = "";
  const address = await new Promise((resolve, reject) => {
    ended.then(() => reject(new Error(log)));
    child.stderr.on("data", (text) => {
      log += text;
      const found = log.match(/Previewing at (\S+) /);
      if (found) resolve(found[1]);
    });
  });
  return { folder, address, save, stop };
}

const titled = (page, title) => page.waitForFunction((text) => document.title.includes(text), title);
const workers = (page) => page.evaluate(async () => (await window.realWorkers.getRegistrations()).length);

/** A page in a profile that allows service workers, and that can see them even in a preview. */
async function pageWithWorkers(t) {
  const page = await openPage(t, browser, null, { ...desktop, serviceWorkers: "allow" });
  await page.addInitScript(() => {
    window.realWorkers = navigator.serviceWorker;
  });
  return page;
}

test("the page follows edits, shows a mistake over the last good site, and nothing is written", async (t) => {
  const site = await preview(t, { "puzzles.yaml": settings("First") });
  assert.match(site.address, /^http:\/\/127\.0\.0\.1:\d+\/club\/$/);
  const page = await openPage(t, browser, `${site.address}play/easy-1/index.html`);

  site.save("puzzles.yaml", settings("Second"));
  await titled(page, "Second");

  site.save("puzzles.yaml", settings("Third", "timezone: </script><b>bold"));
  const notice = page.locator("fleetpress-notice").getByRole("alert");
  await notice.getByText("puzzles.yaml:2: `</script><b>bold` is not a time zone").waitFor();
  await page.reload();
  await notice.waitFor();
  assert.equal(await page.getByRole("gridcell").count(), 81);
  await assertAccessible(page);

  site.save("puzzles.yaml", settings("Moved", "url: https://example.org/quay"));
  await page.waitForURL("**/quay/play/easy-1/index.html");
  await titled(page, "Moved");
  assert.equal(await notice.count(), 0);

  assert.deepEqual(await site.stop(), [0, null]);
  assert.deepEqual(readdirSync(site.folder), ["puzzles.yaml"]);
});

test("a missing page shows the site's 404 page, until it is written in a new folder", async (t) => {
  const site = await preview(t, { "puzzles.yaml": settings("Club") });
  const page = await openPage(t, browser);
  const failed = [];
  page.on("response", (response) => response.ok() || failed.push(response.url()));
  await page.goto(`${site.address}news/summer/`);
  await titled(page, "Club");
  assert.deepEqual(failed, [`${site.address}news/summer/`]);

  site.save("content/news/summer.md", "---\ntitle: Summer regatta\n---\nAll welcome.\n");
  await titled(page, "Summer regatta");
});

test("a first build that fails is explained, and mending a `from` file brings the site", async (t) => {
  const site = await preview(t, {
    "puzzles.yaml": `${settings("Ours")}  ours: { kind: sudoku, from: mine/grids.txt }\n`,
    "mine/grids.txt": `${".".repeat(81)}\n`,
  });
  const page = await openPage(t, browser, site.address);
  await page.getByText("mine/grids.txt:1:").waitFor();

  const dealt = fleetpress("deal", "--kind", "sudoku", "--level", "easy", "--count", "1", "--seed", "ours");
  site.save("mine/grids.txt", `${JSON.parse(dealt).givens}\n`);
  await page.waitForURL("**/club/");
  await titled(page, "Ours");
});

test("a preview installs no service worker", async (t) => {
  const site = await preview(t, { "puzzles.yaml": settings("Club") });
  const page = await pageWithWorkers(t);
  await page.goto(site.address, { waitUntil: "networkidle" });
  assert.equal(await workers(page), 0);
});

const stubborn = `self.addEventListener("fetch", (event) =>
  event.respondWith(new Response("<title>Saved</title>", { headers: { "content-type": "text/html" } })));`;

for (const [which, files] of [
  ["the site's own worker", {}],
  ["a worker that never asks the network", { "public/sw.js": stubborn }],
]) {
  test(`${which}, left on the port, is replaced by the preview`, async (t) => {
    const built = buildSite({ "puzzles.yaml": settings("Deployed") });
    saveFiles(built.folder, files);
    const host = await serve({ "/club/": built.public });
    const page = await pageWithWorkers(t);
    await page.goto(`${host.origin}/club/`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    host.close();

    const site = await preview(t, { "puzzles.yaml": settings("Preview") }, new URL(host.origin).port);
    await page.goto(site.address);
    await titled(page, "Preview");
    assert.equal(await workers(page), 0);
  });
}

test("every book is listed, and a print-only one follows edits without being written", async (t) => {
  const books = (title) => `${settings("Club")}  later: { kind: sudoku, start: 2199-01-01, levels: easy }
books:
  free: { series: play }
  for-sale: { series: play, title: ${title}, online: false }
  waiting: { series: later, every: week }
`;
  const site = await preview(t, { "puzzles.yaml": books("First") });
  const page = await openPage(t, browser, site.address);
  await page.getByRole("link", { name: "Preview the books" }).click();
  await page.getByRole("link", { name: "public/books/free.pdf" }).waitFor();
  await page.getByText("No PDF yet").waitFor();
  await page.getByRole("link", { name: "print/for-sale.pdf" }).click();
  const shown = async () => {
    const address = await page.getByTitle("print/for-sale.pdf").evaluate((frame) => frame.src);
    const input = Buffer.from(await (await fetch(address)).arrayBuffer());
    return execFileSync("pdftotext", ["-l", "1", "-", "-"], { input, encoding: "utf8" });
  };
  assert.match(await shown(), /First/);

  const reloaded = page.waitForEvent("load");
  site.save("puzzles.yaml", books("Second"));
  await reloaded;
  assert.match(await shown(), /Second/);
  assert.deepEqual(readdirSync(site.folder), ["puzzles.yaml"]);
});

test("a site with only printed books opens on them", async (t) => {
  const site = await preview(t, {
    "puzzles.yaml": `series: { play: { kind: sudoku, count: { easy: 1 }, online: false } }
books: { mine: { series: play, online: false } }`,
  });
  const page = await openPage(t, browser, site.address);
  await page.getByRole("link", { name: "print/mine.pdf" }).waitFor();
  await page.getByRole("link", { name: "Go to the website" }).click();
  await page.getByRole("link", { name: "Preview the books" }).waitFor();
});
