// What a board asks of its solver.

/** @import {Step, Trace} from "./puzzle.js" */

/** @param {Step[]} steps */
const reasonsIn = (steps) => steps.flatMap((step) => step.reasons);

/**
 * The techniques that only the hardest steps of each half use, each once.
 * @param {Trace[]} traces
 */
export function hardestTechniques(traces) {
  const used = traces.flatMap((trace) => {
    const steps = (trace.steps ?? []).filter((step) => step.reasons.length > 0);
    const hardest = Math.max(...steps.map((step) => step.tier));
    const easier = reasonsIn(steps.filter((step) => step.tier < hardest)).map(({ name }) => name);
    return reasonsIn(steps).filter(({ name }) => !easier.includes(name));
  });
  return [...new Map(used.map((reason) => [reason.name, reason])).values()];
}
