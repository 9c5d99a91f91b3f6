// Fuzz targets for the progress file. Each runs a few seeded rounds, or with FLEETPRESS_FUZZ
// set to a time such as 30s or 5m, new seeds for that long. A failure names its seed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { summaryOf } from "../../static/js/play/saving/progress.js";
import { Session } from "../../static/js/play/session.js";
import { readFile, writeFile } from "../../static/js/stats/file.js";
import { mergeProgress } from "../../static/js/stats/merge.js";
import { seeded } from "../support/sea-battle.js";
import { mixed, useStorage } from "./play-boards.js";

const version1 = readFileSync(new URL("testdata/progress-file-v1.json", import.meta.url), "utf8");
const { progress } = JSON.parse(version1);

function* seeds(rounds) {
  const time = process.env.FLEETPRESS_FUZZ;
  if (!time) return yield* Array(rounds).keys();
  const end = Date.now() + Number.parseFloat(time) * { s: 1e3, m: 60e3, h: 3600e3 }[time.at(-1)];
  for (let seed = Date.now() % 1e9; Date.now() < end; seed++) yield seed;
}

/** `target` is given a function that returns a whole number below a limit. */
function fuzz(name, rounds, target) {
  test(name, async (t) => {
    let done = 0;
    for (const seed of seeds(rounds)) {
      const random = seeded(seed);
      await assert.doesNotReject(
        target((limit) => Math.floor(random() * limit)),
        `seed ${seed}`,
      );
      done++;
    }
    assert.ok(done > 0, "FLEETPRESS_FUZZ wants a time such as 30s or 5m");
    t.diagnostic(`${done} rounds`);
  });
}

fuzz("a file with bytes changed, added or lost is refused, or else holds the same", 2000, async (upTo) => {
  const bytes = [...Buffer.from(version1)];
  const added = Array.from({ length: upTo(3) }, () => (upTo(10) < 7 ? bytes[upTo(bytes.length)] : upTo(256)));
  bytes.splice(upTo(bytes.length), upTo(3), ...added);
  const outcome = await readFile(new Blob([Uint8Array.from(bytes)]));
  if (typeof outcome !== "string") assert.deepEqual(outcome, progress);
});

const junk = [
  null,
  -1,
  0.5,
  1e300,
  "",
  "x",
  true,
  [],
  [null],
  [{ 99: "" }],
  {},
  { toString: 0 },
  ["2026-01-01"],
];
const entryLetters = "0159#~,|ct!";

/** Returns a value with one part of it, at any depth, changed. */
function spoiled(value, upTo) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length > 0 && upTo(8) > 0) {
    const key = keys[upTo(keys.length)];
    return Object.assign(structuredClone(value), { [key]: spoiled(value[key], upTo) });
  }
  if (typeof value !== "string" || upTo(2) > 0) return junk[upTo(junk.length)];
  return [...value].toSpliced(upTo(value.length), upTo(2), entryLetters[upTo(entryLetters.length)]).join("");
}

fuzz("whatever a sound file holds, a merge loses no win and the board still plays", 500, async (upTo) => {
  const ours = { version: 1, state: "new", entries: ",".repeat(80), bestSeconds: 90, solvedOn: "2027-01-04" };
  useStorage().setItem("fleetpress:board:mixed", JSON.stringify(ours));
  let theirs = { ...progress.boards.mixed, bestSeconds: 200, solvedOn: "2027-03-01" };
  for (let n = 0; n < 3; n++) theirs = spoiled(theirs, upTo);
  const text = writeFile({
    boards: { mixed: theirs, other: spoiled(ours, upTo) },
    battle: spoiled({}, upTo),
    lessons: spoiled({ version: 1, lessons: { "digits.x-wing": { passed: 2, done: false } } }, upTo),
  });
  mergeProgress(await readFile(new Blob([text])), "battle");

  const { bestSeconds, solvedOn } = summaryOf("mixed");
  assert.ok(bestSeconds <= 90 && typeof solvedOn === "string" && solvedOn <= "2027-01-04", text);
  const session = new Session(mixed);
  session.travel("undo");
  session.select(5);
  const digit = session.game.digitAt(5) === 6 ? 7 : 6;
  session.enter(digit);
  assert.equal(new Session(mixed).game.digitAt(5), digit, text);
});
