// Adding, copying and removing series and books.
import { formatSettings } from "./controls-book.js";
import { bookTitle, entriesOf, hasWebsite, seriesIn } from "./facts.js";
import { button, closeDialog, icon, openDialog } from "./parts.js";
import { goTo } from "./route.js";
import { changeNow, session, shownValues } from "./session.js";
import { say } from "./setup.js";
import { dropZone, forgetUpload, moveOutcome, pasteBox, uploadOutcome } from "./uploads.js";
import { freeName, groupOf, isNo, thisMonday } from "./values.js";
import { h } from "./view.js";

/**
 * @typedef {import("./values.js").Values} Values
 * @typedef {import("./values.js").Change} Change
 */

/** A series that took the name of a removed one would get that one's boards from the lock. @param {string} list @param {string} wanted */
function newName(list, wanted) {
  const locked = list === "series" ? Object.keys(session.state.result?.locked ?? {}) : [];
  return freeName(wanted, [...Object.keys(groupOf(shownValues()[list])), ...locked]);
}

/** Where there is no website and one book, new puzzles are meant for that book. @param {string} stem @param {Values} series */
async function addSeries(stem, series) {
  const values = shownValues();
  const path = ["series", newName("series", stem)];
  const printOnly = !hasWebsite(values);
  /** @type {Change[]} */
  const changes = [{ path, value: printOnly ? { ...series, online: false } : series }];
  const books = entriesOf(values, "books");
  const [name, book] = books[0] ?? [];
  if (
    printOnly &&
    books.length === 1 &&
    (book.every == null || series.start) &&
    book.first == null &&
    book.last == null
  ) {
    changes.push({ path: ["books", name, "series"], value: [...seriesIn(values, book), path[1]] });
  }
  closeDialog();
  if (await changeNow(changes)) goTo(path);
  return path;
}

export function askForSeries() {
  forgetUpload("new-series");
  const numbered = { kind: "sudoku", count: { easy: 5, medium: 5 } };
  const dated = { kind: "sudoku", start: thisMonday(), levels: { mon: "easy", thu: "medium" } };
  /** @type {import("./uploads.js").Drop} */
  const drop = {
    id: "new-series",
    sort: "puzzles",
    async use([{ kind, file, levels }]) {
      const path = await addSeries("own", {
        kind,
        from: file,
        ...(levels?.beyond && { "allow-beyond": true }),
      });
      moveOutcome(drop.id, [...path, "from"].join("."));
    },
  };
  /** @param {string} supply @param {string} stem @param {Values} series */
  const offer = (supply, stem, series) =>
    button([h("strong", {}, say(`supply.${supply}`)), h("span", {}, say(`supply.${supply}-help`))], () =>
      addSeries(stem, series),
    );
  openDialog({
    title: () => say("list.add-series"),
    body: () => [
      h("div.offers", {}, offer("dated", "weekly", dated), offer("numbered", "puzzles", numbered)),
      h("h3", {}, say("supply.own")),
      dropZone(drop, say("supply.own")),
      pasteBox(drop),
      uploadOutcome(drop.id),
    ],
  });
}

export async function addBook() {
  const [[name, series]] = entriesOf(shownValues(), "series");
  const path = ["books", newName("books", "book")];
  const value = {
    series: name,
    ...(series.start != null && { every: "week" }),
    paper: formatSettings("pages", {}).paper,
    ...(isNo(series.online) && { online: false }),
  };
  if (await changeNow([{ path, value }])) goTo(path);
}

/** @param {string[]} path */
async function copy(path) {
  const name = newName(path[0], path[1]);
  if (await changeNow([{ path, copy: name }])) goTo([path[0], name]);
}

/** A series leaves its books too, and a book that has no other goes with it, after asking. @param {string[]} path */
function remove(path) {
  const values = shownValues();
  const drawing = entriesOf(values, "books").filter(
    ([, book]) => path[0] === "series" && seriesIn(values, book).includes(path[1]),
  );
  const emptied = drawing.filter(([, book]) => seriesIn(values, book).length === 1);
  const changes = drawing.map(([name, book]) => {
    const rest = seriesIn(values, book).filter((other) => other !== path[1]);
    return rest.length ? { path: ["books", name, "series"], value: rest } : { path: ["books", name] };
  });
  async function act() {
    closeDialog();
    if (await changeNow([...changes, { path }])) goTo([]);
  }
  if (emptied.length === 0) return act();
  openDialog({
    title: () => say("list.remove-books"),
    body: () => [
      h("p", {}, say("list.remove-books-help")),
      h(
        "ul",
        {},
        emptied.map(([name, book]) => h("li", {}, bookTitle(values, book) || name)),
      ),
      h(
        "div.actions",
        {},
        button(say("action.remove"), act, { class: "main" }),
        button(say("action.cancel"), closeDialog),
      ),
    ],
  });
}

/** @param {string[]} path */
export const copyAndRemoveButtons = (path) => [
  button([icon("copy"), say("action.copy")], () => copy(path), { class: "quiet" }),
  button([icon("remove"), say("action.remove")], () => remove(path), { class: "quiet" }),
];
