// Turns the box that main.js opened into a combobox over the site's pages and boards.
import { today } from "../boards.js";
import { all, make, one } from "../dom.js";
import { say } from "../words.js";
import { loadEntries } from "./entries.js";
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

/** @param {Awaited<ReturnType<typeof loadEntries>>} loaded */
function start({ entriesOn, older }) {
  /** @type {Entry[]} */
  let olderPosts = [];
  let indexedOn = "";
  let search = searcher([], MOST_RESULTS);
  function update() {
    if (indexedOn !== today()) {
      indexedOn = today();
      search = searcher([...entriesOn(indexedOn), ...olderPosts], MOST_RESULTS, calendar());
    }
    show(search(input.value));
  }
  function updateAndOpen() {
    update();
    // main.js has noted any Enter that came too early. Typing on, or closing the box, takes it back.
    if (dialog.open && input.dataset.entered === input.value) openSelected();
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", () => indexedOn === today() || update());
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "ArrowDown") select(selected + 1);
    if (key === "ArrowUp") select(selected - 1);
    if (key === "Enter" && !isComposing) openSelected();
  });
  updateAndOpen();
  older.then((posts) => {
    if (posts.length === 0) return;
    [olderPosts, indexedOn] = [posts, ""];
    if (list.hidden) return updateAndOpen();
    if (selected === 0) update(); // a visitor who is choosing keeps the list until they type
  });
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
