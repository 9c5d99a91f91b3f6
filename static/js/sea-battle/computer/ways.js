// The ways in which the ships afloat can account for the open hits. Expert and the coach both start here.
import { closedSquares, HIT } from "../chart.js";
import { both, placementsOf } from "./placements.js";

/** @typedef {import("./placements.js").PlacementSet} PlacementSet */
/** @typedef {import("./placements.js").Placements} Placements */
/** @typedef {import("../chart.js").Chart} Chart */

/**
 * @typedef {object} Way
 * @property {number[]} placed the placements of the ships that have been hit
 * @property {number[]} ships the lengths of the others, longest first
 * @property {PlacementSet} room the placements left to those
 * @property {number} standsFor how many ways this one was picked from
 * @property {number} budget its share of the search's budget
 */

/**
 * Scattered hits can be explained in millions of ways. Beyond the budget, an even sample is visited.
 * @param {Chart} chart
 * @param {number} budget
 * @param {(way: Way) => void} visit must not keep the way, whose parts are used again
 */
export function forEachWay(chart, budget, visit) {
  const { afloat, hits, marks } = chart;
  const placements = placementsOf(chart.waters);
  const open = placements.avoiding(closedSquares(chart));
  /** The placements still open at each depth of the search. */
  const rooms = afloat.map(() => open.slice());
  let branches = 0;

  /** @type {(unexplained: number[], way: Way) => void} */
  function search(unexplained, way) {
    if (unexplained.length === 0) return visit(way);
    const choices = choicesThrough(placements, unexplained[0], way.ships, way.room, marks);
    const stride = Math.ceil(choices.length / way.budget);
    for (let i = Math.floor(((branches++ * Math.SQRT2) % 1) * stride); i < choices.length; i += stride) {
      const { placement, others } = choices[i];
      search(outside(placements.squares[placement], unexplained), {
        placed: [...way.placed, placement],
        ships: others,
        room: both(way.room, placements.leftBy[placement], rooms[others.length]),
        standsFor: way.standsFor * stride,
        budget: Math.max(1, (way.budget * stride) / choices.length),
      });
    }
  }

  search(hits, { placed: [], ships: afloat, room: open, standsFor: 1, budget });
}

/**
 * Whether any fleet at all agrees with a chart.
 * @param {Chart} chart
 */
export function hasFleet(chart) {
  const { afloat, hits, marks } = chart;
  const placements = placementsOf(chart.waters);

  /** @type {(unexplained: number[], ships: number[], room: PlacementSet) => boolean} */
  function fits(unexplained, ships, room) {
    if (ships.length === 0) return unexplained.length === 0;
    // The hit with the fewest choices comes first, so that a dead end shows at once.
    const [
      choices = placements.list(ships[0], room).map((placement) => ({ placement, others: ships.slice(1) })),
    ] = unexplained
      .map((hit) => choicesThrough(placements, hit, ships, room, marks))
      .sort((a, b) => a.length - b.length);
    return choices.some(({ placement, others }) =>
      fits(
        outside(placements.squares[placement], unexplained),
        others,
        both(room, placements.leftBy[placement]),
      ),
    );
  }
  return fits(hits, afloat, placements.avoiding(closedSquares(chart)));
}

/** @type {(lengths: number[], index: number) => number[]} */
export const without = (lengths, index) => lengths.filter((_, other) => other !== index);

/** @type {(ship: number[], squares: number[]) => number[]} */
const outside = (ship, squares) => squares.filter((square) => !ship.includes(square));

/**
 * Each placement in which one of the ships could have taken a hit, with the ships then left over.
 * @param {Placements} placements
 * @param {number} hit
 * @param {number[]} ships
 * @param {PlacementSet} room
 * @param {number[]} marks
 */
function choicesThrough(placements, hit, ships, room, marks) {
  const choices = [];
  for (let ship = 0; ship < ships.length; ship++) {
    const others = without(ships, ship);
    for (const placement of placements.list(ships[ship], room, placements.through[hit])) {
      // A ship that had been hit on every square would have been announced as sunk.
      if (placements.squares[placement].some((square) => marks[square] !== HIT))
        choices.push({ placement, others });
    }
  }
  return choices;
}
