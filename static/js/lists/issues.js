// Lists each booklet's issues by the visitor's date.
import { all, make, one, siteAddress } from "../dom.js";
import { say } from "../words.js";
import { arranged, loadIssues } from "./issue-data.js";

/** @typedef {import("./issue-data.js").Issue & {when: string}} Issue */

/** The rest are on a page for each year. generator/internal/site/books.go has the same number. */
const EARLIER_SHOWN = 4;

/**
 * A list that names its book is filled from the site's data. Any other is put in order as it is.
 * @param {string} today
 */
export async function listIssues(today) {
  for (const list of all(".issues:not([data-book] *)")) {
    const rows = all("[data-monday]", list).map((row) => ({ row, day: row.dataset.monday }));
    if (rows.length > 0) fill(list, arranged(rows, today).map(labelled));
  }
  const books = all("[data-book]");
  const issues = books.length > 0 ? await loadIssues() : [];
  for (const book of books) {
    const own = issues.filter((issue) => issue.book === book.dataset.book);
    show(book, arranged(own, today));
  }
}

/**
 * @param {HTMLElement} book
 * @param {Issue[]} issues
 */
function show(book, issues) {
  const built = new Map(all("[data-monday]", book).map((row) => [row.dataset.monday, row]));
  const rowOf = (/** @type {Issue} */ issue) =>
    labelled({ ...issue, row: built.get(issue.day) ?? makeRow(issue) });
  const having = (/** @type {string[]} */ ...whens) => issues.filter(({ when }) => whens.includes(when));
  const { year } = book.dataset;
  const later = year ? [] : having("later");
  const shown = year
    ? having("earlier").filter(({ day }) => day?.startsWith(year))
    : [...having("current", "next"), ...having("earlier").slice(0, EARLIER_SHOWN)];
  if (shown.length === 0) shown.push(...later.splice(0, 1));
  fill(one(".issues", book), shown.map(rowOf));

  const fold = book.querySelector("details") ?? book.appendChild(makeFold());
  fill(one(".issues", fold), later.map(rowOf));
  fold.hidden = later.length === 0;
}

/** @param {{row: HTMLElement, when: string}} issue */
function labelled({ row, when }) {
  row.dataset.when = when;
  one("[data-part=when]", row).textContent = say(`site.books.when.${when}`);
  return row;
}

/**
 * Moving a link takes the focus off it, so a list that is in order is left alone.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
function fill(list, rows) {
  const isSame = rows.length === list.children.length && rows.every((row, i) => row === list.children[i]);
  if (!isSame) list.replaceChildren(...rows);
}

const makeFold = () =>
  make(
    "details",
    { class: "later-issues" },
    make("summary", {}, say("site.books.when.later")),
    make("ul", { class: "issues" }),
  );

/** As partials/book.html has it. @param {Issue} issue */
function makeRow({ day = "", title, detail, files }) {
  const buttons = files.map(([part, path]) =>
    make(
      "a",
      { class: "button", href: siteAddress(path) },
      say(`site.books.part.${part}`),
      make("span", { class: "visually-hidden" }, `, ${title}`),
    ),
  );
  const text = [
    make("p", { class: "eyebrow", "data-part": "when" }),
    make("p", { class: "issue-title" }, title),
    make("p", { class: "quiet-text" }, detail),
  ];
  return make(
    "li",
    { class: "issue", "data-monday": day },
    make("div", {}, ...text),
    make("p", { class: "actions" }, ...buttons),
  );
}
