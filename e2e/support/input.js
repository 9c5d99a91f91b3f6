// Long runs of real input. Playwright waits for each event to be handled, so the browser paints after
// every one. Sent together they are still handled singly and in order, but with few frames between.

async function sendAll(page, method, events) {
  const session = await page.context().newCDPSession(page);
  await Promise.all(events.map((event) => session.send(method, event)));
  await session.detach();
}

function describeKey(key) {
  if (key.length > 1) return { key, code: key };
  return { key, text: key, code: /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}` };
}

/** Presses digits, letters and arrows, such as `[5, "s", "ArrowDown"]`. No page listens for a key's release. */
export function pressAll(page, keys) {
  const events = keys.map((key) => ({ type: "keyDown", ...describeKey(`${key}`) }));
  return sendAll(page, "Input.dispatchKeyEvent", events);
}

/** Clicks at each `[x, y]`. */
export function clickAll(page, points) {
  const events = points.flatMap(([x, y]) => [
    { type: "mousePressed", x, y, button: "left", buttons: 1, clickCount: 1 },
    { type: "mouseReleased", x, y, button: "left", clickCount: 1 },
  ]);
  return sendAll(page, "Input.dispatchMouseEvent", events);
}

/** Taps at each `[x, y]`. A tap's click comes after its touch has been handled, so these cannot overlap. */
export async function tapAll(page, points) {
  for (const [x, y] of points) await page.touchscreen.tap(x, y);
}
