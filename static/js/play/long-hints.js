// The hints that go on where the techniques stop: eliminations, chains, what-ifs, and at last a revealed
// square. This is a script of its own, loaded with the board's long steps when they are first needed.
import { handOver, make, one, siteAddress } from "../dom.js";
import { say } from "../words.js";
import { LongHints } from "./rules/long-hints.js";
import { chainView } from "./views/chain.js";

/** @import {LongStep, LongTrace} from "./rules/long-hints.js" */
/** @import {Step} from "./rules/puzzle.js" */

/** @param {string} key */
const words = (key) => say(`play.long.${key}`);

/** @param {string} path @returns {Promise<boolean>} whether it came */
function loadStyle(path) {
  const link = make("link", { rel: "stylesheet", href: siteAddress(path) });
  document.head.append(link);
  return new Promise((resolve) => {
    link.addEventListener("load", () => resolve(true));
    link.addEventListener("error", () => resolve(false));
  });
}

/** A long step as the session takes steps. @param {LongHints} hints @param {LongStep} step @returns {Step} */
function asStep(hints, step) {
  const isOpen = () => hints.isOpen(step);
  if (step.reveals) return { ...step, words: { look: words("stuck"), "after-look": words("reveal") } };
  if (step.strikes.length === 0) return { ...step, isOpen };
  return {
    ...step,
    marks: step.strikes,
    isOpen,
    follow: () => hints.strike(step),
    words: { "after-why": words("strike"), made: `${step.struck} ${words("noted")}` },
  };
}

/**
 * @param {LongTrace[]} traces @param {string} style the path of the stylesheet
 * @param {import("./session.js").Session} session @param {import("./on-demand.js").Table} table
 */
export async function addLongHints(traces, style, session, { board, views }) {
  if (!(await loadStyle(style))) return;
  Object.assign(WORDS, session.puzzle.words);
  const hints = new LongHints(session.game, traces);
  const draw = chainView(one(".board"), board.cells, session.puzzle);
  /** @type {{step: LongStep, shown: Step} | null} */
  let latest = null;

  session.longHints = (half) => {
    const step = hints.choose(half);
    latest = step ? { step, shown: asStep(hints, step) } : null;
    return latest ? { step: latest.shown } : { none: true };
  };

  views.push(() => {
    const { advice } = session;
    const isLong = advice && "step" in advice.hint && advice.hint.step === latest?.shown;
    if (!isLong || !latest || advice.stage === "move") return draw(null);
    const told = advice.stage === "why" ? advice.reason + 1 : 0;
    draw({ step: latest.step, told, candidates: hints.candidatesFor(latest.step) });
  });
}

handOver(addLongHints);
