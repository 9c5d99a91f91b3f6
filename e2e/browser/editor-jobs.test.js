// Each of the five jobs, from the editor's first screen to its finished file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch, openPage } from "../support/browser.js";
import {
  fetchLink,
  field,
  goTo,
  laptop,
  make,
  pdfText,
  press,
  shownPage,
  startEditor,
  unfold,
} from "../support/editor.js";

const browser = await launch();
after(() => browser.close());

/** Two clicks, and a title. */
async function start(t, job, title, device = laptop) {
  const editor = await startEditor(t);
  const page = await openPage(t, browser, editor.address, device);
  page.setDefaultTimeout(90_000);
  await page.getByRole("button", { name: job }).click();
  await page.keyboard.type(title);
  await page.getByRole("dialog").locator("button.main").click();
  await page.waitForURL(/site=/);
  const read = (name) => readFileSync(join(editor.home, "Documents/fleetpress", title, name), "utf8");
  return { ...editor, page, read };
}

/** Reads the directory at the end of a zip. */
function namesIn(zip) {
  const names = [];
  for (let at = zip.readUInt32LE(zip.length - 6); zip.readUInt32LE(at) === 0x02014b50; ) {
    const [name, extra, comment] = [28, 30, 32].map((offset) => zip.readUInt16LE(at + offset));
    names.push(zip.toString("utf8", at + 46, at + 46 + name));
    at += 46 + name + extra + comment;
  }
  return names;
}

test("a weekly booklet takes four clicks, and three after the next start", async (t) => {
  const { page, home, ended, read } = await start(t, "Weekly booklet", "Rosewood House");
  await shownPage(page);
  await make(page);
  const booklet = pdfText(await fetchLink(page, "Open the PDF"));
  assert.match(booklet, /Rosewood House Week of .* Large print .* Puzzle 4/);
  assert.match(read("puzzles.yaml"), /^timezone: Europe\/London.*paper: a4/ms);
  await assertAccessible(page);
  await press(page, "Close");
  await press(page, "Quit");
  await page.getByRole("heading", { name: "fleetpress has stopped" }).waitFor();
  assert.deepEqual(await ended, [0, null]);

  await page.goto((await startEditor(t, [], { home })).address);
  await page.getByRole("link", { name: "Rosewood House" }).waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Rosewood House" }).click();
  await make(page);
  assert.equal(pdfText(await fetchLink(page, "Open the PDF")), booklet);
});

test("a worksheet comes with its key, on the paper and in the zone of an American computer", async (t) => {
  const device = { ...laptop, locale: "en-US", timezoneId: "America/Chicago" };
  const { page, read } = await start(t, "Class worksheet", "Room 12", device);
  await make(page);
  const sheet = await fetchLink(page, "Open the PDF");
  assert.match(pdfText(sheet), /Room 12/);
  assert.match(execFileSync("pdfinfo", ["-"], { input: sheet, encoding: "utf8" }), /\(letter\)/);
  assert.match(pdfText(await fetchLink(page, "Open the solutions")), /Solutions/);
  assert.match(read("puzzles.yaml"), /^timezone: America\/Chicago/m);
});

test("a paperback gives the pages and the cover for the printer", async (t) => {
  const { page } = await start(t, "Paperback", "First try");
  await page.getByRole("heading", { name: "Cover" }).waitFor();
  await field(page, "Title").fill("Rainy Days");
  await make(page);
  assert.match(pdfText(await fetchLink(page, "Open the PDF")), /Rainy Days .* Puzzle 100/);
  assert.match(pdfText(await fetchLink(page, "Open the cover")), /Rainy Days/);
  await page.getByText("At Amazon KDP").waitFor();
});

test("a newspaper gets today's panel, and a week of single pictures", async (t) => {
  const { page } = await start(t, "Newspaper puzzle", "Valley Echo");
  await goTo(page, "Daily panel");
  await shownPage(page);
  await make(page);
  assert.match(pdfText(await fetchLink(page, "Open the PDF")), /Sudoku/i);
  assert.equal((await fetchLink(page, "Open the picture")).toString("latin1", 1, 4), "PNG");
  await unfold(page, "Pictures of single puzzles");
  await press(page, "Export the pictures");
  await page.getByText("14 pictures are ready").waitFor();
  assert.equal(namesIn(await fetchLink(page, "Download the pictures")).length, 14);
  await assertAccessible(page);
});

test("a website, started in German, comes as a folder and as a zip", async (t) => {
  const { page, read } = await start(t, "Rätsel-Website", "Möwenclub", { ...laptop, locale: "de-AT" });
  await page.frameLocator("iframe").getByRole("heading", { name: "Möwenclub" }).waitFor();
  await press(page, "Erstellen");
  await page.getByRole("heading", { name: "So kommt sie ins Netz" }).waitFor();
  const names = namesIn(await fetchLink(page, "Als ZIP herunterladen"));
  assert.ok(names.includes("index.html") && names.includes("play/easy-1/index.html"));
  assert.ok(!names.some((name) => name.includes(".fleetpress")));
  assert.match(read("public/index.html"), /lang="?de.*Möwenclub/s);
});
