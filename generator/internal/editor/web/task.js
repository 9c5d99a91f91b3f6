// Long work on the server, with its progress bar.
import { asRefusal, siteAddress, work } from "./api.js";
import { say, words } from "./setup.js";
import { h, redraw } from "./view.js";

export class Task {
  running = false;
  /** @type {any} */
  outcome = null;
  /** @type {import("./api.js").Refusal | null} */
  refusal = null;
  /** @type {import("./api.js").Progress | null} */
  #progress = null;
  #controller = new AbortController();

  /** @param {string} what @param {object} [request] */
  async run(what, request = {}) {
    Object.assign(this, { running: true, outcome: null, refusal: null });
    this.#progress = null;
    redraw();
    /** @param {import("./api.js").Progress} progress */
    const hear = (progress) => {
      this.#progress = progress;
      redraw();
    };
    try {
      this.outcome = await work(siteAddress(what), request, hear, this.#controller.signal);
    } catch (error) {
      this.refusal = asRefusal(error);
    }
    this.running = false;
    redraw();
  }

  cancel = () => this.#controller.abort();

  bar() {
    const { stage = "", step, steps } = this.#progress ?? {};
    const label = words[`stage.${stage.toLowerCase()}`] ?? say("stage.working");
    const bar = h("progress", steps ? { key: "known", max: steps, value: step } : {});
    return h("label.progress", {}, h("span", { role: "status" }, label), bar);
  }
}
