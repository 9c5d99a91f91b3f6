// The screen of an open site: its parts, the form of the one in hand, and the result.
import { entriesOf, formatOf, hasWebsite, listedTitle, scopeOf, seriesSummary, titlePath } from "./facts.js";
import { fieldOf, form } from "./form.js";
import { brand, hasQuit, languageChoice, lastScreen, quitButton } from "./frame.js";
import { addBook, askForSeries, copyAndRemoveButtons, unusedNotice } from "./lists.js";
import { lockNotices } from "./lock.js";
import { make } from "./make.js";
import { alert, buildMessage, button, folderButton, folding, icon, problemText } from "./parts.js";
import { followRoute, resultPane } from "./result.js";
import { hashOf, route } from "./route.js";
import { dropRefused, follow, isSaving, save, session, shownValues, step } from "./session.js";
import { pageAddress, say } from "./setup.js";
import {
  addPage,
  addPost,
  hasUnsavedText,
  openText,
  removeTextButton,
  settingsFile,
  textForm,
  textTitle,
} from "./texts.js";
import { at, same } from "./values.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {import("./values.js").Values} Values
 * @typedef {import("./view.js").Child} Child
 */

export async function openWorkspace() {
  await follow();
  if (!session.state) {
    const back = h("a.button.main", { href: pageAddress(null) }, say("start.all"));
    return () => lastScreen(say("start.lost"), [alert(session.trouble), back]);
  }
  if (route()[0] === "text") await openText(route()[1]);
  addEventListener("hashchange", enterRoute);
  addEventListener("keydown", undoByKeyboard);
  addEventListener("beforeunload", (event) => {
    if (hasQuit || (!isSaving() && !hasUnsavedText())) return;
    save();
    event.preventDefault();
  });
  return workspace;
}

async function enterRoute() {
  await save();
  dropRefused();
  followRoute();
  session.trouble = null;
  if (route()[0] === "text") await openText(route()[1]);
  redraw();
  await null; // so that the new heading is drawn
  /** @type {HTMLElement | null} */ (document.querySelector("h1"))?.focus();
}

/** In a box for text the keys are the browser's. @param {KeyboardEvent} event */
function undoByKeyboard(event) {
  const typing = /** @type {Element} */ (event.target).closest(
    "textarea, input:not([type=radio], [type=checkbox]), dialog",
  );
  const key = (event.ctrlKey || event.metaKey) && !typing && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
}

function workspace() {
  const values = shownValues();
  const [section] = route();
  // After an undo, the series or the book in hand may be gone.
  const path = section === "text" || at(values, route()) != null ? route() : [];
  document.title = [at(values, titlePath(values)), "fleetpress"].filter(Boolean).join(" · ");
  return h(
    "div.workspace",
    {},
    bar(values),
    navigation(values, path),
    mainPane(values, path),
    resultPane(path),
  );
}

/** @param {Values} values */
function bar(values) {
  const { canUndo, canRedo } = session.state;
  const refused = [...session.drafts.values()].some((draft) => draft.refusal && draft.changes.length > 0);
  const status =
    refused || session.trouble?.reason === "stopped"
      ? "unsaved"
      : isSaving() || hasUnsavedText()
        ? "saving"
        : "saved";
  /** @param {"undo" | "redo"} direction @param {boolean} possible */
  const stepButton = (direction, possible) =>
    button([icon(direction), h("span", {}, say(`action.${direction}`))], () => step(direction), {
      class: "quiet step",
      "aria-disabled": !possible,
    });
  return h(
    "header.bar",
    {},
    brand(),
    h("span.name", {}, String(at(values, titlePath(values)) ?? "")),
    h("span.gap.status", { "data-status": status }, say(`status.${status}`)),
    stepButton("undo", canUndo || status !== "saved"),
    stepButton("redo", canRedo),
    button(say("action.make"), make, { class: "main make" }),
    quitButton(save),
  );
}

