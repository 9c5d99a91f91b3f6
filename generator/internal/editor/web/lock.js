// Says when a change cannot reach boards that are locked, and offers new ones.

import { tick } from "./controls.js";
import { seriesTitle } from "./facts.js";
import { alert, button, closeDialog, openDialog } from "./parts.js";
import { session } from "./session.js";
import { say } from "./setup.js";
import { Task } from "./task.js";
import { groupOf, isNo } from "./values.js";
import { h, redraw } from "./view.js";

/**
 * @param {string} [inHand] a series of which to speak even if only published days differ, since nothing can be done about those
 */
export function lockNotices(inHand) {
  const { result, values } = session.state;
  return Object.entries(result?.locked ?? {}).map(([name, { changeable, published }]) => {
    if (changeable === 0 && (published === 0 || name !== inHand)) return null;
    const settings = groupOf(values.series?.[name]);
    const series = seriesTitle(settings);
    // Sheets that were made as a trial have reached nobody, which only their maker can know.
    const mayBeUnused = published > 0 && isNo(settings.online);
    const ask = () => askToRedeal(name, series, { hasPublished: published > 0, mayBeUnused });
    return h(
      "div.notice",
      {},
      h("p", {}, changeable > 0 ? say("lock.kept", { series, count: changeable }) : say("lock.published")),
      (changeable > 0 || mayBeUnused) && button(say("lock.offer"), ask),
    );
  });
}

/** @param {string} name @param {string} series its title @param {{hasPublished: boolean, mayBeUnused: boolean}} days */
function askToRedeal(name, series, { hasPublished, mayBeUnused }) {
  const task = new Task();
  let thisWeek = false;
  /** @param {boolean} ticked */
  function setThisWeek(ticked) {
    thisWeek = ticked;
    redraw();
  }
  async function redeal() {
    await task.run("redeal", { series: name, thisWeek });
    if (task.outcome) closeDialog();
  }
  const buttons = [
    button(say("lock.replace"), redeal, { class: "main" }),
    button(say("lock.keep"), closeDialog),
  ];
  openDialog({
    title: () => say("lock.question", { series }),
    body: () => [
      h("p", {}, say("lock.warning"), " ", hasPublished && say("lock.published")),
      mayBeUnused && tick(say("lock.this-week"), thisWeek, setThisWeek),
      alert(task.refusal),
      task.running ? task.bar() : h("div.actions", {}, buttons),
    ],
    closed: task.cancel,
  });
}
