// The button that saves a whole series.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch } from "../support/browser.js";
import { heading, keptAll, refuse, save, saveButton, startVisit } from "../support/offline.js";
import { buildSite } from "../support/site.js";

const withBoards = (count) =>
  buildSite({
    "puzzles.yaml": `seed: save\nsea-battle: false\nseries:\n  play: { kind: sudoku, count: { easy: ${count} } }\n`,
  });
const [site, grown, long] = [withBoards(10), withBoards(12), withBoards(101)];
const browser = await launch();
after(() => browser.close());

const start = (t) => startVisit(t, browser, { "/": site.public });
const warning = (page) => page.getByText("seven days");

test("just after a deployment Save keeps the series as it now is, with its later lists", async (t) => {
  const { page, host, go, goOffline } = await start(t);
  await go("/play/");
  await keptAll(page);
  host.mounts["/"] = long.public;
  assert.equal(await save(page), "All 101 boards are saved on this device.");
  await goOffline();
  await go("/play/easy-page-2/");
  await page.getByText("All 101 boards are saved").waitFor();
  await page.getByRole("link", { name: "Easy 101" }).click();
  await page.waitForURL("**/easy-101/index.html");
  assert.match(await heading(page), /Easy 101/);
});

test("a saved series gains its new boards by itself", async (t) => {
  const { page, host, go } = await start(t);
  await go("/play/");
  await save(page);
  host.mounts["/"] = grown.public;
  await go("/rules/");
  await keptAll(page, "/play/easy-11/index.html", "/play/easy-12/index.html");
  await go("/play/");
  await page.getByText("All 12 boards are saved").waitFor();
});

test("a page that opened without the worker is taken over by it", async (t) => {
  const { page, go } = await start(t);
  await go("/rules/");
  await keptAll(page);
  // A forced reload leaves a page as activation does one that is still loading.
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  await keptAll(page);
});

test("one file that fails while the worker installs costs only that file", async (t) => {
  const { page, host, go } = await start(t);
  host.intercept = (path, response) => path.includes("/easy-2/") && refuse(response);
  await go("/play/");
  assert.match(await save(page), /^9 of 10 boards were saved/);
  await keptAll(page, "/rules/index.html");
  await page.reload();
  await page.getByText("9 of 10 boards are saved").waitFor();
  host.intercept = () => false;
  assert.match(await save(page), /^All 10 boards/);
});

test("a save that stalls ends in a message", async (t) => {
  const { page, host, go } = await start(t);
  host.intercept = (path) => path.includes("/easy-2/");
  await go("/play/");
  assert.match(await save(page), /^9 of 10 boards were saved/);
  assert.ok(await saveButton(page).isEnabled());
});

test("a worker that cannot be had, or that stops, ends in a message", async (t) => {
  const { page, host, go } = await start(t);
  await page.clock.install();
  host.intercept = (path, response) => path === "/sw.js" && refuse(response, 404);
  await go("/play/");
  assert.match(await save(page), /^0 of 10 boards were saved/);

  host.intercept = (path, response) =>
    path === "/sw.js" && Boolean(response.writeHead(200, { "content-type": "text/javascript" }).end());
  await saveButton(page).click();
  await page.getByText("Saving: 0 of 10").waitFor();
  await page.clock.fastForward(15_000);
  await page.getByText("0 of 10 boards were saved").waitFor();
});

for (const granted of [false, true]) {
  test(`Save asks for lasting storage, and ${granted ? "says no more if it gets it" : "warns if it is refused"}`, async (t) => {
    const { page, go } = await start(t);
    await page.addInitScript((answer) => {
      navigator.storage.persisted = async () => answer && "asked" in sessionStorage;
      navigator.storage.persist = async () => {
        sessionStorage.asked = true;
        return answer;
      };
    }, granted);
    await go("/play/");
    assert.ok(await warning(page).isHidden());
    await save(page);
    assert.ok(await page.evaluate(() => sessionStorage.asked));
    assert.equal(await warning(page).isVisible(), !granted);
    await page.reload();
    await page.getByText("All 10 boards are saved").waitFor();
    assert.equal(await warning(page).isVisible(), !granted);
    if (!granted) await assertAccessible(page);
  });
}
