import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, phone, reusePage } from "../support/browser.js";
import {
  buildEveryKind,
  button,
  cell,
  contentsOf,
  drags,
  middleOf,
  playData,
  press,
  squaresWith,
  statusOf,
  tasksOf,
  typeIn,
  winByKeyboard,
} from "../support/play.js";

const site = buildEveryKind("{ easy: 2, hard: 1 }");
const browser = await launch();
after(() => browser.close());

const id = "battleship-sudoku/easy-1";
const puzzle = playData(site, id);
const tasks = tasksOf(puzzle);
const [first, second] = tasks.digits.filter(({ square }) => puzzle.shown[square] === ".");
const open = (t, board = id, device = undefined) =>
  reusePage(t, browser, site.onDisk(`${board}/index.html`), device);
const mistakes = (page) => page.locator(".mistakes").textContent();

test("the pad, Notes, Erase, Undo and Redo", async (t) => {
  const page = await open(t);
  await cell(page, first.square).click();
  assert.equal(await page.locator(".peer").count(), 20);
  const steps = [
    [[first.wrong], `${first.wrong}, wrong`],
    [[first.wrong], "empty"],
    [["Ship", "Notes", 7, 2], "notes 2 7"],
    [["Notes", first.right], `${first.right}`],
    [["Erase"], "empty"],
    [["Undo", "Undo"], "notes 2 7"],
    [["Redo"], `${first.right}`],
  ];
  for (const [names, contents] of steps) {
    await press(page, ...names);
    assert.equal(await contentsOf(page, first.square), contents, `after ${names}`);
  }
  assert.equal(await mistakes(page), "Mistakes: 1");
  assert.equal(await page.locator("[aria-pressed=true]").count(), 0);
  assert.equal(
    (await page.locator(".equal").getAttribute("d")).split("M").length,
    puzzle.givens.split(`${first.right}`).length,
  );

  for (const { square, right } of tasks.digits) {
    if (right === first.right && square !== first.square) await typeIn(page, square, right);
  }
  assert.deepEqual(await page.locator(".pad .finished").allTextContents(), [`${first.right}`]);
});

test("Ship and Miss replace each other, clear on a second tap, and leave shown squares", async (t) => {
  const page = await open(t);
  const shown = puzzle.shown.indexOf("#");
  for (const [mode, contents] of [
    ["Ship", "ship"],
    ["Miss", "water"],
    ["", "empty"],
  ]) {
    if (mode) await press(page, mode);
    await cell(page, first.square).click();
    await cell(page, shown).click();
    assert.deepEqual(
      [await contentsOf(page, first.square), await contentsOf(page, shown)],
      [contents, "ship, shown"],
    );
  }
  await press(page, "Miss");
  await cell(page, first.square).click({ button: "right" });
  assert.equal(await contentsOf(page, first.square), "water");
  assert.equal(await mistakes(page), "Mistakes: 0");
});

for (const [hand, drag] of Object.entries(drags)) {
  test(`a drag by ${hand} marks one hull, which one Undo takes back`, async (t) => {
    const page = await open(t, "battleships/easy-1", hand === "finger" ? phone : undefined);
    const { shown } = playData(site, "battleships/easy-1");
    const column = (top) => [top, top + 10, top + 20, top + 30];
    const isClear = (square) => [-10, -1, 0, 1, 10].every((step) => (shown[square + step] ?? ".") === ".");
    const squares = column([...Array(70).keys()].find((top) => column(top).every(isClear)));
    const hulls = async () => (await page.locator(".deck").getAttribute("d")).split("M").length;
    const contents = () => Promise.all(squares.map((square) => contentsOf(page, square)));
    const before = await hulls();
    await drag(page, await middleOf(cell(page, squares[0])), await middleOf(cell(page, squares[3])));
    assert.deepEqual([await contents(), await hulls()], [Array(4).fill("ship"), before + 1]);
    await press(page, "Undo");
    assert.deepEqual(await contents(), Array(4).fill("empty"));
  });
}

