// The editor's forms: what they write, what they offer, and how they show a mistake.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, assertNoSidewaysScroll, launch } from "../support/browser.js";
import {
  editSite,
  eventually,
  field,
  goTo,
  laptop,
  make,
  press,
  saved,
  shownPage,
  unfold,
} from "../support/editor.js";
import { fleetpress } from "../support/site.js";

const browser = await launch();
after(() => browser.close());

const club = `# Our club
Title:   Quay Club   # as on the door
sea-battle: no

series:
  play: { kind: Sudoku, count: { easy: 2, hard: 1 } }
books:
  mine:
    series: play
    title: Mine
`.replaceAll("\n", "\r\n");

const open = (t, settings = club, device = laptop) =>
  editSite(t, browser, { "puzzles.yaml": settings }, device);
const mistakeAt = (page, key) => page.locator(`[data-settings~="${key}"] .mistake`);

test("a change touches its own line, shows in the result, and is undone in one step", async (t) => {
  const { page, read } = await open(t);
  await page.getByLabel("Title").press("End");
  await page.keyboard.type(": <b>");
  await saved(page);
  await page.keyboard.type("2");
  await page.frameLocator("iframe").getByRole("heading", { name: "Quay Club: <b>2" }).waitFor();
  const changed = club.replace("Quay Club", '"Quay Club: <b>2"');
  assert.equal(read(), changed);
  await press(page, "Undo");
  await eventually(async () => assert.equal(await field(page, "Title").inputValue(), "Quay Club"));
  assert.equal(read(), club);
  await page.keyboard.press("Control+y");
  await eventually(() => assert.equal(read(), changed));
});

test("a mistake shows at its field, and the file and the last good result stay", async (t) => {
  const { page, read } = await open(t);
  await unfold(page, "Website");
  await field(page, "Web address").fill("not an address");
  await mistakeAt(page, "url").getByText("Write a whole web address").waitFor();
  await press(page, "Make");
  await page.locator("#url:focus").waitFor();
  assert.equal(read(), club);
  await assertAccessible(page);

  await goTo(page, "Mine");
  const good = await shownPage(page);
  await field(page, "Title of the book").fill("Mine 🙂");
  await mistakeAt(page, "title").getByText("One of these characters cannot be printed").waitFor();
  assert.equal(await shownPage(page), good);
  await field(page, "Title of the book").fill("Ours");
  await eventually(async () => assert.notEqual(await shownPage(page), good));
  assert.equal(await mistakeAt(page, "title").textContent(), "");
});

test("another program's edit is picked up, and never overwritten", async (t) => {
  const { page, read, save } = await open(t);
  await field(page, "Title").waitFor();
  // The other program saves at the last moment: as the page's own change is on its way.
  const saveFirst = (text) =>
    page.route("**/settings", (route) => route.continue(save("puzzles.yaml", text)), { times: 1 });
  await saveFirst(`${club}legal: Theirs\r\n`);
  await field(page, "Title").fill("Mine");
  await eventually(() => assert.match(read(), /Title: {3}Mine .*legal: Theirs/s));

  const theirs = club.replace("Quay Club", "Theirs");
  await saveFirst(theirs);
  await field(page, "Title").fill("Mine again");
  await mistakeAt(page, "title").getByText("another program").waitFor();
  assert.equal(await field(page, "Title").inputValue(), "Theirs");
  await press(page, "Undo");
  await page.locator("main > .mistake").getByText("another program").waitFor();
  assert.equal(read(), theirs);

  save("puzzles.yaml", "title: [\n");
  await page.getByRole("link", { name: "Go to it" }).click();
  await field(page, "Text").fill("title: Mended\n");
  await page.frameLocator("iframe").getByRole("heading", { name: "Mended" }).waitFor();
});

test("a choice takes along the settings that depend on it", async (t) => {
  const { page, read } = await open(t);
  await goTo(page, "Sudoku");
  await field(page, "Size").selectOption("4");
  await eventually(() => assert.match(read(), /count: { easy: 2, medium: 1 }, size: 4/));
  assert.equal(await field(page, "Hard").count(), 0);
  await page.getByRole("radio", { name: "Linked" }).check();
  await eventually(() => assert.match(read(), /play: { kind: linked, count: { easy: 2, medium: 1 } }/));
  await unfold(page, "More settings");
  await field(page, "Show these puzzles on the website").uncheck();
  await eventually(() => assert.match(read(), /title: Mine\r\n {4}online: false/));

  await goTo(page, "Mine");
  assert.ok(await page.getByRole("radio", { name: "Daily panel" }).isDisabled());
  await page.getByRole("radio", { name: "12", exact: true, disabled: true }).waitFor();
  assert.ok(await page.getByRole("radio", { name: "2", exact: true }).isEnabled());
  await page.getByRole("radio", { name: "Paperback" }).check();
  await field(page, "Printer").selectOption("other");
  await mistakeAt(page, "spine").getByText("needs the spine's width").waitFor();
  await field(page, "Width of the spine").fill("9mm");
  await eventually(() => assert.match(read(), /printer: other.*spine: 9mm/s));
  await page.getByRole("radio", { name: "Worksheet" }).check();
  await eventually(() => assert.match(read(), /worksheet: true/));
  assert.doesNotMatch(read(), /printer|spine/);
});

