import { UNTRIED } from "./chart.js";
import { oddsOf, spread } from "./odds.js";
import { openPlacements } from "./placements.js";

/**
 * For each square, the chance in a hundred that a shot there would hit. The coach is given the
 * player's chart and never the enemy's fleet.
 * @param {import("./chart.js").Chart} chart
 */
export function chancesOf(chart) {
  const { damaged, hidden } = oddsOf(chart, openPlacements(chart));
  const unfound = spread(hidden);
  return chart.marks.map((mark, square) => {
    const chance = mark === UNTRIED ? damaged[square] + unfound[square] : 0;
    // Nought is kept for squares where no ship can be.
    return chance > 0 ? Math.min(100, Math.max(1, Math.round(100 * chance))) : 0;
  });
}