test("a count shows when it is met or exceeded, and a tap or R fills its line with water", async (t) => {
  const page = await open(t);
  const row = Math.floor(tasks.ships[0] / 9);
  const inRow = (squares) => squares.filter((square) => Math.floor(square / 9) === row);
  const count = page.getByRole("button", { name: `Row ${row + 1}:` });
  for (const square of inRow(tasks.ships)) await typeIn(page, square, "s");
  assert.match(await count.getAttribute("aria-label"), /, met$/);
  await typeIn(page, inRow(tasks.water)[0], "s");
  assert.match(await count.getAttribute("aria-label"), /, too many$/);
  for (const fill of [() => count.click(), () => page.keyboard.press("r")]) {
    await page.keyboard.press("Control+z");
    await fill();
    for (const square of inRow(tasks.water)) assert.match(await contentsOf(page, square), /water$/);
    for (const square of inRow(tasks.ships)) assert.match(await contentsOf(page, square), /ship$/);
  }
});

test("with instant checking off, Check finds wrong digits; the setting is kept", async (t) => {
  const page = await open(t);
  await page.getByRole("checkbox").uncheck();
  await page.reload();
  await typeIn(page, first.square, first.wrong);
  assert.deepEqual(
    [await contentsOf(page, first.square), await mistakes(page)],
    [`${first.wrong}, clashes`, "Mistakes: 0"],
  );
  await press(page, "Check");
  assert.deepEqual(
    [await contentsOf(page, first.square), await mistakes(page)],
    [`${first.wrong}, wrong`, "Mistakes: 1"],
  );
  assert.match(await statusOf(page), /One digit is wrong/);
});

test("a pause hides the board and takes no moves", async (t) => {
  const page = await open(t);
  await typeIn(page, first.square, "p", first.right);
  assert.equal(await page.locator(".board .drawing").isVisible(), false);
  await page.keyboard.press("Enter");
  assert.equal(await contentsOf(page, first.square), "empty");
  assert.ok(await cell(page, first.square).evaluate((square) => square === document.activeElement));
});

test("a hint names a slip first; then where to look, why, and the move", async (t) => {
  const page = await open(t);
  const hint = async () => {
    await press(page, "Hint");
    assert.ok((await page.locator(".lit").count()) > 0);
    return page.locator(".lesson p").textContent();
  };
  await typeIn(page, second.square, second.wrong);
  assert.match(await hint(), new RegExp(`The ${second.wrong} in row \\d, column \\d is wrong`));
  assert.match(await hint(), /Taken out/);
  assert.match(await hint(), /^Where to look \w/);
  assert.match(await hint(), /^Why \w/);
  assert.equal(await page.locator(".digit").count(), 0);
  const [, row, column, digit] = /^The move Row (\d), column (\d) is (\d)\.$/.exec(await hint());
  assert.equal(await cell(page, row * 9 - 10 + Number(column)).textContent(), digit);
});

test("hints alone win a board, and are counted", async (t) => {
  const page = await open(t, "battleships/hard-1");
  const hints = await button(page, "Hint").evaluate((hint) => {
    let count = 0;
    while (count < 100 && !hint.closest(".over")) {
      hint.click();
      if (document.querySelector(".lesson p").textContent.startsWith("Where to look")) count++;
    }
    return count;
  });
  assert.match(await statusOf(page), new RegExp(`with ${hints} hints`));
  await assertAccessible(page);
});

test("Solve and Restart ask first, and Solve is no win", async (t) => {
  const page = await open(t);
  await typeIn(page, first.square, first.right);
  await press(page, "Restart", "Cancel", "Solve", "Cancel");
  assert.equal(await page.locator(".digit").count(), 1);
  await press(page, "Restart", "Yes, restart");
  await page.locator(".digit").waitFor({ state: "detached" });
  await press(page, "Solve", "Yes, solve it");
  await button(page, "Play again").waitFor();
  assert.equal(await page.locator(".digit").count(), tasks.digits.length);
  assert.equal(await page.locator(".fleet .found").count(), 10);
  assert.doesNotMatch(await statusOf(page), /solved/i);
  await page.reload();
  assert.match(await statusOf(page), /does not count as a win/);
});

test("New Game on a level's only board warns that a replay clears its moves", async (t) => {
  const page = await open(t, "battleships/hard-1");
  const [square] = tasksOf(playData(site, "battleships/hard-1")).ships;
  await typeIn(page, square, "s");
  await press(page, "New Game");
  await page.getByRole("dialog").getByText("clears your moves").waitFor();
  await press(page, "Cancel");
  assert.equal(await contentsOf(page, square), "ship");
  await press(page, "New Game", "Replay this board");
  await cell(page, square).and(page.getByLabel(/empty/)).waitFor();
});

