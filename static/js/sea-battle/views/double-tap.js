// A button that changes the phase puts something else under the finger: a grid, or the button that
// uncovers a fleet. The second half of a double tap or double click must not press that.

const WITHIN_MS = 500;
/** How far apart the two halves may land, in pixels. */
const SLIP = { finger: 24, mouse: 2 };

/** @param {HTMLElement} root whose `data-phase` says what is shown */
export function ignoreDoubleTaps(root) {
  let last = { phase: root.dataset.phase, x: 0, y: 0, time: 0 };
  let slip = SLIP.mouse;
  root.addEventListener("pointerdown", ({ pointerType }) => {
    slip = pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
  });
  root.addEventListener(
    "click",
    (event) => {
      const { detail, x, y } = event;
      const time = performance.now();
      // Some browsers count every tap as a first click, so the time and the place are asked too.
      const isNear = time - last.time < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < slip;
      const isSecond = detail > 1 || (detail === 1 && isNear);
      if (isSecond && root.dataset.phase !== last.phase) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = { phase: root.dataset.phase, x, y, time };
      }
    },
    { capture: true },
  );
}
