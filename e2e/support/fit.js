// Finds words that are too long for their place, or that cannot be seen.
import assert from "node:assert/strict";
import { assertNoSidewaysScroll } from "./browser.js";

/** Runs in the page. */
export function findMisfits(root = document.body) {
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("svg, .board") &&
    !isClipped(element);
  const spilling = [...root.querySelectorAll("button, .button, label, th, td, h1, h2, h3, .eyebrow")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1 && isSeen(element))
    .map((element) => `"${element.textContent.trim()}" spills`);

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.data.trim() || !isSeen(text.parentElement)) continue;
    const range = document.createRange();
    range.selectNode(text);
    // A line's box has room above and below its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects())
      lines.push({
        text,
        left: left + 1,
        right: right - 1,
        top: top + height / 4,
        bottom: bottom - height / 4,
      });
  }
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const overlapping = lines.flatMap((a, n) =>
    lines
      .filter((b, m) => m > n && meet(a, b) && a.text !== b.text)
      .map((b) => `"${a.text.data.trim()}" meets "${b.text.data.trim()}"`),
  );
  return [...spilling, ...overlapping];
}

/** Runs in the page. Each line of the messages, each button above them and each corner of the grid must be on the screen, and under nothing. */
export function findHidden() {
  const isOnTop = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const isWhole = (element, { left, right, top, bottom }, inset) =>
    isOnTop(element, left + inset, top + inset) && isOnTop(element, right - inset, bottom - inset);
  const hidden = [];
  const texts = document.createTreeWalker(document.querySelector(".messages"), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement.closest("p, button, small");
    if (!text.data.trim() || holder.matches(".visually-hidden")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 6);
    if (!lines.every((line) => isWhole(holder, line, 3))) hidden.push(`"${text.data}" is hidden`);
  }
  // On a phone's side the buttons may scroll away above a long hint, but nothing may lie over them.
  const isOnSide = innerWidth > innerHeight;
  for (const part of document.querySelectorAll(":is(.tools, .pad) button, [role=grid]")) {
    const box = part.getBoundingClientRect();
    const isAway = box.width === 0 || (isOnSide && box.top < 0 && part.matches("button"));
    if (!isAway && !isWhole(part, box, 6)) hidden.push(`${part.ariaLabel ?? part.textContent} is hidden`);
  }
  return hidden;
}

/** No words run out of their button, cell or heading, or over other words. */
export async function assertWordsFit(page) {
  await assertNoSidewaysScroll(page);
  assert.deepEqual(await page.evaluate(findMisfits), [], page.url());
}
