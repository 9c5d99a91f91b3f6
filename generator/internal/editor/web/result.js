// The live result beside the forms: the website in a frame, or the pages of a book.
import { latestAnswer } from "./answers.js";
import { siteAddress } from "./api.js";
import { select, tick } from "./controls.js";
import { entriesOf, listedTitle, seriesIn } from "./facts.js";
import { icon } from "./parts.js";
import { session } from "./session.js";
import { say } from "./setup.js";
import { groupOf, isNo, listOf } from "./values.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {import("./session.js").Book} Book
 * @typedef {{version: string, count: number, width: number, height: number}} Pages
 */

/** Stands for the website among the names of books, none of which it can be. */
const website = "/";

/** @type {string | null} */
let picked = null;
let large = false;
let address = "";

/** The result goes back to following the part that is in hand. */
export function followRoute() {
  picked = null;
}

/** The book, or the page of the website, that shows some part of the site best. @param {string[]} route */
function bestView([section, name]) {
  const { values, result } = session.state;
  const books = entriesOf(values ?? {}, "books");
  if (section === "books") return { target: name };
  if (section === "series" && !isNo(groupOf(values.series?.[name]).online))
    return { target: website, page: `${name}/index.html` };
  if (section === "text" && name.startsWith("content/")) {
    return {
      target: website,
      page: name
        .replace(/^content\//, "")
        .replace(/(^|\/)_?index\.md$|\.md$/, "/index.html")
        .replace(/^\//, ""),
    };
  }
  const uses = (/** @type {any} */ book) =>
    [...seriesIn(values, book), ...listOf(book.before), ...listOf(book.after)].includes(name);
  const using = books.find(([, book]) => uses(book))?.[0];
  return { target: using ?? (result?.website === false ? result.books[0].name : website) };
}

/** @param {string[]} route */
export function resultPane(route) {
  const { result, values, building, problems, preview } = session.state;
  const best = bestView(route);
  const target = picked ?? best.target;
  const book = result?.books.find(({ name }) => name === target);
  // A page that has just been added is there only once the preview has caught up.
  if (!building || !address) address = preview + (best.page ?? "");
  const choices = [
    ...(result?.website !== false || target === website
      ? [{ value: website, label: say("result.website") }]
      : []),
    ...entriesOf(values ?? {}, "books").map(([value]) => ({
      value,
      label: listedTitle(values, ["books", value]),
    })),
  ];
  /** @param {string} value */
  function pick(value) {
    picked = value;
    redraw();
  }
  /** @param {boolean} checked */
  function enlarge(checked) {
    large = checked;
    redraw();
  }
  const status = building ? "result.updating" : problems.length > 0 && result && "result.last-good";
  const tools = [
    select(choices, target, pick, { "aria-label": say("result.show") }),
    h("span.gap.status", { "data-busy": building }, status && say(status)),
    target === website
      ? h(
          "a.button.quiet",
          { href: address, target: "_blank", rel: "noreferrer" },
          icon("open"),
          say("result.own-tab"),
        )
      : tick(say("result.larger"), large, enlarge),
  ];
  const waiting = h("p.empty", {}, say(problems.length ? "result.none" : "result.first"));
  const view = result && (target === website ? websiteFrame(address) : book && bookPages(book));
  return h(
    "section.result",
    { "aria-label": say("result.name") },
    h("div.tools", {}, tools),
    view || waiting,
  );
}

/** The sandbox keeps a site's script from sending this tab elsewhere. @param {string} src */
function websiteFrame(src) {
  const sandbox =
    "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-downloads allow-modals";
  return h("iframe", { key: src, src, sandbox, title: say("result.website") });
}

/** The files of the issue that is wanted now. @param {Book} book */
export const presentFiles = ({ files }) => files.filter((file) => file.date === files[0].date);

/** @param {Book} book */
function bookPages(book) {
  const files = presentFiles(book).filter(({ name, part }) => name.endsWith(".pdf") && part !== "booklet");
  const coverFirst = files.toSorted((a, b) => Number(b.part === "cover") - Number(a.part === "cover"));
  const parts = coverFirst.map(({ part, version }) => {
    const known = latestAnswer(`${book.name}/${part}`, "pages", { version });
    const pages = known && { ...known.answer, version: known.version };
    return (
      pages && h("div", { key: part }, files.length > 1 && h("h2", {}, say(`part.${part}`)), pageList(pages))
    );
  });
  const props = { key: book.name, tabindex: 0, role: "group", "aria-label": say("part.pages") };
  return h("div.desk", props, parts.length ? parts : h("p.empty", {}, say("result.no-issue")));
}

/** @param {Pages} pages */
function pageList({ version, count, width, height }) {
  const pictures = Array.from({ length: count }, (_, index) => {
    const src = siteAddress("page", { version, number: String(index + 1) });
    const alt = say("result.page", { number: index + 1, count });
    return h("img", { loading: "lazy", width: Math.round(width), height: Math.round(height), src, alt });
  });
  return h("div.pages", { "data-wide": large || count === 1 || width > height }, pictures);
}
