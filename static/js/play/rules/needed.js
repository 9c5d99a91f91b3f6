// What a board asks of its solver.

/** @import {Step, Trace} from "./puzzle.js" */

/** The techniques of one half that come latest, going by the easiest step in which each is used. @param {Step[]} steps */
function hardestIn(steps) {
  const uses = steps.flatMap(({ tier, reasons }) => reasons.map((reason) => ({ ...reason, tier })));
  const firstTier = (/** @type {string} */ name) =>
    Math.min(...uses.filter((use) => use.name === name).map(({ tier }) => tier));
  const hardest = Math.max(...uses.map(({ name }) => firstTier(name)));
  return uses.filter(({ name }) => firstTier(name) === hardest);
}

/** The hardest techniques of each half, each once. @param {Trace[]} traces */
export function hardestTechniques(traces) {
  const used = traces.flatMap((trace) => hardestIn(trace.steps ?? []));
  return [...new Map(used.map((use) => [use.name, use])).values()];
}
