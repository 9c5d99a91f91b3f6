// What stands round every screen: the program's name, the language and the way to stop.
import { post, siteId } from "./api.js";
import { button } from "./parts.js";
import { language, languages, pageAddress, say } from "./setup.js";
import { h, redraw } from "./view.js";

export const brand = () =>
  h(
    "a.brand",
    { href: pageAddress(null), title: say("start.all") },
    h("img", { src: "icon.svg", alt: "" }),
    "fleetpress",
  );

export function languageChoice() {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => location.assign(pageAddress(siteId, target.value) + location.hash);
  const options = Object.entries(languages).map(([value, name]) => h("option", { value, lang: value }, name));
  return h("select.quiet", { "aria-label": say("start.language"), value: language, onchange }, options);
}

export let hasQuit = false;

/** @param {() => Promise<unknown>} [first] */
export function quitButton(first = async () => {}) {
  async function quit() {
    await first();
    await post("api/quit").catch(() => {}); // it has stopped either way
    hasQuit = true;
    redraw();
  }
  return button(say("action.quit"), quit, { class: "quiet" });
}

/** @param {string} title @param {import("./view.js").Child} text */
export const lastScreen = (title, text) =>
  h("main.farewell", {}, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, title), text);
