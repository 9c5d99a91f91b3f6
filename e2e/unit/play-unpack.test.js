import assert from "node:assert/strict";
import { test } from "node:test";
import { readPuzzle } from "../../static/js/play/rules/unpack.js";

const techniques = [
  { technique: "digits.pointing", name: "Pointing" },
  { technique: "digits.x-wing", name: "X-Wing" },
];
const pageOf = (traces, sentences) => JSON.stringify({ key: "k", traces, sentences, techniques });

test("packed steps are read whole", () => {
  // 3595 is water in the last square of the largest board.
  const steps = "3 1 3595 1 17 10 3 2 1 221 2 1 7 0 0 10 1 127";
  const [trace] = readPuzzle(
    pageOf([{ half: "fleet", complete: true, steps }], ["A {digit}, as no {digit}…", "Look…"]),
  ).traces;
  assert.deepEqual(trace.steps, [
    {
      tier: 3,
      marks: [3595],
      needs: [17],
      look: "Look…",
      at: [2, 3, 224],
      reasons: [
        { ...techniques[1], why: "A 7, as no 7…", on: [] },
        { ...techniques[0], why: "Look…", on: [127] },
      ],
    },
  ]);
});

test("a board on which no technique works has no steps", () => {
  const trace = { half: "digits", complete: false };
  assert.deepEqual(readPuzzle(pageOf([trace])), { key: "k", traces: [{ ...trace, steps: [] }] });
});

test("packed units are read whole", () => {
  const { units } = readPuzzle(JSON.stringify({ units: "2 0 1 3 2 1 77", traces: [] }));
  assert.deepEqual(units, [
    [0, 1],
    [2, 3, 80],
  ]);
});
