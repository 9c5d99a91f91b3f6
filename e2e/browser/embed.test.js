// A host page on one loopback origin pastes the code that a site on another gives out.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, desktop, launch, openPage } from "../support/browser.js";
import { enemy, PAGE, SETTINGS, storedBattle } from "../support/sea-battle-page.js";
import { buildSite, scratchFolder, serve } from "../support/site.js";

const PUZZLE = "play/easy-1/index.html";
const TITLE = `Fleet </script><b>"&'`;

const site = buildSite({
  "puzzles.yaml": SETTINGS,
  "content/sea-battle.md": `---\ntitle: ${JSON.stringify(TITLE)}\n---\n\nOur own rules.\n`,
});
const hostFolder = scratchFolder();
const guest = await serve({ "/puzzles/": site.public });
const host = await serve({ "/": hostFolder });
const browser = await launch();
after(() => Promise.all([browser.close(), guest.close(), host.close()]));

async function codeFor(page, path) {
  await page.goto(`${guest.origin}/puzzles/${path}?from=a-letter#top`);
  await page.getByRole("button", { name: "Embed" }).click();
  return page.locator("#embed-code").inputValue();
}

/** Opens a host page with this body, and returns its first frame. */
async function paste(page, body) {
  writeFileSync(
    join(hostFolder, "index.html"),
    `<!doctype html><meta charset="utf-8"><title>Host</title>${body}`,
  );
  await page.goto(`${host.origin}/index.html`);
  return page.mainFrame().childFrames()[0];
}

const heightOf = async (frame) => (await (await frame.frameElement()).boundingBox()).height;

/** Waits until a frame is as tall as what it shows, and returns that height. */
async function fitted(frame) {
  await frame.waitForFunction(() => innerHeight === Math.ceil(document.body.getBoundingClientRect().height));
  return heightOf(frame);
}

