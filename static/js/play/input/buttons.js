// The buttons that name a command in data-do, wherever they are on the page.
import { make } from "../../dom.js";

/** A second click this soon, and this near in pixels, was aimed at what the first one hit. */
const DOUBLE_MILLISECONDS = 500;
const DOUBLE_REACH = 5;

/** @param {string} command @param {Node | string} label @param {Record<string, string>} [attributes] */
export const makeButton = (command, label, attributes) =>
  make("button", { type: "button", class: "button", "data-do": command, ...attributes }, label);

/** @param {(command: string, value?: string) => void} run */
export function listenToButtons(run) {
  /** @type {{event: MouseEvent, control: Element | null} | null} */
  let last = null;

  /** Whether a control has come under the pointer in the middle of a double click. @param {MouseEvent} event @param {Element | null} control */
  const isStray = (event, control) =>
    last?.control &&
    control !== last.control &&
    event.detail > 0 &&
    event.timeStamp - last.event.timeStamp < DOUBLE_MILLISECONDS &&
    Math.hypot(event.pageX - last.event.pageX, event.pageY - last.event.pageY) < DOUBLE_REACH;

  document.addEventListener(
    "click",
    (event) => {
      const control =
        event.target instanceof Element ? event.target.closest("[data-do], .play :is(a, button)") : null;
      if (isStray(event, control)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      last = { event, control };
      if (control instanceof HTMLElement && control.dataset.do)
        run(control.dataset.do, control.dataset.value);
    },
    { capture: true },
  );
}
