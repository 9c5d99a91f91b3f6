// Where the computer puts its own ships.
import { chooseShot } from "../ai.js";
import { emptyView, fire, hasWon, positionsOf, randomFleet } from "../rules.js";

/** @typedef {import("../rules.js").Random} Random */

/** How many random fleets Expert tries. Many more would make its choice easy to guess. */
const TRIALS = 24;

/**
 * Expert takes the fleet that holds out longest against Hard. The other levels take any.
 * @param {import("../ai.js").Level} level
 * @param {import("../rules.js").Waters} waters
 * @param {Random} random
 */
export function hideFleet(level, waters, random) {
  if (level !== "expert") return randomFleet(waters, random);
  const positions = positionsOf(waters);
  const fleets = Array.from({ length: TRIALS }, () => randomFleet(waters, random, positions));
  const lasted = fleets.map((fleet) => shotsToSink(fleet, waters, random));
  return fleets[lasted.indexOf(Math.max(...lasted))];
}

/**
 * @param {import("../rules.js").Ship[]} fleet
 * @param {import("../rules.js").Waters} waters
 * @param {Random} random
 */
function shotsToSink(fleet, waters, random) {
  const view = emptyView(waters);
  while (!hasWon(view)) fire(view, fleet, chooseShot(view, "hard", random));
  return view.shots.length;
}
