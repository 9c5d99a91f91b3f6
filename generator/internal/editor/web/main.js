import { siteId } from "./api.js";
import { hasQuit, lastScreen } from "./frame.js";
import { drawDialog } from "./parts.js";
import { language, say } from "./setup.js";
import { openStart } from "./start.js";
import { draw, drawWith, h } from "./view.js";
import { openWorkspace } from "./workspace.js";

document.documentElement.lang = language;
// A file that misses its field would take the editor's place in the tab.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

const page = /** @type {Element} */ (document.querySelector("#page"));
const screen = await (siteId ? openWorkspace() : openStart());

drawWith(() => {
  draw(page, hasQuit ? lastScreen(say("start.stopped"), h("p", {}, say("start.stopped-help"))) : screen());
  drawDialog();
});
