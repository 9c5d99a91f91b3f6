// Runs on every page, so it is kept small: the finder is loaded only when it is asked for.
import { make } from "../dom.js";
import { isEmbedded, settleInFrame } from "../frame.js";
import { canKeep, tellWorker } from "../offline.js";
import { setUpMenu } from "./menu.js";

const { finder = "", finderStyle = "" } = /** @type {HTMLElement} */ (document.currentScript).dataset;

/** @type {HTMLDialogElement | undefined} */
let dialog;

// The box appears at once, so that what is typed while the finder loads is not lost, Enter included.
function openFinder() {
  if (!dialog) {
    const input = make("input");
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) input.dataset.entered = input.value;
    });
    dialog = make("dialog", { class: "finder" }, make("div", { class: "finder-bar" }, input));
    const script = make("script", { src: finder });
    script.addEventListener("error", giveUpFinder);
    document.body.append(dialog, make("link", { rel: "stylesheet", href: finderStyle }), script);
  }
  dialog.showModal();
  dialog.querySelector("input")?.select();
}

// A tab left open through a deployment asks for a finder that has been replaced.
function giveUpFinder() {
  dialog?.remove();
  dialog = undefined;
  if (navigator.onLine) location.reload();
}

/** @param {KeyboardEvent} event */
function asksForFinder({ key, ctrlKey, metaKey, altKey, target }) {
  if (isEmbedded || document.querySelector("dialog[open]")) return false;
  if (ctrlKey || metaKey) return key.toLowerCase() === "k" && !altKey;
  const typing = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";
  return key === "/" && !(target instanceof Element && target.closest(typing));
}

document.getElementById("open-finder")?.addEventListener("click", openFinder);
addEventListener("keydown", (event) => {
  // A game may have taken the key: "/" is Shift+7 on many keyboards, which makes a note.
  if (event.defaultPrevented || !asksForFinder(event)) return;
  event.preventDefault();
  openFinder();
});

setUpMenu();
if (isEmbedded) settleInFrame();

if (canKeep) addEventListener("load", () => tellWorker({ visited: location.href }).catch(() => {}));
