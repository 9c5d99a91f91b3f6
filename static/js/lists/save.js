// The button that has the service worker keep a whole series. static/js/worker/save.js is the other end.
import { make, one } from "../dom.js";
import { canKeep, tellWorker } from "../offline.js";
import { say } from "../words.js";

/** @typedef {{done: number, total: number, ended?: boolean, failed?: boolean}} Report */

/** A worker that says nothing for this many milliseconds has been stopped. It gives up on a file sooner. */
const LONGEST_SILENCE = 12_000;

/** @param {HTMLButtonElement} button */
export function offerSaving(button) {
  if (!canKeep) return;
  const series = button.dataset.save ?? "";
  const view = savingView(button);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => view.showSaved(data);
  tellWorker({ isSaved: series }, port2).catch(() => {}); // pressing the button will say that it cannot save

  button.hidden = false;
  button.addEventListener("click", () => {
    port1.close();
    save(series, Number(button.dataset.count), view.showProgress);
    navigator.storage?.persist?.().then(view.showLasting);
  });
}

/**
 * @param {string} series
 * @param {number} count of its boards, as far as this page knows
 * @param {(report: Report) => void} show is always called last with a report that has ended
 */
function save(series, count, show) {
  const { port1, port2 } = new MessageChannel();
  let last = { done: 0, total: count };
  let timer = 0;
  const giveUp = () => hear({ ...last, ended: true, failed: true });

  /** @param {Report} report */
  function hear(report) {
    clearTimeout(timer);
    last = { done: report.done, total: report.total || count };
    if (report.ended) port1.close();
    else timer = setTimeout(giveUp, LONGEST_SILENCE);
    show({ ...report, ...last });
  }

  hear(last);
  port1.onmessage = ({ data }) => hear(data);
  tellWorker({ save: series }, port2).catch(giveUp);
}

/** @param {HTMLButtonElement} button */
function savingView(button) {
  const tools = button.parentElement ?? button;
  /** @type {HTMLProgressElement} */
  const bar = one("progress", tools);
  const status = one("[data-save-status]", tools);
  const warning = make("p", { class: "save-warning quiet-text", hidden: "" }, say("site.save.not-lasting"));
  tools.after(warning);

  /** @param {boolean | undefined} lasting whether the browser has promised not to clear the site's storage */
  function showLasting(lasting) {
    warning.hidden = Boolean(lasting);
  }

  /** @param {string} sentence @param {Report} report */
  function tell(sentence, { done, total }) {
    status.textContent = say(`site.save.${sentence}`, { done, total, count: total });
    status.toggleAttribute("data-saved", sentence === "done");
  }

  /** @param {Report} report */
  async function showSaved(report) {
    tell(report.done === report.total ? "done" : "partly", report);
    showLasting(await navigator.storage?.persisted?.());
  }

  /** @param {Report} report */
  function showProgress(report) {
    const { done, total, ended = false, failed } = report;
    if (ended && !failed && done === total) showSaved(report);
    else tell(ended ? "failed" : "progress", report);
    status.setAttribute("aria-busy", String(!ended)); // a screen reader then reads the outcome, not every step
    Object.assign(bar, { hidden: ended, max: total, value: done });
    button.disabled = !ended;
  }

  return { showLasting, showSaved, showProgress };
}
