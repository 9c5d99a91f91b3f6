// The coach's figures: of all the fleets that agree with the player's chart, how many have a ship on each
// square. Unlike Expert it assumes no habits, and it has the time to allow for ships that clash.
import { MISS, UNTRIED } from "../chart.js";
import { both, placementsOf } from "./placements.js";
import { forEachWay, hasFleet } from "./ways.js";

/** @typedef {import("../chart.js").Chart} Chart */
/** @typedef {import("./placements.js").Placements} Placements */
/** @typedef {import("./ways.js").Way} Way */

/** How many part-placed fleets are weighed for one set of figures, times the ships in a fleet. */
const BUDGET = 25_000;

/** An estimate below this is too far from certainty to be worth the search for an exception. */
const NEARLY_CERTAIN = 0.9;

/**
 * For each square, the chance in a hundred that a shot there would hit. It is 100 only where no fleet
 * has water, and 0 only where none was found with a ship. The coach is never given the enemy's fleet.
 * @param {Chart} chart
 */
export function chancesOf(chart) {
  const placements = placementsOf(chart.waters);
  const weights = new Float64Array(placements.squares.length);
  let fleets = 0;
  forEachWay(chart, BUDGET / chart.waters.fleet.length, (way) => {
    fleets += weigh(way, placements, weights);
  });
  const sums = placements.spread(weights);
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
 * @param {Placements} placements
 * @param {Float64Array} weights
 * @returns {number}
 */
function weigh(way, placements, weights) {
  const { placed, ships, room, standsFor, budget } = way;
  const choices = ships.length > 2 ? placements.list(ships[0], room) : [];
  if (choices.length === 0 || choices.length > budget) return estimate(way, placements, weights);
  let fleets = 0;
  for (const placement of choices) {
    const left = both(room, placements.leftBy[placement]);
    const next = { placed: [...placed, placement], ships: ships.slice(1), room: left, standsFor };
    fleets += weigh({ ...next, budget: budget / choices.length }, placements, weights);
  }
  return fleets;
}

/**
 * Takes each length of ship not yet placed in turn, and lets the others clash with each other but not with it.
 * @param {Way} way
 * @param {Placements} placements
 * @param {Float64Array} weights
 */
function estimate({ placed, ships, room, standsFor }, placements, weights) {
  const kinds = placements.lengths
    .map((length) => ({ length, alike: ships.filter((ship) => ship === length).length }))
    .filter(({ alike }) => alike > 0);
  const options = kinds.map(({ length, alike }) => {
    const places = placements.list(length, room);
    const ways = places.map((place) => {
      let product = 1;
      for (const other of kinds) {
        const others = other.length === length ? alike - 1 : other.alike;
        const fits = others && placements.count(other.length, room, placements.leftBy[place]);
        for (let ship = 0; ship < others; ship++) product *= fits;
      }
      return product;
    });
    return { alike, places, ways, total: ways.reduce((sum, more) => sum + more, 0) };
  });
  // Each total counts some fleets that clash, so the least is the nearest.
  const fleets = standsFor * (ships.length > 0 ? Math.min(...options.map(({ total }) => total)) : 1);
  if (fleets === 0) return 0;
  for (const placement of placed) weights[placement] += fleets;
  for (const { alike, places, ways, total } of options) {
    for (let i = 0; i < ways.length; i++) weights[places[i]] += (alike * fleets * ways[i]) / total;
  }
  return fleets;
}
