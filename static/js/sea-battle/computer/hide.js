// Where the computer puts its own ships.
import { chooseShot } from "../ai.js";
import { fire, hasWon, randomFleet } from "../rules.js";

/** @typedef {import("../rules.js").Random} Random */

/** How many random fleets Expert tries. Many more would make its choice easy to guess. */
const TRIALS = 24;

/**
 * Expert takes the fleet that holds out longest against Hard. The other levels take any.
 * @param {import("../ai.js").Level} level
 * @param {boolean} touching
 * @param {Random} random
 */
export function hideFleet(level, touching, random) {
  if (level !== "expert") return randomFleet(touching, random);
  const fleets = Array.from({ length: TRIALS }, () => randomFleet(touching, random));
  const lasted = fleets.map((fleet) => shotsToSink(fleet, touching, random));
  return fleets[lasted.indexOf(Math.max(...lasted))];
}

/**
 * @param {import("../rules.js").Ship[]} fleet
 * @param {boolean} touching
 * @param {Random} random
 */
function shotsToSink(fleet, touching, random) {
  const view = { touching, shots: [], sunk: [] };
  while (!hasWon(view)) fire(view, fleet, chooseShot(view, "hard", random));
  return view.shots.length;
}
