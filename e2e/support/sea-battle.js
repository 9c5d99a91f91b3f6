// Seeded games of Sea Battle, for its tests and its benchmark.
import { chooseShot } from "../../static/js/sea-battle/ai.js";
import { geometryOf } from "../../static/js/sea-battle/geometry.js";
import {
  emptyView,
  fire,
  fits,
  hasWon,
  pick,
  positionsOf,
  randomFleet,
  rulesOf,
} from "../../static/js/sea-battle/rules.js";

export const APART = rulesOf();
export const TOUCHING = rulesOf({ touching: true });
export const TEN = rulesOf({ fleet: "ten" });
export const SMALL = [false, true].map((touching) => rulesOf({ fleet: "small", touching }));
export const EVERY_FLEET = [APART, TOUCHING, TEN, ...SMALL];

/** A stream of numbers in [0, 1): a counter passed through MurmurHash3's finaliser. */
export function seeded(seed) {
  const mix = (n) => {
    const a = Math.imul(n ^ (n >>> 16), 0x85ebca6b);
    const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
    return (b ^ (b >>> 16)) >>> 0;
  };
  const key = mix(seed);
  let counter = 0;
  return () => mix(mix(++counter) ^ key) / 2 ** 32;
}

/** The fleet whose ships start at these squares. */
export const fleetAt = (firsts, down, rules = APART) =>
  firsts.map((first, i) => geometryOf(rules).shipAt(first, rules.fleet[i], down));

const known = new Map();

/** For each ship, its positions anywhere and along the rim. */
function choicesUnder(rules) {
  if (!known.has(rules)) {
    const anywhere = positionsOf(rules);
    const rim = anywhere.map((ships) => ships.filter((ship) => geometryOf(rules).isOnRim(ship)));
    known.set(rules, { anywhere, rim });
  }
  return known.get(rules);
}

export const uniformFleet = (rules, random) => randomFleet(rules, random, choicesUnder(rules).anywhere);

/** A fleet with every square on the edge of the grid. */
export const rimFleet = (rules, random) => randomFleet(rules, random, choicesUnder(rules).rim);

/** Every ship on the edge but one, drawn at random, which lies anywhere. */
export function mostlyRimFleet(rules, random) {
  const { anywhere, rim } = choicesUnder(rules);
  const free = Math.floor(random() * anywhere.length);
  return randomFleet(rules, random, rim.with(free, anywhere[free]));
}

/** Fleets placed one ship after another, largest first, as most published figures assume. */
export function fleetInTurn(rules, random) {
  const fleet = [];
  for (const ships of choicesUnder(rules).anywhere) {
    const free = ships.filter((ship) => fits(ship, fleet, rules));
    fleet.push(pick(free, random));
  }
  return fleet;
}

/**
 * For each square, the chance in a hundred that it holds a ship, from fleets that are drawn at random
 * and kept only if they would have given the same answers. It shares no reasoning with the coach.
 */
export function sampledChances(view, samples, random) {
  const { shots, sunk } = view;
  const misses = shots.filter(({ hit }) => !hit).map(({ square }) => square);
  const hits = shots
    .filter(({ hit, square }) => hit && !sunk.flat().includes(square))
    .map(({ square }) => square);
  const afloat = positionsOf(view);
  for (const { length } of sunk)
    afloat.splice(
      afloat.findIndex(([ship]) => ship.length === length),
      1,
    );
  const isPossible = (ship) =>
    fits(ship, sunk, view) &&
    !ship.some((square) => misses.includes(square)) &&
    !ship.every((square) => hits.includes(square));
  const choices = afloat.map((ships) => ships.filter(isPossible));
  const chances = Array(view.size ** 2).fill(0);
  for (let kept = 0; kept < samples; ) {
    const fleet = drawUntilClash(choices, view, random);
    if (!fleet || !hits.every((hit) => fleet.some((ship) => ship.includes(hit)))) continue;
    for (const square of fleet.flat()) chances[square] += 100 / samples;
    kept++;
  }
  return chances;
}

function drawUntilClash(choices, rules, random) {
  const fleet = [];
  for (const ships of choices) {
    const ship = pick(ships, random);
    if (!fits(ship, fleet, rules)) return null;
    fleet.push(ship);
  }
  return fleet;
}

/** Lets a level sink a fleet, and returns what it knew at the end. */
export function sink(fleet, rules, level, random, choose = chooseShot) {
  const view = emptyView(rules);
  while (!hasWon(view)) {
    if (view.shots.length === rules.size ** 2)
      throw new Error(`${level} did not sink ${JSON.stringify(fleet)}`);
    fire(view, fleet, choose(view, level, random));
  }
  return view;
}

export function meanAndError(samples) {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (samples.length - 1) / samples.length) };
}
