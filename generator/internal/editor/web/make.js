// Make builds the real files, and then leads to those that are wanted.
import { siteAddress } from "./api.js";
import { exportForm } from "./export.js";
import { formatOf, listedTitle } from "./facts.js";
import { lockNotices } from "./lock.js";
import {
  alert,
  buildMessage,
  button,
  closeDialog,
  folderButton,
  folding,
  icon,
  openDialog,
} from "./parts.js";
import { presentFiles } from "./result.js";
import { save, session } from "./session.js";
import { dateName, say } from "./setup.js";
import { Task } from "./task.js";
import { fold, groupOf } from "./values.js";
import { h } from "./view.js";

/**
 * @typedef {import("./session.js").Book} Book
 * @typedef {import("./session.js").BookFile} BookFile
 */

/** What was typed but not saved would be missing from the files, so it is shown and nothing is made. */
export async function make() {
  await save();
  const unsaved = [...session.drafts.values()].some((draft) => draft.changes.length > 0);
  if (unsaved)
    return /** @type {HTMLElement | null} */ (
      document.querySelector(".field:has(.mistake p) input")
    )?.focus();

  const task = new Task();
  const pictures = exportForm();
  task.run("make");
  function body() {
    if (task.running) return [task.bar(), h("div.actions", {}, button(say("action.cancel"), closeDialog))];
    if (!task.outcome) return [alert(task.refusal), h("p", {}, say("made.unchanged"))];
    return [
      madeFiles(task.outcome),
      pictures.possible && folding("export", say("export.title"), pictures.draw()),
    ];
  }
  openDialog({
    title: () => say(task.running ? "made.running" : task.outcome ? "made.done" : "made.failed"),
    body,
    closed() {
      task.cancel();
      pictures.cancel();
    },
  });
}

/** @param {import("./session.js").Result} result */
function madeFiles({ website, books, notes }) {
  const [online, printed] = [true, false].map((wanted) => books.filter((book) => book.online === wanted));
  const noted = (notes ?? []).map((note) => h("div.notice", {}, h("p", {}, buildMessage(note))));
  return h(
    "div",
    {},
    lockNotices(),
    printed.map(madeBook),
    website && madeWebsite(),
    online.map(madeBook),
    noted,
  );
}

/** @param {string} folder from the site's own */
function place(folder) {
  const root = session.state.folder;
  return h("p.place", {}, [root, ...folder.split("/")].join(root.includes("\\") ? "\\" : "/"));
}

/** @param {BookFile} file @param {string} label */
const fileLink = ({ name }, label, look = "") =>
  h(`a${look}`, { href: siteAddress(`files/${name}`), target: "_blank" }, look && icon("open"), label);

/** @param {BookFile} file */
const partOf = ({ name, part }) => (name.endsWith(".pdf") ? part : "picture");

/** @param {Book} book */
function madeBook(book) {
  const settings = groupOf(session.state.values.books?.[book.name]);
  const [format, files] = [formatOf(settings), presentFiles(book)];
  const title = h("h3", {}, listedTitle(session.state.values, ["books", book.name]));
  if (files.length === 0) return h("section.made", {}, title, h("p", {}, say("result.no-issue")));
  const { date, name } = files[0];
  const folder = name.replace(/\/[^/]*$/, "");
  const wanted = files.find((file) => file.part === "booklet") ?? files[0];
  const links = files.map((file) =>
    fileLink(file, say(`open.${partOf(file)}`), file === wanted ? ".button.main" : ".button"),
  );
  const printer = format === "paperback" ? fold(settings.printer) : format;
  return h(
    "section.made",
    {},
    title,
    date && h("p", {}, format === "panel" ? dateName(date) : say("made.week", { date: dateName(date) })),
    h(
      "div.row",
      {},
      links,
      folderButton(folder),
      format === "panel" && zipLink(folder, say("made.all-days")),
    ),
    h("p.help", {}, say(`advice.${printer}`)),
    place(folder),
    files.length < book.files.length &&
      folding(`issues-${book.name}`, say("made.other-issues"), otherIssues(book)),
  );
}

/** @param {Book} book */
function otherIssues({ files }) {
  const dates = [...new Set(files.map((file) => file.date ?? ""))].slice(1);
  const rows = dates.map((date) => {
    const links = files
      .filter((file) => file.date === date)
      .map((file) => fileLink(file, say(`part.${partOf(file)}`)));
    return h("li.row", {}, h("span.gap", {}, dateName(date)), links);
  });
  return h("ul.issues", {}, rows);
}

/** @param {string} folder @param {string} label */
const zipLink = (folder, label, look = ".button") =>
  h(`a${look}`, { href: siteAddress(`zip/${folder}`), download: true }, icon("download"), label);

function madeWebsite() {
  const steps = [1, 2, 3, 4].map((number) => h("li", {}, say(`online.step-${number}`)));
  return h(
    "section.made",
    {},
    h("h3", {}, say("result.website")),
    h("div.row", {}, zipLink("public", say("made.zip"), ".button.main"), folderButton("public")),
    place("public"),
    h("h4", {}, say("online.title")),
    h("ol", {}, steps),
  );
}
