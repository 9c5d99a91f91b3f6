// Says when a change cannot reach boards that are locked, and offers new ones.

import { seriesTitle } from "./facts.js";
import { alert, button, closeDialog, openDialog } from "./parts.js";
import { session } from "./session.js";
import { say } from "./setup.js";
import { Task } from "./task.js";
import { groupOf } from "./values.js";
import { h } from "./view.js";

/**
 * @param {string} [inHand] a series of which to speak even if only published days differ, since nothing can be done about those
 */
export function lockNotices(inHand) {
  const { result, values } = session.state;
  return Object.entries(result?.locked ?? {}).map(([name, { changeable, published }]) => {
    if (changeable === 0 && (published === 0 || name !== inHand)) return null;
    const series = seriesTitle(groupOf(values.series?.[name]));
    return h(
      "div.notice",
      {},
      h(
        "p",
        {},
        changeable > 0 && say("lock.kept", { series, count: changeable }),
        " ",
        published > 0 && say("lock.published"),
      ),
      changeable > 0 && button(say("lock.offer"), () => askToRedeal(name, series, published > 0)),
    );
  });
}

/** @param {string} name @param {string} series its title @param {boolean} hasPublished */
function askToRedeal(name, series, hasPublished) {
  const task = new Task();
  async function redeal() {
    await task.run("redeal", { series: name });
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
      alert(task.refusal),
      task.running ? task.bar() : h("div.actions", {}, buttons),
    ],
    closed: task.cancel,
  });
}
