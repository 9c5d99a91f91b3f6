// The text box, for posts, pages, a book's own pages and the settings themselves.
import { asRefusal, get, post, siteAddress } from "./api.js";
import { ask, button, icon, refusalText } from "./parts.js";
import { goTo, hashOf } from "./route.js";
import { inTurn, save, saveSoon, session, takeUp } from "./session.js";
import { say } from "./setup.js";
import { dayFromToday, freeName, listOf } from "./values.js";
import { h, redraw } from "./view.js";

export const settingsFile = "puzzles.yaml";
const homePage = "content/index.md";

/** @typedef {{name: string, text: string, saved: string, version: string, begun: boolean, refusal?: import("./api.js").Refusal}} Sheet */

/** The texts that this page has opened, so that one which could not be saved is never lost. @type {Map<string, Sheet>} */
const sheets = new Map();

export const hasUnsavedText = () => [...sheets.values()].some((sheet) => sheet.text !== sheet.saved);

/** @param {string} name */
const versionOnDisk = (name) =>
  name === settingsFile
    ? session.state.version
    : (session.state.texts.find((text) => text.name === name)?.version ?? "");

/** @param {string} name */
async function load(name, overTyping = false) {
  const { text, version } = await get(siteAddress("text", { name }));
  const sheet = sheets.get(name);
  if (overTyping || sheet?.text === sheet?.saved)
    sheets.set(name, { name, text, saved: text, version, begun: false });
}

/** @param {Sheet} sheet */
async function store(sheet) {
  const { name, text, version, begun } = sheet;
  try {
    const reply = await post(siteAddress("text"), { name, text, version, continues: begun });
    Object.assign(sheet, { saved: text, version: reply.version, begun: true, refusal: undefined });
    takeUp(reply.state);
  } catch (error) {
    sheet.refusal = asRefusal(error);
  }
}

session.keepText = async () => {
  for (const sheet of sheets.values()) {
    if (sheet.text === sheet.saved && sheet.version !== versionOnDisk(sheet.name)) await load(sheet.name);
    else if (sheet.text !== sheet.saved && sheet.refusal?.reason !== "changed") await store(sheet);
  }
};

/** @param {string} name */
export const openText = (name) => inTurn(() => load(name));

/** @param {string} name */
export function textTitle(name) {
  if (name === settingsFile) return say("text.settings");
  if (name === homePage) return say("text.home");
  const title = session.state.texts.find((text) => text.name === name)?.title;
  if (title) return title;
  const words = name
    .replace(/\/_?index\.md$/, "")
    .replace(/^.*\/|\.\w+$/g, "")
    .replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} name */
export const textLink = (name) => h("a", { href: hashOf(["text", name]) }, textTitle(name));

/** The front matter that this editor writes, which it shows as fields. */
const ownHeading = /^---\ntitle: ("(?:[^"\\\n]|\\["\\])*")\n(?:date: ([\d-]*)\n|nav: true\n)---\n/;

/** @param {string} title @param {string} [date] */
const heading = (title, date) =>
  `---\ntitle: ${JSON.stringify(title)}\n${date ? `date: ${date}` : "nav: true"}\n---\n`;

/** @param {string} name */
export function textForm(name) {
  const sheet = sheets.get(name);
  if (!sheet) return null;
  const [front = "", quoted, date] = sheet.text.match(ownHeading) ?? [];
  const [title, body] = [quoted && JSON.parse(quoted), sheet.text.slice(front.length)];
  /** @param {string} tag @param {string} key @param {string} value @param {(typed: string) => string} write */
  function box(tag, key, value, write, props = {}) {
    /** @param {import("./controls.js").Input} event */
    function oninput({ target }) {
      Object.assign(sheets.get(name) ?? {}, { text: write(target.value) });
      saveSoon();
      redraw();
    }
    const control = h(tag, { id: `text-${key}`, value, oninput, onchange: save, ...props });
    return h("div.field", {}, h("label", { for: `text-${key}` }, say(`text.${key}`)), control);
  }
  const isSettings = name === settingsFile;
  const bodyProps = {
    rows: 18,
    "aria-describedby": "text-help",
    ...(isSettings && { wrap: "off", spellcheck: "false" }),
  };
  return [
    h("div.mistake", { role: "alert" }, sheet.refusal && trouble(sheet, sheet.refusal)),
    front && box("input", "heading", title, (typed) => heading(typed, date) + body),
    date &&
      box("input", "date", date, (typed) => heading(title, typed || date) + body, {
        type: "date",
        max: "2199-12-31",
      }),
    box("textarea.text", "body", body, (typed) => front + typed, bodyProps),
    h("p.help", { id: "text-help" }, say(isSettings ? "text.settings-help" : "text.help")),
  ];
}

/** @param {Sheet} sheet @param {import("./api.js").Refusal} refusal */
function trouble(sheet, refusal) {
  if (refusal.reason !== "changed") return refusalText(refusal);
  function keepMine() {
    Object.assign(sheet, { version: versionOnDisk(sheet.name), begun: false, refusal: undefined });
    save();
  }
  const takeTheirs = () => inTurn(() => load(sheet.name, true));
  return [
    h("p", {}, say("text.changed")),
    h("div.row", {}, button(say("text.theirs"), takeTheirs), button(say("text.mine"), keepMine)),
  ];
}

/** A book's pages are taken out at their book. @param {string} name */
export function removeTextButton(name) {
  async function remove() {
    await save();
    await inTurn(async () => {
      takeUp((await post(siteAddress("text"), { name, version: sheets.get(name)?.version })).state);
      sheets.delete(name);
      goTo([]);
    });
  }
  const removable = name.startsWith("content/") && versionOnDisk(name) !== "";
  return removable && button([icon("remove"), say("action.remove")], remove, { class: "quiet" });
}

/** @param {string} title */
const slug = (title) =>
  title
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g)
    ?.join("-")
    .slice(0, 60) ?? "page";

/** Writes a new file, under a name that no other has. @param {string} folder @param {string} stem @param {string} text */
async function create(folder, stem, text) {
  for (const taken = ["index"]; ; ) {
    const free = freeName(stem, taken);
    const name = `${folder}/${free}.md`;
    const there = await get(siteAddress("text", { name }));
    if (!there.version && !there.text) {
      takeUp((await post(siteAddress("text"), { name, text, version: "" })).state);
      return name;
    }
    taken.push(free);
  }
}

/** @param {string} what @param {(title: string) => Promise<string>} write gives the new file's name */
function askForHeading(what, write) {
  const words = {
    title: say(`text.add-${what}`),
    label: say("text.heading"),
    help: say(`text.add-${what}-help`),
  };
  ask({ ...words, value: "", action: say("action.add") }, async (title) =>
    goTo(["text", await write(title)]),
  );
}

/** The first post also starts a folder of news. */
export const addPost = () =>
  askForHeading("post", async (title) => {
    const list = session.state.texts.find(({ name }) => /^content\/.+\/_index\.md$/.test(name))?.name;
    const folder = list?.replace("/_index.md", "") ?? "content/news";
    if (!list) await create(folder, "_index", heading(say("text.news")));
    return create(folder, slug(title), heading(title, dayFromToday()));
  });

export const addPage = () => askForHeading("page", (title) => create("content", slug(title), heading(title)));

/** @param {import("./controls.js").Field} field */
export const addBookPage = (field) =>
  askForHeading("book-page", async (title) => {
    const name = await create("book-pages", slug(title), `# ${title}\n\n`);
    await field.set([...listOf(field.value), name]);
    return name;
  });
