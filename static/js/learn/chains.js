// The script for a lesson on chains or what-ifs, whose hints draw their links on the board.
import { all, one } from "../dom.js";
import { chainView } from "../play/views/chain.js";
import { shipViews } from "../play/views/ships.js";
import { startLesson } from "./lesson.js";

/** @import {LongStep} from "../play/rules/long-hints.js" */

/** Shows the links that a hint has told so far. @param {HTMLElement} root @param {import("../play/session.js").Session} session */
function linksView(root, session) {
  const step = /** @type {LongStep} */ (session.puzzle.chain);
  const draw = chainView(one(".board", root), all("[role=gridcell]", root), session.puzzle);
  return () => {
    const { advice } = session;
    const told = advice?.stage === "why" ? advice.reason + 1 : 0;
    draw(told > 0 ? { step, told, candidates: step.candidates } : null);
  };
}

startLesson((root, session) => [
  ...(session.puzzle.fleet ? shipViews(root, session) : []),
  linksView(root, session),
]);