for (const path of [PAGE, PUZZLE]) {
  test(`${path} is framed without navigation, and the frame follows its height up and down`, async (t) => {
    const page = await openPage(t, browser);
    const frame = await paste(page, await codeFor(page, path));
    assert.equal(frame.url(), `${guest.origin}/puzzles/${path}?embed`);
    assert.equal(
      await frame.locator(".site-header:visible, .site-footer:visible, #embed-open:visible").count(),
      0,
    );
    assert.ok(await frame.getByRole("gridcell").first().isVisible());
    const height = await fitted(frame);
    await frame.evaluate(() => {
      document.querySelector("main").style.paddingBottom = "300px";
    });
    assert.equal(await fitted(frame), height + 300);
    await frame.evaluate(() => document.querySelector("main").removeAttribute("style"));
    assert.equal(await fitted(frame), height);
    await page.setViewportSize({ width: 360, height: 640 });
    await frame.waitForFunction(() => innerWidth < 360);
    await fitted(frame);
    assert.ok(await frame.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test("the host takes a height only from that frame, and two frames keep their own", async (t) => {
  const page = await openPage(t, browser);
  const codes = [await codeFor(page, PAGE), await codeFor(page, PUZZLE)];
  await paste(page, `${codes.join("")}<iframe src="${guest.origin}/puzzles/index.html"></iframe>`);
  const [battle, puzzle, stranger] = page.mainFrame().childFrames();
  const before = [await fitted(battle), await fitted(puzzle), await heightOf(stranger)];
  assert.notEqual(before[0], before[1]);

  await page.evaluate(() => {
    window.heard = 0;
    addEventListener("message", (event) => {
      if (event.data?.fleetpressHeight === 11 || event.data === null) window.heard++;
    });
  });
  for (const sender of [stranger, page])
    await sender.evaluate(() => parent.postMessage({ fleetpressHeight: 11 }, "*"));
  await battle.evaluate(() => parent.postMessage(null, "*"));
  await page.waitForFunction(() => window.heard === 3);
  assert.deepEqual(await Promise.all([battle, puzzle, stranger].map(heightOf)), before);
});

test("Sea Battle plays in a frame, and its title stays text on the host's page", async (t) => {
  const page = await openPage(t, browser);
  const frame = await paste(page, await codeFor(page, PAGE));
  assert.equal(await page.locator("iframe").getAttribute("title"), TITLE);
  assert.equal(await page.locator("body *").count(), 2);
  await frame.getByRole("button", { name: "Random" }).click();
  await frame.getByRole("button", { name: "Start battle" }).click();
  await frame.getByRole("gridcell", { name: "D4, not tried" }).click();
  await frame.getByText("The computer fires at").waitFor();
  await fitted(frame);
});

test("in a narrow frame, Sea Battle scrolls its host to the status, fits, and links to its rules", async (t) => {
  const page = await openPage(t, browser, null, { viewport: { width: 296, height: 400 } });
  const frame = await paste(page, `${await codeFor(page, PAGE)}<p style="height:2000px">`);
  const overflowing = () =>
    frame.$$eval(
      ".dock button, .tally li, html",
      (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length,
    );
  await fitted(frame);
  assert.equal(await overflowing(), 0);
  await frame.getByRole("button", { name: "Random" }).click();
  await page.evaluate(() => scrollTo(0, 300));
  await frame.getByRole("button", { name: "Start battle" }).click();
  await page.waitForFunction(() => scrollY < 20);
  assert.equal(await overflowing(), 0);
  const [rules] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByText("How to play").click(),
  ]);
  await rules.getByText("Our own rules.").waitFor();
});

test("a battle that ends in a frame scrolls its host to the result", async (t) => {
  const page = await openPage(t, browser, null, { viewport: { width: 296, height: 400 } });
  const frame = await paste(page, `${await codeFor(page, PAGE)}<p style="height:2000px">`);
  const battle = storedBattle();
  const targets = battle.enemy.flat();
  const water = [...Array(100).keys()].filter((square) => !battle.fleet.flat().includes(square));
  const shots = targets.slice(0, -1).flatMap((target, turn) => [target, water[turn]]);
  await frame.evaluate(
    (saved) => localStorage.setItem("fleetpress:sea-battle:/puzzles/", saved),
    JSON.stringify({ ...battle, shots }),
  );
  await frame.goto(frame.url());
  await fitted(frame);
  await page.evaluate(() => scrollTo(0, 250));
  await enemy(frame, targets.at(-1)).click();
  await frame.locator("#result").getByText("You win").waitFor();
  await page.waitForFunction(() => scrollY < 20);
});

test("code that points to this computer comes with a warning", async (t) => {
  const page = await openPage(t, browser, site.onDisk(PAGE));
  await page.getByRole("button", { name: "Embed" }).click();
  assert.ok(await page.getByText("will not work for anyone else").isVisible());
});

test("the next board opens in the same frame, still without navigation", async (t) => {
  const page = await openPage(t, browser);
  const frame = await paste(page, await codeFor(page, PUZZLE));
  await frame.getByText("New game").first().click();
  await frame.waitForURL(`${guest.origin}/puzzles/play/easy-2/index.html?embed`);
});

test("the dialog is accessible, and copies the code", async (t) => {
  const page = await openPage(t, browser, null, {
    ...desktop,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const code = await codeFor(page, PAGE);
  await page.getByRole("button", { name: "Copy code" }).click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
  await assertAccessible(page);
});

test("with a url, the code points to the published page even from disk", async (t) => {
  const published = buildSite({ "puzzles.yaml": `${SETTINGS}url: https://example.org/published\n` });
  const page = await openPage(t, browser, published.onDisk(PAGE));
  await page.getByRole("button", { name: "Embed" }).click();
  assert.ok(
    (await page.locator("#embed-code").inputValue()).includes(
      `src="https://example.org/published/${PAGE}?embed"`,
    ),
  );
  assert.ok(await page.getByText("will not work for anyone else").isHidden());
});