/** @param {Values} values @param {string[]} inHand */
function navigation(values, inHand) {
  /** @param {string[]} path @param {string} title @param {string} [detail] */
  function link(path, title, detail) {
    const props = { href: hashOf(path), "aria-current": same(path, inHand) && "page" };
    return h("a", props, h("span", {}, title), detail && h("small", {}, detail));
  }
  /** @param {string} word @param {() => unknown} add */
  const adder = (word, add) => button([icon("add"), say(word)], add, { class: "quiet" });
  /** @param {string} word @param {Child} links @param {Child} buttons */
  const list = (word, links, buttons) => h("div", {}, h("h2", {}, say(word)), h("div", {}, links), buttons);

  const series = entriesOf(values, "series").map(([name, one]) =>
    link(["series", name], listedTitle(values, ["series", name]), seriesSummary(one)),
  );
  const books = entriesOf(values, "books").map(([name, one]) =>
    link(["books", name], listedTitle(values, ["books", name]), say(`choice.format.${formatOf(one)}`)),
  );
  const pages = session.state.texts.filter(({ name }) => name.startsWith("content/"));
  const texts = pages.map(({ name }) => link(["text", name], textTitle(name)));
  return h(
    "nav",
    { "aria-label": say("list.name") },
    link([], say("list.site"), say("list.site-help")),
    list("list.series", series, adder("list.add-series", askForSeries)),
    list(
      "list.books",
      books,
      series.length > 0 && adder("list.add-book", () => addBook(Object.keys(values.series)[0])),
    ),
    hasWebsite(values) &&
      list("list.texts", texts, [adder("text.add-post", addPost), adder("text.add-page", addPage)]),
    h(
      "div.foot",
      {},
      link(["text", settingsFile], textTitle(settingsFile)),
      folderButton(".", say("list.folder")),
      languageChoice(),
    ),
  );
}

/** @param {Values} values @param {string[]} path */
function mainPane(values, path) {
  const [section, name] = path;
  const scope = section !== "text" && session.state.readable ? scopeOf(values, path) : null;
  const { notes = [] } = session.state.result ?? {};
  const noted = notes.map((note) => h("p.help", {}, buildMessage(note)));
  const actions = section === "text" ? removeTextButton(name) : section && copyAndRemoveButtons(path);
  return h(
    "main",
    { key: hashOf(path) },
    h("div.heading", {}, h("h1", { tabindex: -1 }, titleOf(values, path)), h("div", {}, actions)),
    alert(session.trouble),
    section === "text" ? textForm(name) : h("div", {}, scope && form(scope)),
    h(
      "div.notices",
      { role: "status" },
      otherProblems(scope, path),
      section === "series" && unusedNotice(values, name),
      h("div", {}, lockNotices(section === "series" ? name : undefined)),
    ),
    notes.length > 0 && folding("notes", say("mistake.notes", { count: notes.length }), noted),
  );
}

/** @param {Values} values @param {string[]} path */
function titleOf(values, [section, name]) {
  if (section === "series" || section === "books") return listedTitle(values, [section, name]);
  return section ? textTitle(name) : say("list.site");
}

/** The mistakes that have no field in sight, each with the way to its place. @param {import("./facts.js").Scope | null} scope @param {string[]} inHand */
function otherProblems(scope, inHand) {
  const problems = session.state.problems.filter((problem) => !scope || !fieldOf(scope, problem));
  const listed = problems.map((problem) => {
    const path = placeOf(problem);
    return [
      problemText(problem),
      path && !same(path, inHand) && h("a", { href: hashOf(path) }, say("mistake.go")),
    ];
  });
  return h(
    "div.mistake",
    {},
    problems.length > 0 && [h("p", {}, h("strong", {}, say("mistake.title"))), listed],
  );
}

/** The form that has a field for a mistake, or else the text that has it. @param {import("./api.js").Problem} problem */
function placeOf(problem) {
  const { values, texts, readable } = session.state;
  const lists = ["series", "books"].flatMap((list) =>
    entriesOf(values ?? {}, list).map(([name]) => [list, name]),
  );
  if (texts.some(({ name }) => name === problem.file)) return ["text", problem.file ?? ""];
  const formed = readable && [[], ...lists].find((path) => fieldOf(scopeOf(values, path), problem));
  return formed || (problem.file === settingsFile && ["text", settingsFile]);
}