test("every format can be reached from the one before", async (t) => {
  const start = new Date().toISOString().slice(0, 10);
  const book =
    "{ series: daily, every: week, subtitle: Ours, per-page: 1, extras: rules, solutions: separate }";
  const { page, folder } = await open(
    t,
    `series:\n  daily: { kind: sudoku, start: ${start}, levels: easy, ahead: 0 }\nbooks:\n  mine: ${book}\n`,
  );
  await goTo(page, "mine");
  for (const format of ["Folded booklet", "Daily panel", "Worksheet", "Pages"]) {
    await page.getByRole("radio", { name: format }).check();
    await saved(page);
    assert.ok(await page.getByRole("radio", { name: format }).isChecked(), format);
    fleetpress("build", "--site", folder);
  }
});

test("series and books are added, copied and removed", async (t) => {
  const { page, read, folder } = await open(t);
  await press(page, "Add puzzles");
  await assertAccessible(page, ["light"]);
  await page.getByRole("button", { name: "New ones every week" }).click();
  await field(page, "How many").selectOption({ label: "4 puzzles a week" });
  await page.getByRole("link", { name: "4 puzzles a week" }).waitFor();
  await press(page, "Add a book");
  await page.waitForURL(/books=book$/);
  await press(page, "Copy");
  await page.waitForURL(/books=book-2$/);
  await page.getByRole("checkbox", { name: "4 puzzles a week" }).check();
  await goTo(page, "3 puzzles");
  await page.getByRole("radio", { name: "Killer" }).waitFor();
  await press(page, "Remove");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByRole("heading", { name: "Basics" }).waitFor();
  // The page shows a change before the file has it.
  await eventually(() => assert.doesNotMatch(read(), /play|mine| book:/));
  assert.match(fleetpress("build", "--site", folder), /^weekly .*1 of 1 PDF/s);
});

test("in a later week Make gives that week's booklet, and new puzzles join it or get a book", async (t) => {
  const day = (offset) => new Date(Date.now() + offset * 864e5).toISOString().slice(0, 10);
  const monday = -((new Date().getUTCDay() + 6) % 7);
  const { page, read, folder } = await open(
    t,
    `title: Ours
series:
  daily: { kind: sudoku, start: ${day(monday - 14)}, levels: { mon: easy }, ahead: 0, online: false }
books:
  booklet: { series: daily, every: week, online: false }
`,
  );
  fleetpress("build", "--site", folder, "--date", day(monday - 14));
  await make(page);
  const file = await page.getByRole("link", { name: "Open the PDF" }).getAttribute("href");
  assert.ok(file.endsWith(`/print/booklet/${day(monday)}.pdf`), file);
  await press(page, "Close");

  await press(page, "Add puzzles");
  await page.getByRole("button", { name: "New ones every week" }).click();
  await eventually(() => assert.match(read(), /booklet: { series: \[daily, weekly]/));
  await press(page, "Add puzzles");
  await page.getByRole("button", { name: "A fixed number" }).click();
  await press(page, "Give them a book");
  await eventually(() => assert.match(read(), /book:.*series: puzzles.*online: false/s));
});

test("locked boards are replaced only after asking, and published days stay", async (t) => {
  const start = new Date(Date.now() - 2 * 864e5).toISOString().slice(0, 10);
  const { page, read } = await open(
    t,
    `sea-battle: false\nseries:\n  daily: { kind: sudoku, start: ${start}, levels: easy, ahead: 2 }\n`,
  );
  const kinds = () => [...read("puzzles.lock").matchAll(/"kind":"(\w+)"/g)].map(([, kind]) => kind);
  await make(page);
  await press(page, "Close");
  await goTo(page, "Sudoku");
  await page.getByRole("radio", { name: "Diagonal" }).check();
  await page.getByText("2 puzzles were made before this change").waitFor();
  await assertAccessible(page);
  await press(page, "Get new puzzles…");
  assert.deepEqual(kinds(), Array(5).fill("sudoku"));
  await press(page, "Replace them");
  await page.getByRole("button", { name: "Get new puzzles" }).waitFor({ state: "detached" });
  assert.deepEqual(kinds(), ["sudoku", "sudoku", "sudoku", "diagonal", "diagonal"]);
  await page.getByText("today and earlier days are out already").waitFor();
});

const everySort = `font: a.ttf
series:
  play: { kind: sudoku, count: { easy: 1 } }
  daily: { kind: sudoku, start: 2199-01-01, levels: easy }
  own: { kind: sudoku, from: own.txt, start: 2199-01-01 }
books:
  sold: { series: [play, daily], printer: other, spine: 9mm, cover: a.png, font: a.ttf }
  weekly: { series: daily, every: week, fold: true }
`;

test("every setting has a field with words, in a form that passes axe and fits a small laptop", async (t) => {
  const { page } = await open(t, everySort, { ...laptop, viewport: { width: 1024, height: 600 } });
  const { schema } = await page.evaluate(async () => (await fetch("api/setup/en")).json());
  const sorts = [
    [schema, ["site"]],
    [schema.definitions.series, ["series=play", "series=daily", "series=own"]],
    [schema.definitions.book, ["books=sold", "books=weekly"]],
  ];
  for (const [{ properties }, hashes] of sorts) {
    const found = new Set(properties === schema.properties ? ["series", "books"] : []);
    for (const hash of hashes) {
      await page.evaluate((next) => location.assign(`#${next}`), hash);
      await page.locator(`[aria-current][href="#${hash}"]`).waitFor();
      const keys = await page.evaluate(() => {
        for (const group of document.querySelectorAll("details")) group.open = true;
        const fields = [...document.querySelectorAll("[data-settings]:has(input, select, textarea, button)")];
        return fields.flatMap((one) => one.dataset.settings.split(" "));
      });
      for (const key of keys) found.add(key);
      assert.doesNotMatch(await page.locator("body").innerText(), /\b(choice|group|series|book|drop)\.[a-z]/);
      await assertAccessible(page, ["light"]);
      await assertNoSidewaysScroll(page);
      assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth), hash);
    }
    assert.deepEqual([...found].sort(), Object.keys(properties).sort());
  }
});

