// Turns the box that main.js opened into a combobox over the site's pages and boards.
import { boardTitle } from "../board-title.js";
import { isDay, loadBoards, loadData, today } from "../boards.js";
import { all, make, one, siteAddress } from "../dom.js";
import { say } from "../words.js";
import { searcher } from "./search.js";

/** @typedef {import("./search.js").Entry} Entry */

const MOST_RESULTS = 8;

/** @type {HTMLDialogElement} */
const dialog = one("dialog.finder");
/** @type {HTMLInputElement} */
const input = one("input", dialog);
const list = make("div", { id: "finder-results", role: "listbox", "aria-label": say("site.finder.results") });
const count = make("span", { "aria-live": "polite" });
const close = make("button", { type: "button", class: "button quiet" }, say("site.finder.close"));
let selected = 0;

/** Adds "aujourdhui" to "aujourd’hui". @param {string} words */
const withoutApostrophesToo = (words) => `${words} ${words.replace(/['’]/g, "")}`;

const yesterday = new Date();
yesterday.setDate(yesterday.getDate() - 1);

/** The words for a day, by its board's name. */
const nearDays = {
  [today()]: withoutApostrophesToo(say("site.finder.today")),
  [today(yesterday)]: say("site.finder.yesterday"),
};

/**
 * @param {[name: string, title: string]} series
 * @returns {Promise<Entry[]>}
 */
async function boardsOf([series, seriesTitle]) {
  const boards = await loadBoards(series);
  if (boards.some((board) => isDay(board.name))) boards.reverse();
  return boards.map((board) => {
    const day = isDay(board.name) ? board.name : undefined;
    return {
      title: [boardTitle(board), board.byline].filter(Boolean).join(" · "),
      detail: [seriesTitle, day && say(`common.level.${board.level}`)].filter(Boolean).join(" · "),
      address: board.address,
      aliases: `${board.id} ${nearDays[board.name] ?? ""}`,
      text: board.note,
      day,
      minor: true,
    };
  });
}

/** @returns {Promise<Entry[]>} */
async function loadEntries() {
  /** @type {{pages: Entry[], series: [string, string][], archive?: string}} */
  const { pages, series, archive } = await loadData("finder.js");
  // The older posts are not kept for offline use, and the rest must be found without them.
  const older = archive ? loadData(archive).catch(() => []) : [];
  const boards = await Promise.all(series.map(boardsOf));
  const texts = [...pages, ...(await older)].map((page) => ({ ...page, address: siteAddress(page.address) }));
  // Boards come first, so that "medium" offers them before a heading about them.
  return [...boards.flat(), ...texts];
}

/** @param {number} index */
function select(index) {
  const options = all("a", list);
  selected = (index + options.length) % Math.max(options.length, 1);
  for (const [i, option] of options.entries()) option.setAttribute("aria-selected", String(i === selected));
  input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
  options[selected]?.scrollIntoView({ block: "nearest" });
}

/** @param {import("./search.js").Result[]} found */
function show(found) {
  list.replaceChildren(
    ...found.map(({ title, detail, address, excerpt }, i) =>
      make(
        "a",
        { id: `found-${i}`, role: "option", tabindex: "-1", href: address },
        title,
        " ",
        make("small", {}, detail),
        excerpt ? make("small", {}, excerpt[0], make("mark", {}, excerpt[1]), excerpt[2]) : "",
      ),
    ),
  );
  list.hidden = found.length === 0;
  input.setAttribute("aria-expanded", String(!list.hidden));
  count.textContent = list.hidden
    ? say("site.finder.nothing")
    : say("site.finder.found", { count: found.length });
  select(0);
}

dialog.setAttribute("aria-label", say("site.finder.open"));
for (const [name, value] of Object.entries({
  role: "combobox",
  "aria-label": say("site.finder.label"),
  "aria-controls": list.id,
  "aria-autocomplete": "list",
  "aria-expanded": "false",
  autocomplete: "off",
  placeholder: say("site.finder.example"),
})) {
  input.setAttribute(name, value);
}
input.after(close);
dialog.append(
  list,
  make("p", { class: "finder-foot" }, count, make("span", { class: "finder-keys" }, say("site.finder.keys"))),
);

const openSelected = () => all("a", list)[selected]?.click();

/** @param {Entry[]} entries */
function start(entries) {
  const search = searcher(entries, MOST_RESULTS, calendar());
  input.addEventListener("input", () => show(search(input.value)));
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "ArrowDown") select(selected + 1);
    if (key === "ArrowUp") select(selected - 1);
    if (key === "Enter" && !isComposing) openSelected();
  });
  show(search(input.value));
  // main.js has noted any Enter that came too early. Typing on, or closing the box, takes it back.
  if (dialog.open && input.dataset.entered === input.value) openSelected();
}

/** @returns {import("./typed-date.js").Calendar} */
function calendar() {
  const months = Array.from({ length: 12 }, (_, i) =>
    Object.keys(WORDS)
      .filter((key) => key.split("/")[0] === `common.month.${i + 1}`)
      .map((key) => say(key))
      .join(" "),
  );
  // 4/1 is in April only if both the site's language and the visitor's country would have it so.
  const isMonthFirst = [LANGUAGE, navigator.language].every((locale) => {
    const order = new Intl.DateTimeFormat(locale).formatToParts().map(({ type }) => type);
    return order.indexOf("month") < order.indexOf("day");
  });
  return { months, isMonthFirst };
}

loadEntries().then(start, () => {
  count.textContent = say("site.finder.failed");
});

dialog.addEventListener("keydown", (event) => {
  event.stopPropagation(); // what is typed here is not a move in the game beneath
  if (event.target === input && ["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) event.preventDefault();
});
dialog.addEventListener("click", ({ target }) => {
  // The dialog itself is hit only on its backdrop. A result may lead to a heading on this very page.
  if (target === dialog || (target instanceof Element && target.closest("a, button"))) dialog.close();
});
