// Seeded games of Sea Battle, for its tests and its benchmark.
import { chooseShot } from "../../static/js/sea-battle/ai.js";
import {
  BESIDE,
  claimedBy,
  fire,
  fits,
  hasWon,
  isLegal,
  POSITIONS,
  pick,
  randomFleet,
  SHIPS,
  shipAt,
} from "../../static/js/sea-battle/rules.js";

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
export const fleetAt = (firsts, down) => firsts.map((first, i) => shipAt(first, SHIPS[i].length, down));

const ON_RIM = POSITIONS.map((ships) =>
  ships.filter((ship) => ship.every((square) => BESIDE[square].length < 4)),
);

/** A fleet with every square on the edge of the grid. */
export const rimFleet = (touching, random) => randomFleet(touching, random, ON_RIM);

/** Four ships on the edge, and one, drawn at random, anywhere. */
export function mostlyRimFleet(touching, random) {
  const free = Math.floor(random() * POSITIONS.length);
  return randomFleet(touching, random, ON_RIM.with(free, POSITIONS[free]));
}

/**
 * For each square, the chance in a hundred that it holds a ship, from fleets that are drawn at random
 * and kept only if they would have given the same answers. It shares no reasoning with the coach.
 */
export function sampledChances({ touching, shots, sunk }, samples, random) {
  const misses = shots.filter(({ hit }) => !hit).map(({ square }) => square);
  const hits = shots
    .filter(({ hit, square }) => hit && !sunk.flat().includes(square))
    .map(({ square }) => square);
  const afloat = [...POSITIONS];
  for (const { length } of sunk)
    afloat.splice(
      afloat.findIndex(([ship]) => ship.length === length),
      1,
    );
  const isPossible = (ship) =>
    fits(ship, sunk, touching) &&
    fits(ship, [misses], true) &&
    !ship.every((square) => hits.includes(square));
  const choices = afloat.map((ships) => ships.filter(isPossible));
  const chances = Array(100).fill(0);
  for (let kept = 0; kept < samples; ) {
    const fleet = choices.map((ships) => pick(ships, random));
    if (!hits.every((hit) => fleet.some((ship) => ship.includes(hit))) || !isLegal(fleet, touching)) continue;
    for (const square of fleet.flat()) chances[square] += 100 / samples;
    kept++;
  }
  return chances;
}

/** Lets a level sink a fleet, and returns what it knew at the end. */
export function sink(fleet, touching, level, random, choose = chooseShot) {
  const view = { touching, shots: [], sunk: [] };
  while (!hasWon(view)) {
    if (view.shots.length === 100) throw new Error(`${level} did not sink ${JSON.stringify(fleet)}`);
    fire(view, fleet, choose(view, level, random));
  }
  return view;
}

export function meanAndError(samples) {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (samples.length - 1) / samples.length) };
}

/** Fleets placed one ship after another, largest first, as most published figures assume. */
export function fleetInTurn(touching, random) {
  const taken = Array(100).fill(false);
  return POSITIONS.map((ships) => {
    const free = ships.filter((ship) => !ship.some((square) => taken[square]));
    const ship = pick(free, random);
    for (const square of claimedBy(ship, touching)) taken[square] = true;
    return ship;
  });
}
