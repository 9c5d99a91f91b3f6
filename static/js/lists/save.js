import { one } from "../dom.js";
import { say } from "../words.js";

/**
 * Wires the button that has the service worker keep a whole series.
 * @param {HTMLButtonElement} button
 */
export function offerSaving(button) {
  if (location.protocol === "file:" || !navigator.serviceWorker) return;
  const tools = button.parentElement ?? document;
  /** @type {HTMLProgressElement} */
  const bar = one("progress", tools);
  const status = one("[data-save-status]", tools);

  /** @param {{done: number, total: number, ended: boolean}} report */
  function show({ done, total, ended }) {
    const outcome = done === total ? "done" : "failed";
    status.textContent = say(`site.save.${ended ? outcome : "progress"}`, { done, total, count: total });
    status.ariaBusy = String(!ended); // a screen reader then reads the outcome, not every step
    Object.assign(bar, { hidden: ended, max: total, value: done });
    button.disabled = !ended;
  }

  button.hidden = false;
  button.addEventListener("click", async () => {
    show({ done: 0, total: Number(button.dataset.count), ended: false });
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => show(data);
    (await navigator.serviceWorker.ready).active?.postMessage({ save: button.dataset.save }, [port2]);
    navigator.storage?.persist?.(); // asks the browser not to evict what the visitor chose to keep
  });
}
