// Adding, copying and removing series and books.
import { formatSettings } from "./controls-book.js";
import { bookTitle, entriesOf, formatOf, hasWebsite, seriesIn } from "./facts.js";
import { button, closeDialog, icon, openDialog } from "./parts.js";
import { goTo } from "./route.js";
import { changeNow, session, shownValues } from "./session.js";
import { say } from "./setup.js";
import { dropZone, forgetUpload, moveOutcome, pasteBox, uploadOutcome } from "./uploads.js";
import { freeName, groupOf, isNo, numberOf, thisMonday } from "./values.js";
import { h } from "./view.js";

/**
 * @typedef {import("./values.js").Values} Values
 * @typedef {import("./values.js").Change} Change
 */

/** A series that took the name of a removed one would get that one's boards from the lock. @param {string} list @param {string} wanted @param {string[]} [alsoTaken] */
function newName(list, wanted, alsoTaken = []) {
  const locked = list === "series" ? Object.keys(session.state.result?.locked ?? {}) : [];
  return freeName(wanted, [...Object.keys(groupOf(shownValues()[list])), ...locked, ...alsoTaken]);
}

/** Where there is no website and one book, new puzzles are meant for that book. @param {Values} values */
function loneBook(values) {
  const books = entriesOf(values, "books");
  const takesAll = books.length === 1 && books[0][1].first == null && books[0][1].last == null;
  return takesAll && !hasWebsite(values) ? books[0] : [];
}

/** @param {string} stem @param {Values} settings */
async function addSeries(stem, settings) {
  const values = shownValues();
  const path = ["series", newName("series", stem)];
  const [name, book] = loneBook(values);
  const series = { ...settings };
  if (book?.every && series.from) Object.assign(series, { start: thisMonday(), days: ["mon"] });
  if (!hasWebsite(values)) series.online = false;
  /** @type {Change[]} */
  const changes = [{ path, value: series }];
  if (name && book && (!book.every || series.start)) {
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

/** Says so if a series is neither on the website nor in a book. @param {Values} values @param {string} name */
export function unusedNotice(values, name) {
  const inBook = entriesOf(values, "books").some(([, book]) => seriesIn(values, book).includes(name));
  const offer = button(say("list.own-book"), () => addBook(name));
  return (
    !inBook &&
    isNo(groupOf(values.series[name]).online) &&
    h("div.notice", {}, h("p", {}, say("list.unused")), offer)
  );
}

/** @param {string} name of the series that it starts with */
export async function addBook(name) {
  const series = groupOf(shownValues().series[name]);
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

/** The next volume has series of its own, and so new puzzles. @param {string[]} path of a book */
async function addVolume(path) {
  const values = shownValues();
  const book = groupOf(values.books[path[1]]);
  /** @type {string[]} */
  const names = [];
  /** @type {Change[]} */
  const changes = seriesIn(values, book).map((name) => {
    names.push(newName("series", name, names));
    return { path: ["series", name], copy: names.at(-1) };
  });
  const next = ["books", newName("books", path[1])];
  const volumes = entriesOf(values, "books").map(([, other]) => numberOf(other.volume) || 1);
  changes.push(
    { path, copy: next[1] },
    { path: [...next, "series"], value: names },
    { path: [...next, "volume"], value: Math.max(...volumes) + 1 },
    { path: [...next, "isbn"] },
  );
  if (await changeNow(changes)) goTo(next);
}

/** Whether copying a book's series would give it other puzzles. @param {string[]} path */
function canHaveSequel([list, name]) {
  const values = shownValues();
  const book = groupOf(values.books?.[name]);
  const isDealt = (/** @type {string} */ series) => groupOf(values.series?.[series]).count != null;
  return list === "books" && formatOf(book) === "paperback" && seriesIn(values, book).every(isDealt);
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
  canHaveSequel(path) &&
    button([icon("add"), say("list.next-volume")], () => addVolume(path), { class: "quiet" }),
  button([icon("copy"), say("action.copy")], () => copy(path), { class: "quiet" }),
  button([icon("remove"), say("action.remove")], () => remove(path), { class: "quiet" }),
];
