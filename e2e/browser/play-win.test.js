// Every kind is won from disk and from a sub-path, by mouse, by touch and by keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launch, phone, reusePage } from "../support/browser.js";
import { clickAll, tapAll } from "../support/input.js";
import {
  buildEveryKind,
  button,
  kinds,
  playData,
  statusOf,
  winByKeyboard,
  winByPointer,
} from "../support/play.js";
import { serve } from "../support/site.js";

// The place has no bearing on the moves, so one of the two gets small boards where the kind has them.
const small = kinds.filter((kind) => kind !== "linked");
const smallSeries = small.map((kind) => `  small-${kind}: { kind: ${kind}, size: 6, count: { easy: 2 } }\n`);
const site = buildEveryKind("{ easy: 2 }", smallSeries.join(""));
const server = await serve({ "/club/puzzles/": site.public });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const places = { disk: site.onDisk, "a sub-path": (path) => `${server.origin}/club/puzzles/${path}` };

async function tabToBoard(page) {
  const onBoard = () => page.evaluate(() => document.activeElement.role === "gridcell");
  for (let presses = 0; presses < 30 && !(await onBoard()); presses++) await page.keyboard.press("Tab");
}

const hands = {
  mouse: {
    device: desktop,
    win: (page, puzzle) => winByPointer(page, puzzle, clickAll),
    goOn: (page) => button(page, "Next board").click(),
  },
  touch: {
    device: phone,
    win: (page, puzzle) => winByPointer(page, puzzle, tapAll),
    goOn: (page) => button(page, "Next board").tap(),
  },
  keyboard: {
    device: desktop,
    win: (page, puzzle) => tabToBoard(page).then(() => winByKeyboard(page, puzzle)),
    goOn: (page) => page.keyboard.press("Tab").then(() => page.keyboard.press("Enter")),
  },
};

for (const [place, addressOf] of Object.entries(places)) {
  for (const kind of kinds)
    for (const [hand, { device, win, goOn }] of Object.entries(hands)) {
      test(`${kind} is won from ${place} by ${hand}`, async (t) => {
        const series = place !== "disk" && small.includes(kind) ? `small-${kind}` : kind;
        const page = await reusePage(t, browser, addressOf(`${series}/easy-1/index.html`), device);
        assert.doesNotMatch(await statusOf(page), /solved/i);
        await win(page, playData(site, `${series}/easy-1`));
        assert.match(await statusOf(page), /^Solved in \d+:\d\d, with (0 mistakes and )?0 hints\.$/);
        assert.equal(/mistakes/.test(await statusOf(page)), kind !== "battleships");
        assert.equal(await page.locator(".fleet li:not(.found)").count(), 0);
        await goOn(page);
        await page.waitForURL(addressOf(`${series}/easy-2/index.html`));
      });
    }
}
