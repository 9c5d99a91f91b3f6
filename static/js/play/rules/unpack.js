// Reads the puzzle from its page. generator/internal/hint/pack.go says how the steps are packed.
import { range } from "./puzzle.js";

/** @param {string} json @returns {import("./puzzle.js").Puzzle} */
export function readPuzzle(json) {
  const { sentences, ...puzzle } = JSON.parse(json);
  for (const trace of puzzle.traces)
    trace.steps = stepsOf(trace.steps?.split(" ").map(Number) ?? [], sentences);
  return puzzle;
}

/** @param {number[]} numbers @param {string[]} sentences @returns {import("./puzzle.js").Step[]} */
function stepsOf(numbers, sentences) {
  let read = 0;
  const number = () => numbers[read++];
  const list = () => range(number()).map(number);
  const squares = (last = 0) => list().map((distance) => (last += distance));
  const sentence = () => sentences[number()];
  const reasons = () => range(number()).map(() => ({ why: sentence(), on: squares() }));
  const steps = [];
  while (read < numbers.length)
    steps.push({
      tier: number(),
      marks: list(),
      needs: list(),
      look: sentence(),
      at: squares(),
      reasons: reasons(),
    });
  return steps;
}
