import { today } from "../boards.js";

/**
 * Shows the visitor's day now, again whenever they come back to the page, and at midnight.
 * @param {(day: string) => void} show
 */
export function followTheDay(show) {
  let shown = "";
  function refresh() {
    shown = today();
    show(shown);
  }
  refresh();
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(() => shown === today() || refresh(), 30_000);
}
