// Pieces that several screens share.
import { asRefusal, post, siteAddress } from "./api.js";
import { language, say } from "./setup.js";
import { draw, h, redraw } from "./view.js";

/** @typedef {import("./view.js").Child} Child */

const icons = {
  add: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  folder: "M3 6h6l2 2h10v11H3z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  close: "m6 6 12 12M18 6 6 18",
  next: "m9 5 7 7-7 7",
};

/** @param {keyof typeof icons} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: icons[name] }));

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", onclick, ...props }, label);

/** A build's message, which is in English and marks names with backticks. @param {string} message */
export function buildMessage(message) {
  const parts = message.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
  return h("span.message", { lang: "en" }, parts);
}

/** @param {import("./api.js").Problem} problem */
export function problemText({ file, line, path, message }) {
  const place = file && !path && (line ? say("mistake.place", { file, line }) : file);
  return h("p", {}, place && `${place}: `, buildMessage(message));
}

/** @param {import("./api.js").Refusal} refusal */
export const refusalText = ({ reason, problems }) =>
  reason
    ? h("p", {}, say(`refused.${reason}`))
    : [language !== "en" && h("p", {}, say("mistake.general")), problems.map(problemText)];

/** @param {import("./api.js").Refusal | null | undefined} refusal */
export const alert = (refusal) => h("div.mistake", { role: "alert" }, refusal && refusalText(refusal));

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * A part that is one step away.
 * @param {string} id
 * @param {string} title
 * @param {Child} contents
 */
export function folding(id, title, contents, mustShow = false) {
  if (mustShow) unfolded.add(id);
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => {
    unfolded[target.open ? "add" : "delete"](id);
    redraw();
  };
  return h("details", { key: id, open: unfolded.has(id), ontoggle }, h("summary", {}, title), contents);
}

/** @param {string} folder from the site's own @param {string} [label] */
export const folderButton = (folder, label = say("made.show-folder")) =>
  // Where there is no file manager, the folder's path stands beside the button.
  button([icon("folder"), label], () => post(siteAddress("show"), { folder }).catch(() => {}));

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @typedef {{title: () => string, body: () => Child, closed?: () => void}} Dialog */

/** @type {Dialog | null} */
let shown = null;

/** @param {Dialog} next */
export function openDialog(next) {
  shown = next;
  draw(dialog, null);
  drawDialog();
  dialog.showModal();
}

export const closeDialog = () => dialog.close();

dialog.addEventListener("close", () => {
  if (dialog.open) return; // another has taken its place
  shown?.closed?.();
  shown = null;
  redraw();
});

export function drawDialog() {
  const close = button(icon("close"), closeDialog, {
    class: "quiet close",
    "aria-label": say("action.close"),
  });
  draw(dialog, shown && [h("h2", { id: "dialog-title" }, shown.title()), h("div", {}, shown.body()), close]);
  // Buttons come and go as work moves on, and the keyboard must not be left outside.
  if (dialog.open && !dialog.contains(document.activeElement)) {
    /** @type {HTMLElement | null} */ (dialog.querySelector(".main, .close"))?.focus();
  }
}

/**
 * A dialog that asks for one line of text.
 * @param {{title: string, label: string, help: string, value: string, action: string}} words
 * @param {(answer: string) => Promise<unknown>} act
 */
export function ask({ title, label, help, value, action }, act) {
  /** @type {import("./api.js").Refusal | null} */
  let refusal = null;
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await act(value).then(closeDialog, (error) => {
      refusal = asRefusal(error);
      busy = false;
    });
    redraw();
  }
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    value = target.value;
  };
  const input = () =>
    h("input", { id: "answer", value, oninput, required: true, "aria-describedby": "answer-help" });
  const body = () =>
    h(
      "form",
      { onsubmit },
      h("div.field", {}, h("label", { for: "answer" }, label), input()),
      h("p.help", { id: "answer-help" }, help),
      alert(refusal),
      h("div.actions", {}, h("button.main", {}, action), button(say("action.cancel"), closeDialog)),
    );
  openDialog({ title: () => title, body });
  dialog.querySelector("input")?.select();
}
