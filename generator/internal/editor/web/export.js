// Pictures of single boards, to place in a newsletter or a page layout.
import { siteAddress } from "./api.js";
import { select } from "./controls.js";
import { entriesOf, listedTitle, seriesSummary } from "./facts.js";
import { alert, folderButton, icon } from "./parts.js";
import { session } from "./session.js";
import { say } from "./setup.js";
import { Task } from "./task.js";
import { dayFromToday } from "./values.js";
import { h, redraw } from "./view.js";

const formats = ["png", "pdf", "svg"].map((value) => ({ value, label: value.toUpperCase() }));

export function exportForm() {
  const all = entriesOf(session.state.values ?? {}, "series");
  const choices = all.map(([value, one]) => ({
    value,
    label: `${listedTitle(session.state.values, ["series", value])} · ${seriesSummary(one)}`,
  }));
  const wanted = {
    series: all[0]?.[0],
    first: dayFromToday(),
    last: dayFromToday(6),
    format: "png",
    width: "80",
  };
  const task = new Task();
  const isDated = () => all.some(([name, one]) => name === wanted.series && one.start != null);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (task.running) return;
    await task.run("export", {
      ...wanted,
      width: `${wanted.width}mm`,
      ...(!isDated() && { first: "", last: "" }),
    });
    requestAnimationFrame(() => document.querySelector("form.export")?.scrollIntoView({ block: "end" }));
  }
  /** @param {keyof typeof wanted} key */
  const setter = (key) => (/** @type {string} */ value) => {
    wanted[key] = value;
    redraw();
  };
  /** @param {keyof typeof wanted} key @param {object} props */
  function box(key, props) {
    /** @param {import("./controls.js").Input} event */
    const oninput = ({ target }) => setter(key)(target.value);
    return h(
      "label",
      {},
      say(`export.${key}`),
      h("input", { value: wanted[key], oninput, required: true, ...props }),
    );
  }
  const draw = () =>
    h(
      "form.export",
      { onsubmit },
      h("p.help", {}, say("export.help")),
      h("label", {}, say("export.series"), select(choices, wanted.series, setter("series"))),
      h("div.counts", {}, isDated() && [box("first", { type: "date" }), box("last", { type: "date" })]),
      h(
        "div.counts",
        {},
        h("label", {}, say("export.format"), select(formats, wanted.format, setter("format"))),
        box("width", { type: "number", min: 10, max: 500 }),
      ),
      h("div.row", {}, h("button", {}, say("export.action"))),
      task.running && task.bar(),
      alert(task.refusal),
      h("div", { role: "status" }, task.outcome && exported(task.outcome)),
    );
  return { draw, possible: all.length > 0, cancel: task.cancel };
}

/** @param {string[]} names */
function exported(names) {
  const mostShown = 6;
  const shown = names.filter((name) => !name.endsWith(".pdf")).slice(0, mostShown);
  const zip = h(
    "a.button",
    { href: siteAddress("zip/export"), download: true },
    icon("download"),
    say("export.zip"),
  );
  return [
    h("p.verdict", {}, say("export.done", { count: names.length })),
    h(
      "div.file",
      {},
      shown.map((name) => h("img", { src: siteAddress(`files/${name}`), alt: "" })),
    ),
    h("div.row", {}, zip, folderButton(names[0].replace(/\/[^/]*$/, ""))),
  ];
}