test("the keyboard alone changes the design and makes the files, in French, and the language can be changed", async (t) => {
  const { page, read } = await open(t, club, { ...laptop, locale: "fr-CA" });
  const tabTo = async (target, key = "Tab") => {
    for (
      let presses = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      assert.ok(presses < 30);
      await page.keyboard.press(key);
    }
  };
  await tabTo(page.getByRole("radio", { name: "Carte marine" }));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await tabTo(page.getByRole("button", { name: "Créer" }), "Shift+Tab");
  await page.keyboard.press("Enter");
  await page.locator("a:focus", { hasText: "Télécharger en zip" }).waitFor();
  assert.match(read(), /theme: bold/);
  await page.keyboard.press("Escape");
  await page.locator("button:focus", { hasText: "Créer" }).waitFor();
  await field(page, "Langue de l’éditeur").selectOption("es");
  await page.getByRole("radio", { name: "Llamativo", checked: true }).waitFor();
});

test("this week's sheets, made only as a trial, can be replaced", async (t) => {
  const start = new Date(Date.now() - 9 * 864e5).toISOString().slice(0, 10);
  const { page, read } = await open(
    t,
    `series:\n  class: { kind: sudoku, start: ${start}, levels: easy, ahead: 0, online: false }\n`,
  );
  const kinds = () => [...read("puzzles.lock").matchAll(/"kind":"(\w+)"/g)].map(([, kind]) => kind);
  await make(page);
  await press(page, "Close");
  await goTo(page, "Sudoku");
  await page.getByRole("radio", { name: "Diagonal" }).check();
  await press(page, "Get new puzzles…");
  await page.getByRole("checkbox", { name: "I have not handed out" }).check();
  await press(page, "Replace them");
  await eventually(() => assert.deepEqual([kinds()[0], kinds().at(-1)], ["sudoku", "diagonal"]));
});

test("trying another format loses no setting, and a paperback's next volume has new puzzles", async (t) => {
  const { page, read } = await open(
    t,
    `title: Quay
series:
  daily: { kind: sudoku, start: 2199-01-01, levels: easy, online: false }
  play: { kind: sudoku, count: { easy: 1 }, online: false }
books:
  weekly: { series: daily, title: Weekly, every: week, large-print: true, online: false }
  sold: { series: play, title: Sold, printer: kdp, paper: 6x9in }
`,
  );
  await goTo(page, "Weekly");
  for (const [format, written] of [
    ["Paperback", /weekly: .*printer: kdp/],
    ["Pages", /weekly: (?!.*printer).*every: week/],
    ["Daily panel", /panel: true/],
    ["Pages", /weekly: (?!.*panel)(?=.*every: week).*large-print: true/],
  ]) {
    await page.getByRole("radio", { name: format, exact: true }).check();
    await eventually(() => assert.match(read(), written));
    await saved(page);
  }
  await goTo(page, "Sold");
  await press(page, "Next volume");
  await page.waitForURL(/books=sold-2$/);
  assert.match(read(), /\n {2}play-2:\n[\s\S]*sold-2:\n {4}series: \[play-2\]\n[\s\S]*volume: 2/);
});

test("a title that cannot be printed is marked at its field", async (t) => {
  const { page } = await open(
    t,
    "series:\n  a: { kind: sudoku, count: { easy: 1 } }\nbooks:\n  b: { series: a }\n",
  );
  await field(page, "Title").fill("Oak House 🌳");
  await page.locator("[data-settings=title]").getByText("cannot be printed. Take it out").waitFor();
});
