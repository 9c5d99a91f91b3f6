// The coach's figures: of all the fleets that agree with the player's chart, how many have a ship on each
// square. Unlike Expert it assumes no habits, and it has the time to allow for ships that clash.
import { MISS, UNTRIED } from "../chart.js";
import { both, count, leftBy, list, PLACEMENTS, spread } from "./placements.js";
import { forEachWay, hasFleet, without } from "./ways.js";

/** @typedef {import("../chart.js").Chart} Chart */
/** @typedef {import("./ways.js").Way} Way */

/** How many part-placed fleets are weighed for one set of figures. */
const BUDGET = 5000;

/** An estimate below this is too far from certainty to be worth the search for an exception. */
const NEARLY_CERTAIN = 0.9;

/**
 * For each square, the chance in a hundred that a shot there would hit. It is 100 only where no fleet
 * has water, and 0 only where none was found with a ship. The coach is never given the enemy's fleet.
 * @param {Chart} chart
 */
export function chancesOf(chart) {
  const weights = new Float64Array(PLACEMENTS.length);
  let fleets = 0;
  forEachWay(chart, BUDGET, (way) => {
    fleets += weigh(way, chart.touching, weights);
  });
  const sums = spread(weights);
  return chart.marks.map((mark, square) => {
    if (mark !== UNTRIED || sums[square] === 0) return 0;
    const chance = sums[square] / fleets;
    if (chance > NEARLY_CERTAIN && !canMiss(chart, square)) return 100;
    return Math.min(99, Math.max(1, Math.round(100 * chance)));
  });
}

/** @type {(chart: Chart, square: number) => boolean} */
const canMiss = (chart, square) =>
  hasFleet({ ...chart, marks: chart.marks.map((mark, other) => (other === square ? MISS : mark)) });

/**
 * Counts the fleets that complete a way, and adds to the weight of each placement those that use it.
 * It places further ships while the budget lasts. The estimate that follows is exact for two.
 * @param {Way} way
 * @param {boolean} touching
 * @param {Float64Array} weights
 * @returns {number}
 */
function weigh(way, touching, weights) {
  const { placed, ships, room, standsFor, budget } = way;
  const choices = ships.length > 2 ? list(ships[0], room) : [];
  if (choices.length === 0 || choices.length > budget) return estimate(way, touching, weights);
  let fleets = 0;
  for (const placement of choices) {
    const left = both(room, leftBy(placement, touching));
    const next = { placed: [...placed, placement], ships: ships.slice(1), room: left, standsFor };
    fleets += weigh({ ...next, budget: budget / choices.length }, touching, weights);
  }
  return fleets;
}

/**
 * Takes each ship not yet placed in turn, and lets the others clash with each other but not with it.
 * @param {Way} way
 * @param {boolean} touching
 * @param {Float64Array} weights
 */
function estimate({ placed, ships, room, standsFor }, touching, weights) {
  const options = ships.map((length, ship) => {
    const others = without(ships, ship);
    const placements = list(length, room);
    const ways = placements.map((placement) => {
      const left = leftBy(placement, touching);
      return others.reduce((product, other) => product * count(other, room, left), 1);
    });
    return { placements, ways, total: ways.reduce((sum, more) => sum + more, 0) };
  });
  // Each total counts some fleets that clash, so the least is the nearest.
  const fleets = standsFor * (ships.length > 0 ? Math.min(...options.map(({ total }) => total)) : 1);
  if (fleets === 0) return 0;
  for (const placement of placed) weights[placement] += fleets;
  for (const { placements, ways, total } of options) {
    for (let i = 0; i < ways.length; i++) weights[placements[i]] += (fleets * ways[i]) / total;
  }
  return fleets;
}
