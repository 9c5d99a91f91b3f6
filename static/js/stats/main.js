// The page of the player's record, from which progress is saved to a file and merged from one.
import { today } from "../boards.js";
import { make, one } from "../dom.js";
import { battleKey } from "../sea-battle/storage-key.js";
import { say } from "../words.js";
import { MAX_MEGABYTES, readFile, writeFile } from "./file.js";
import { gatherProgress, mergeProgress } from "./merge.js";
import { recordView } from "./record-view.js";

/** @type {HTMLInputElement} */
const chooser = one("#progress-file");
const view = recordView(one("#record"), JSON.parse(one("#series").textContent ?? ""));
const render = async () => (await view)();

/** @param {string} key @param {Record<string, string | number>} [values] */
function tell(key, values) {
  one("#transferred").textContent = say(`play.stats.file.${key}`, values);
}

function save() {
  const progress = gatherProgress(battleKey());
  const href = URL.createObjectURL(new Blob([writeFile(progress)], { type: "application/json" }));
  make("a", { href, download: say("play.stats.file.name", { date: today() }) }).click();
  tell("saved", { count: Object.keys(progress.boards).length });
}

/** @param {File} file */
async function merge(file) {
  const progress = await readFile(file);
  const outcome = typeof progress === "string" ? progress : mergeProgress(progress, battleKey());
  if (typeof outcome === "string") return tell(outcome, { limit: MAX_MEGABYTES });
  await render();
  one("#transferred").textContent = describe(outcome);
}

/** @param {import("./merge.js").Outcome} outcome */
function describe({ games, joined, lessons }) {
  const counts = { merged: games, joined, lessons };
  const news = Object.entries(counts).filter(([, count]) => count > 0);
  const sentences = news.map(([key, count]) => say(`play.stats.file.${key}`, { count }));
  return sentences.join(" ") || say("play.stats.file.nothing-new");
}

one("#save-progress").addEventListener("click", save);
one("#merge-progress").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (file) await merge(file);
  // Choosing the same file again must count as a change.
  chooser.value = "";
});
addEventListener("storage", render);
addEventListener("pageshow", render);
