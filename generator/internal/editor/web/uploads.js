// Files that are dropped in, and puzzles that are pasted.
import { asRefusal, post, Refusal, siteAddress } from "./api.js";
import { buildMessage, button, refusalText } from "./parts.js";
import { kindName, levelName, limits, say } from "./setup.js";
import { levels } from "./values.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {{line: number, reason: string, kind?: string, detail?: string}} Fault
 * @typedef {{file?: string, kind?: string, levels?: Record<string, number>, bad?: number, faults?: Fault[]}} Upload
 * @typedef {object} Drop
 * @property {string} id
 * @property {"picture" | "font" | "puzzles"} sort
 * @property {Record<string, string>} [query]
 * @property {(uploads: Upload[]) => unknown} use hears of the files, if all were kept
 * @property {boolean} [multiple]
 */

/** How the latest upload went, by the id of its field. @type {Map<string, {busy?: boolean, upload?: Upload, refusal?: Refusal}>} */
const outcomes = new Map();

/** @param {string} id */
export const forgetUpload = (id) => outcomes.delete(id);

/** Shows a verdict at another field. @param {string} from @param {string} to */
export const moveOutcome = (from, to) => outcomes.set(to, outcomes.get(from) ?? {});

/** @param {Drop} drop @param {File[]} files */
async function send({ id, sort, query, use }, files) {
  if (files.length === 0) return;
  outcomes.set(id, { busy: true });
  redraw();
  try {
    const uploads = [];
    for (const file of files) {
      if (file.size > limits[sort]) throw new Refusal({ refused: "too-large" });
      uploads.push(await post(siteAddress("upload", { sort, name: file.name, ...query }), file));
    }
    const refused = uploads.find((upload) => !upload.file);
    outcomes.set(id, { upload: refused ?? uploads[0] });
    if (!refused) await use(uploads);
  } catch (error) {
    outcomes.set(id, { refusal: asRefusal(error) });
  }
  redraw();
}

const accepted = { picture: ".png,.jpg,.jpeg,.webp,.gif", font: ".ttf", puzzles: null };

/** @param {Drop} drop @param {string} label names the file for those who cannot see the field's heading */
export function dropZone(drop, label) {
  const { id, sort, multiple } = drop;
  /** @param {import("./controls.js").Input} event */
  function onchange({ target }) {
    send(drop, [...(target.files ?? [])]);
    target.value = "";
  }
  /** @param {DragEvent} event */
  const ondrop = (event) =>
    send(drop, [...(event.dataTransfer?.files ?? [])].slice(0, multiple ? undefined : 1));
  const prompt = say(`drop.${sort}`);
  const chooser = h("input", {
    type: "file",
    accept: accepted[sort],
    multiple,
    onchange,
    "aria-label": `${label}: ${prompt}`,
  });
  const limit = say(`drop.${sort}-help`, { megabytes: limits[sort] / 2 ** 20 });
  return h(
    "label.drop",
    { ondrop, "aria-busy": outcomes.get(id)?.busy },
    chooser,
    h("span", {}, prompt),
    h("small", {}, limit),
  );
}

/** A box that judges a puzzle as soon as it is pasted. @param {Drop} drop */
export function pasteBox(drop) {
  const id = `${drop.id}-paste`;
  async function take() {
    const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
    if (box.value.trim()) await send(drop, [new File([`${box.value.trim()}\n`], "pasted.txt")]);
    if (outcomes.get(drop.id)?.upload?.file) box.value = "";
  }
  /** @param {InputEvent} event */
  const oninput = (event) => /^insertFrom(Paste|Drop)/.test(event.inputType) && take();
  return h(
    "div.paste",
    {},
    h("label", { for: id }, say("drop.paste")),
    h(
      "div.row",
      {},
      h("textarea", { id, rows: 2, spellcheck: "false", oninput }),
      button(say("drop.check"), take),
    ),
  );
}

/** @param {string} id */
export function uploadOutcome(id) {
  const { busy, upload, refusal } = outcomes.get(id) ?? {};
  const said = [
    busy && h("p.help", {}, say("drop.busy")),
    refusal && h("div.mistake", {}, refusalText(refusal)),
    upload?.faults && h("div.mistake", {}, faultsText(upload)),
    upload?.file && upload.levels && h("p.verdict", {}, verdictText(upload)),
  ];
  return h("div", { role: "status" }, said);
}

/** Such as "Sudoku: 3 puzzles, each with one answer (Easy: 2, Hard: 1)". @param {Upload} upload */
function verdictText({ kind = "", levels: counts = {} }) {
  const count = Object.values(counts).reduce((sum, n) => sum + n);
  const named = [...levels, "beyond"].filter((level) => counts[level]);
  const graded = named.map((level) =>
    count === 1 ? levelName(level) : `${counts[level]} × ${levelName(level)}`,
  );
  const verdict = say("verdict.good", { kind: kindName(kind), count, levels: graded.join(", ") });
  return counts.beyond ? `${verdict} ${say("verdict.beyond")}` : verdict;
}

/** @param {Upload} upload */
function faultsText({ faults = [], bad = 0 }) {
  const lines = faults.map(({ line, reason, kind = "", detail }) => {
    const text = say(`verdict.${reason}`, { kind: kindName(kind) });
    return h(
      "p",
      {},
      line > 0 && `${say("verdict.line", { line })} `,
      text,
      detail && [" (", buildMessage(detail), ")"],
    );
  });
  return [h("p", {}, h("strong", {}, say("verdict.bad", { count: bad }))), lines];
}
