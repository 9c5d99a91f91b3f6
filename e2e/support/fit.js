// Finds words that are too long for their place.
import assert from "node:assert/strict";
import { assertNoSidewaysScroll } from "./browser.js";

/** Runs in the page. */
function findMisfits() {
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("svg, .board") &&
    !isClipped(element);
  const spilling = [...document.querySelectorAll("button, .button, label, th, td, h1, h2, h3, .eyebrow")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1 && isSeen(element))
    .map((element) => `"${element.textContent.trim()}" spills`);

  const lines = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.data.trim() || !isSeen(text.parentElement)) continue;
    const range = document.createRange();
    range.selectNode(text);
    // A hint is opaque, and lies over the buttons on purpose.
    const layer = text.parentElement.closest(".lesson");
    // A line's box has room above and below its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects())
      lines.push({
        text,
        layer,
        left: left + 1,
        right: right - 1,
        top: top + height / 4,
        bottom: bottom - height / 4,
      });
  }
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const overlapping = lines.flatMap((a, n) =>
    lines
      .filter((b, m) => m > n && meet(a, b) && a.text !== b.text && a.layer === b.layer)
      .map((b) => `"${a.text.data.trim()}" meets "${b.text.data.trim()}"`),
  );
  return [...spilling, ...overlapping];
}

/** No words run out of their button, cell or heading, or over other words. */
export async function assertWordsFit(page) {
  await assertNoSidewaysScroll(page);
  assert.deepEqual(await page.evaluate(findMisfits), [], page.url());
}
