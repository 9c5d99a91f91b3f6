// The first screen: the sites that were opened before, and the jobs to start a new one for.
import { get, post } from "./api.js";
import { brand, languageChoice, quitButton } from "./frame.js";
import { ask, button, icon } from "./parts.js";
import { language, pageAddress, say, usesLetter } from "./setup.js";
import { h } from "./view.js";

const jobs = ["booklet", "class", "paperback", "newspaper", "site"];

export async function openStart() {
  /** @type {{sites: {id: string, title: string, folder: string}[], place: string}} */
  const { sites, place } = await get("api/sites");
  setInterval(() => get("api/sites").catch(() => {}), 60_000); // the program stops when no page asks for anything
  const recent = sites.map(({ id, title, folder }) =>
    h(
      "li",
      {},
      h("a", { href: pageAddress(id) }, h("strong", {}, title), h("small", {}, folder), icon("next")),
    ),
  );
  const cards = jobs.map((job) => h("li", {}, jobCard(job, place)));
  return () => [
    h("header.bar", {}, brand(), h("span.gap"), languageChoice(), quitButton()),
    h(
      "main.start",
      {},
      h("h1", {}, say(sites.length ? "start.welcome-back" : "start.welcome")),
      sites.length ? h("ul.recent", {}, recent) : h("p.lead", {}, say("start.lead")),
      sites.length > 0 && h("h2", {}, say("start.new")),
      h("ul.jobs", {}, cards),
      button([icon("folder"), say("start.other")], askForFolder, { class: "quiet" }),
    ),
  ];
}

/** @param {string} job @param {string} place */
function jobCard(job, place) {
  const picture =
    job === "site"
      ? h(
          "span.window",
          {},
          h("span", {}, say("starter.site.title")),
          h("img", { src: "pictures/kinds/battleship-sudoku", alt: "" }),
        )
      : h("img", { src: `pictures/samples/${language}/${job}`, alt: "" });
  const words = [h("strong", {}, say(`job.${job}`)), h("span", {}, say(`job.${job}-help`))];
  return button([h("span.picture", {}, picture), words], () => askForTitle(job, place));
}

/** @param {string} job @param {string} place */
function askForTitle(job, place) {
  const words = {
    title: say(`job.${job}`),
    label: say("site.title"),
    help: say("start.place", { place }),
    value: say(`starter.${job}.title`),
    action: say("start.begin"),
  };
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  ask(words, (title) =>
    post("api/sites", { job, title, language, timezone, letter: usesLetter }).then(enter),
  );
}

function askForFolder() {
  const words = {
    title: say("start.other"),
    label: say("start.folder"),
    help: say("start.folder-help"),
    value: "",
    action: say("start.open"),
  };
  ask(words, (folder) => post("api/open", { folder }).then(enter));
}

/** @param {{id: string}} site */
const enter = ({ id }) => location.assign(pageAddress(id));
