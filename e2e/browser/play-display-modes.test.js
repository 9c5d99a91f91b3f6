// Every mark shows, and every digit can be read, where the visitor's software changes the colours.
// This goes by the pixels on the screen, since such software ignores or rewrites the styles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { launch, openPage } from "../support/browser.js";
import { button, cell, playData, press, tasksOf, typeIn } from "../support/play.js";
import { buildSite, serve } from "../support/site.js";

const darkReader = readFileSync(createRequire(import.meta.url).resolve("darkreader"), "utf8");
const site = buildSite({
  "puzzles.yaml":
    "title: Test\nseed: modes\nseries:\n  play: { kind: battleship-sudoku, count: { easy: 1 } }\n",
});
const server = await serve({ "/": site.public });
const browser = await launch({ painting: true });
after(() => Promise.all([browser.close(), server.close()]));

const puzzle = playData(site, "play/easy-1");
const blanks = tasksOf(puzzle).digits.filter(({ square }) => puzzle.shown[square] === ".");
const givens = [...puzzle.givens].flatMap((digit, square) => (digit === "." ? [] : { digit, square }));
const rowOf = (square) => Math.floor(square / 9);

/** The brightness of each pixel of an element, from 0 to 1, less a share of each edge. */
async function brightnessOf(locator, edge = 0) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = {
    x: x + edge * width,
    y: y + edge * height,
    width: width * (1 - 2 * edge),
    height: height * (1 - 2 * edge),
  };
  const picture = await locator.page().screenshot({ clip });
  return locator.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const pixel = (n) => (0.2126 * data[4 * n] + 0.7152 * data[4 * n + 1] + 0.0722 * data[4 * n + 2]) / 255;
      return Array.from({ length: data.length / 4 }, (_, n) => pixel(n));
    },
    [...picture],
  );
}

/** A change must alter a thirtieth of the element's pixels, by enough to see. */
async function assertShows(name, locator, change) {
  const before = await brightnessOf(locator);
  await change();
  const now = await brightnessOf(locator);
  const share = now.filter((value, n) => Math.abs(value - before[n]) > 0.06).length / now.length;
  assert.ok(share > 1 / 30, `${name} changes ${share} of the pixels`);
}

async function assertLegible(name, locator) {
  const pixels = await brightnessOf(locator, 0.3);
  const [dark, light] = [Math.min(...pixels), Math.max(...pixels)].map((value) => value ** 2.2 + 0.05);
  assert.ok(light / dark >= 4.5, `${name} has a contrast of ${light / dark}`);
}

const modes = {
  "forced colours, light": { forcedColors: "active" },
  "forced colours, dark": { forcedColors: "active", colorScheme: "dark" },
  "Dark Reader": {},
};

for (const [mode, options] of Object.entries(modes)) {
  test(mode, async (t) => {
    const viewport = { width: 800, height: 760 };
    const page = await openPage(t, browser, `${server.origin}/play/easy-1/index.html`, {
      viewport,
      ...options,
    });
    if (mode === "Dark Reader") {
      await page.evaluate(`${darkReader}; DarkReader.enable({})`);
      await page.waitForFunction(() => document.querySelector(".darkreader--fallback").textContent === "");
    }
    /** Makes a move, and takes the selection away, which would itself be a change. */
    const play = async (square, ...keys) => {
      await typeIn(page, square, ...keys);
      await typeIn(page, blanks.at(-1).square);
    };
    await press(page, "Tools");
    await page.getByRole("checkbox").evaluate((box) => box.click());
    await play(0);

    for (const name of ["Notes", "Ship", "Colour"])
      await assertShows(name, button(page, name), () =>
        button(page, name).evaluate((pressed) => pressed.click()),
      );
    for (let colour = 1; colour <= 6; colour++) {
      const { square } = blanks[colour];
      await assertShows(`colour ${colour}`, cell(page, square), () => play(square, colour));
    }
    await page.keyboard.press("k");

    const given = givens.find(({ square }) => rowOf(square) === rowOf(blanks[0].square));
    await assertShows("a clash", cell(page, given.square), () => play(blanks[0].square, given.digit));
    await page.keyboard.press("Control+z");
    await assertShows("a ship", cell(page, given.square), () => play(given.square, "s"));
    await assertLegible("a given on a ship", cell(page, given.square));

    const equal = givens.findLast(({ digit }) => digit === given.digit);
    await assertShows("an equal digit", cell(page, equal.square), () => typeIn(page, given.square));
    await assertLegible("an equal digit", cell(page, equal.square));

    await assertShows("a count that is passed", page.locator("#count-row-4 span"), async () => {
      for (let square = 36; square < 45; square++) await typeIn(page, square, "s");
    });
  });
}