test("New Game and the levels lead to unplayed boards, then offer a replay that keeps the best time", async (t) => {
  const page = await open(t, "battleships/hard-1");
  const hard = playData(site, "battleships/hard-1");
  await typeIn(page, 0);
  await winByKeyboard(page, hard);
  for (const [name, board] of [
    ["Easy", /easy-1/],
    ["New Game", /easy-2/],
  ]) {
    await press(page, name);
    await page.waitForURL(board);
  }
  await press(page, "Hard");
  assert.match(await page.getByRole("dialog").textContent(), /No new Hard boards are left/);
  await press(page, "Replay a board");
  await page.waitForURL(/hard-1\/index\.html$/);
  assert.equal(await contentsOf(page, tasksOf(hard).ships[0]), "empty");
  const record = await page.evaluate((key) => JSON.parse(localStorage[`fleetpress:board:${key}`]), hard.key);
  assert.deepEqual([record.state, typeof record.bestSeconds], ["new", "number"]);
});

test("Check points out wrong ship and water marks, which are not flagged as they go in", async (t) => {
  for (const kind of ["battleship-sudoku", "linked", "battleships"]) {
    const page = await open(t, `${kind}/easy-1`);
    const { givens = "", ...board } = playData(site, `${kind}/easy-1`);
    const { ships, water } = tasksOf(board);
    const wrong = [ships[0], water.find((square) => !Number(givens[square]))];
    await typeIn(page, wrong[0], "m");
    await typeIn(page, wrong[1], "s");
    assert.deepEqual(await squaresWith(page, "[aria-invalid=true]"), []);
    await press(page, "Check");
    assert.deepEqual(new Set(await squaresWith(page, "[aria-invalid=true]")), new Set(wrong));
    assert.match(await statusOf(page), /2 ship or water marks are wrong/);
  }
});

test("a shown square is drawn as a plain block, with no rounded end", async (t) => {
  const page = await open(t);
  const isInner = (square) => square > 8 && square < 72 && square % 9 > 0 && square % 9 < 8;
  const square = [...puzzle.shown].findIndex((letter, square) => letter === "#" && isInner(square));
  const corner = `M${(square % 9) * 100},${Math.floor(square / 9) * 100}`;
  assert.match(await page.locator(".deck").getAttribute("d"), new RegExp(`${corner}[^Ma]+z`));
});

test("no button moves while a hint is followed, and a double click stays on the board", async (t) => {
  for (const device of [undefined, phone]) {
    const page = await open(t, id, device);
    const places = () =>
      page.$$eval(":is(.tools, .pad, .games) button", (buttons) =>
        buttons.map((button) => button.getBoundingClientRect().y + scrollY),
      );
    const before = await places();
    for (const name of ["Hint", "Why?", "Make the move", "Put away", "Ship", "Ship", "Check"]) {
      await press(page, name);
      assert.deepEqual(await places(), before, `after ${name}`);
    }
    await press(page, "Hint", "Why?");
    await button(page, "Make the move").dblclick();
    assert.match(await page.locator(".lesson p").textContent(), /^Where to look/);
    assert.equal(page.url(), site.onDisk(`${id}/index.html`));
  }
});

test("New Game on the last untouched board does not say that none is left", async (t) => {
  const page = await open(t, "battleships/hard-1");
  await press(page, "New Game");
  assert.match(await page.getByRole("dialog").textContent(), /only new Hard board.*not begun it yet/);
});

test("a replay that is half played is offered as unfinished, not as a replay", async (t) => {
  const page = await open(t, "battleships/hard-1");
  const hard = playData(site, "battleships/hard-1");
  await typeIn(page, 0);
  await winByKeyboard(page, hard);
  await press(page, "Play again");
  await typeIn(page, tasksOf(hard).ships[0], "s");
  await page.goto(site.onDisk("battleships/easy-1/index.html"));
  await press(page, "Hard");
  assert.match(await page.getByRole("dialog").textContent(), /begun and not finished/);
});
