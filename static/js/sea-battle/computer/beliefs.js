// What Expert thinks of its opponent's habits. A belief is a chance that each ship was placed along the
// rim on purpose. Holding several lets one ship in the middle count against the habit without ruling it out.

import { oncePerRules, placementsOf } from "./placements.js";

/**
 * Ships get in each other's way on the rim, which counting their placements one ship at a time overlooks.
 * So the odds, which are those before any shot, grow by `crowding` with each ship sunk.
 * These were tuned by playing games. Run e2e/bench/sea-battle.js after changing any.
 */
const HABITS = [
  { chance: 0, odds: 1, crowding: 1 },
  { chance: 0.8, odds: 0.05, crowding: 1.35 },
  { chance: 1, odds: 0.002, crowding: 1.5 },
];

/** @typedef {ReturnType<typeof beliefsOf>} Beliefs */

export const beliefsOf = oncePerRules((waters) => {
  const placements = placementsOf(waters);
  const isOnRim = (/** @type {number[]} */ ship) => placements.geometry.isOnRim(ship);
  const rim = placements.where(isOnRim);
  const each = HABITS.map(({ chance, odds, crowding }) => {
    /** The weight of every placement. */
    const anywhere = 1 - chance;
    /** @type {number[]} by length, the further weight of a placement along the rim */
    const onRim = [];
    for (const length of placements.lengths) {
      onRim[length] = (chance * placements.count(length, placements.every)) / placements.count(length, rim);
    }
    const weightOf = (/** @type {number[]} */ ship) => anywhere + (isOnRim(ship) ? onRim[ship.length] : 0);
    return {
      anywhere,
      onRim,
      /** For each placement, how many times likelier this belief makes it than chance alone would. */
      weights: placements.squares.map(weightOf),
      /** @param {number[][]} sunk */
      oddsAfter: (sunk) => sunk.reduce((so, ship) => so * crowding * weightOf(ship), odds),
    };
  });
  return { rim, each };
});
