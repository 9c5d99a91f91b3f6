// Reads the puzzle from its page. generator/internal/hint/pack.go says how units and steps are packed.
import { nameOf, range } from "./puzzle.js";

/** @param {string} json @returns {import("./puzzle.js").Puzzle} */
export function readPuzzle(json) {
  const { sentences, techniques, ...puzzle } = JSON.parse(json);
  /** @type {number[]} those still to be read, the next one last */
  let numbers = [];
  const number = () => numbers.pop() ?? 0;
  const list = () => range(number()).map(number);
  const squares = (last = 0) => list().map((distance) => (last += distance));
  const sentence = (n = number()) =>
    sentences[Math.floor(n / 10)].replaceAll("{digit}", () => nameOf(puzzle, n % 10));
  const step = () => ({
    tier: number(),
    marks: list(),
    needs: list(),
    look: sentence(),
    at: squares(),
    reasons: range(number()).map(() => ({ ...techniques[number()], why: sentence(), on: squares() })),
  });

  /** @param {string | undefined} packed @param {() => unknown} readOne */
  function readAll(packed, readOne) {
    numbers = packed?.split(" ").map(Number).reverse() ?? [];
    const all = [];
    while (numbers.length) all.push(readOne());
    return all;
  }

  puzzle.units &&= readAll(puzzle.units, squares);
  for (const trace of puzzle.traces) trace.steps = readAll(trace.steps, step);
  return puzzle;
}
