// Keeps a whole series, for the button on its lists. static/js/lists/save.js is the other end.
import { boardsOf, freshContents, keptContents, wholeSeries } from "./contents.js";
import { keptPaths, readNote, writeNote } from "./store.js";
import { keepAll, savedNote } from "./update.js";

/**
 * @param {string} series
 * @param {MessagePort} port hears of each file, and of the end
 */
export async function saveSeries(series, port) {
  const report = { done: 0, total: 0, ended: false, failed: true };
  try {
    const { site } = await freshContents();
    const boards = new Set(boardsOf(site, series));
    report.total = boards.size;
    await writeNote(savedNote(series), "yes"); // from now on, updates add its new boards
    const whole = await keepAll(site, wholeSeries(site, series), (path) => {
      if (boards.has(path)) report.done += 1;
      port.postMessage(report);
    });
    report.failed = !whole;
  } catch {
    Object.assign(report, await countSaved(series).catch(() => ({})));
  }
  port.postMessage({ ...report, ended: true });
}

/** @param {string} series */
async function countSaved(series) {
  const [site, paths] = [await keptContents(), await keptPaths()];
  const boards = site ? boardsOf(site, series) : [];
  return { done: boards.filter((path) => paths.has(path)).length, total: boards.length };
}

/**
 * Tells a list how much of its series is here, if the visitor has ever saved it.
 * @param {string} series
 * @param {MessagePort} port
 */
export async function tellIfSaved(series, port) {
  if (await readNote(savedNote(series))) port.postMessage(await countSaved(series));
}
