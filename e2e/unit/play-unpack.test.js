import assert from "node:assert/strict";
import { test } from "node:test";
import { readPuzzle } from "../../static/js/play/rules/unpack.js";

const pageOf = (traces, sentences) => JSON.stringify({ key: "k", traces, sentences });

test("packed steps are read whole, with numbers of more than one byte", () => {
  // 3595 is water in the last square of the largest board.
  const bytes = [3, 1, 0x8b, 0x1c, 1, 17, 1, 2, 0, 0xe0, 0x01, 2, 0, 0, 1, 1, 127];
  const steps = Buffer.from(bytes).toString("base64");
  const [trace] = readPuzzle(pageOf([{ half: "fleet", complete: true, steps }], ["Since…", "Look…"])).traces;
  assert.deepEqual(trace.steps, [
    {
      tier: 3,
      marks: [3595],
      needs: [17],
      look: "Look…",
      at: [0, 224],
      reasons: [
        { why: "Since…", on: [] },
        { why: "Look…", on: [127] },
      ],
    },
  ]);
});

test("a board on which no technique works has no steps", () => {
  const trace = { half: "digits", complete: false };
  assert.deepEqual(readPuzzle(pageOf([trace])), { key: "k", traces: [{ ...trace, steps: [] }] });
});
