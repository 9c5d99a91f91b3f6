// What is dropped, pasted or written in the editor.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch } from "../support/browser.js";
import {
  editSite,
  eventually,
  fetchLink,
  field,
  goTo,
  make,
  pdfText,
  press,
  saved,
  shownPage,
  unfold,
} from "../support/editor.js";
import { repository } from "../support/site.js";

const browser = await launch();
after(() => browser.close());

const settings = `title: Quay Club
sea-battle: false
series:
  play: { kind: sudoku, count: { easy: 1 } }
books:
  mine: { series: play, title: Mine }
`;
const open = (t) => editSite(t, browser, { "puzzles.yaml": settings });
const picture = readFileSync(join(repository, "static/icon-512.png"));
const file = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

const sudoku = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const mirrored = [...sudoku].reverse().join("");

test("a logo is dropped in and a cover chosen, and what is no picture or font is refused", async (t) => {
  const { page, read, folder } = await open(t);
  await page.getByLabel("Logo: Drop").setInputFiles(file("logo.png", "words"));
  await page.locator("[data-settings=logo] .mistake", { hasText: "save it as a PNG" }).waitFor();
  await unfold(page, "Font for printing");
  await page.getByLabel("Font: Drop").setInputFiles(file("odd.ttf", "words"));
  await page.getByText("is not a TrueType font").waitFor();
  assert.ok(!existsSync(join(folder, "uploads")));

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], "Unser Wäppen.PNG"));
      return dropped;
    },
    [...picture],
  );
  await page.getByLabel("Logo: Drop").dispatchEvent("drop", { dataTransfer });
  await page.frameLocator("iframe").locator("header img").waitFor();
  assert.match(read(), /^logo: uploads\/unser-wappen\.png$/m);

  await goTo(page, "Mine");
  const before = await shownPage(page);
  await unfold(page, "Cover");
  await page
    .getByLabel("Picture for the front: Drop")
    .setInputFiles(file("unser wappen.png", Buffer.concat([picture, Buffer.of(0)])));
  await eventually(async () => assert.notEqual(await shownPage(page), before));
  assert.deepEqual(readdirSync(join(folder, "uploads")), ["unser-wappen-2.png", "unser-wappen.png"]);
});

test("puzzles get their verdicts at once, and only good ones are added", async (t) => {
  const { page, read } = await open(t);
  await press(page, "Add puzzles");
  await page
    .getByLabel("Drop a file of puzzles")
    .setInputFiles(file("club.txt", `${sudoku}\n${sudoku.slice(0, 30).padEnd(81, ".")}\n`));
  await page.getByText("Line 2: This one has more than one answer").waitFor();
  assert.equal(read(), settings);

  const paste = (text) =>
    field(page, "Or paste a puzzle, or its link").evaluate((box, value) => {
      box.value = value;
      box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }, text);
  await paste(`https://www.sudokuwiki.org/sudoku.htm?bd=${sudoku.replaceAll(".", "0")}`);
  await page.getByRole("main").getByText("Sudoku with exactly one answer (Easy)").waitFor();
  assert.match(read(), /own:.*from: uploads\/pasted\.txt/s);
  await paste(mirrored);
  await page.frameLocator("iframe").locator('a[href*="easy-2/"]').first().waitFor();
  await paste(sudoku);
  await page.getByText("among your puzzles already").waitFor();
  assert.equal(read("uploads/pasted.txt").trim().split(/\n+/).length, 2);
  await assertAccessible(page);
});

test("a post is written beside its page, and another program's version is not lost", async (t) => {
  const { page, read, save } = await open(t);
  await press(page, "Write a post");
  await page.keyboard.type('Regatta: "the" weekend\n');
  await field(page, "Text").fill("Bring a **pencil**.");
  await page.frameLocator("iframe").locator("strong", { hasText: "pencil" }).waitFor();
  await page.frameLocator("iframe").getByRole("heading", { name: 'Regatta: "the" weekend' }).waitFor();
  await assertAccessible(page);

  const name = "content/news/regatta-the-weekend.md";
  const theirs = read(name).replace("pencil", "pen");
  await page.route("**/text", (route) => route.continue(save(name, theirs)), { times: 1 });
  await field(page, "Text").fill("Bring a rubber.");
  await press(page, "Use the other version");
  await eventually(async () => assert.equal(await field(page, "Text").inputValue(), "Bring a **pen**."));
  assert.equal(read(name), theirs);

  await press(page, "Remove");
  await page.getByRole("heading", { name: "Basics" }).waitFor();
  assert.throws(() => read(name));
  await press(page, "Undo");
  await eventually(() => assert.equal(read(name), theirs));
});

test("a book's own page is written, and printed", async (t) => {
  const { page } = await open(t);
  await goTo(page, "Mine");
  await unfold(page, "Solutions and other pages");
  await page.locator("[data-settings=before]").getByRole("button").click();
  await page.keyboard.type("Dedication\n");
  await field(page, "Text").fill("# Dedication\n\nFor the harbour cat.");
  await saved(page);
  await make(page);
  assert.match(pdfText(await fetchLink(page, "Open the PDF")), /Dedication For the harbour cat\./);
});
