// Measures the computer's levels by playing the scripts that the site ships.
//
//   node e2e/bench/sea-battle.js [--games 20000] [--seed 1] [--write]
//
// --write puts the results on the Sea Battle page and in docs/sea-battle.md. Tune with another
// --seed, so that the published figures come from fleets that no tuning has seen.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { chooseShot, LEVELS } from "../../static/js/sea-battle/ai.js";
import { chartOf } from "../../static/js/sea-battle/chart.js";
import { chancesOf } from "../../static/js/sea-battle/computer/coach.js";
import { hideFleet } from "../../static/js/sea-battle/computer/hide.js";
import {
  APART,
  EVERY_FLEET,
  fleetInTurn,
  meanAndError,
  mostlyRimFleet,
  rimFleet,
  SMALL,
  seeded,
  sink,
  TEN,
  TOUCHING,
  uniformFleet,
} from "../support/sea-battle.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string", default: "20000" },
    seed: { type: "string", default: "1" },
    write: { type: "boolean", default: false },
  },
});
const games = Number(options.games);
const seed = Number(options.seed);
if (!Number.isInteger(games) || games < 200 || games > 1e6 || !Number.isInteger(seed)) {
  console.error("--games is a whole number from 200 to 1000000, and --seed is a whole number.");
  process.exit(2);
}

const levels = Object.keys(LEVELS);
const streamOf = (game) => seeded(seed * 1e6 + game);

/** Every level meets the same fleets, since a game's stream draws its fleet first. */
function measure(level, drawFleet, count, ruleSets, choose) {
  return ruleSets.map((rules) => {
    const shots = Array.from({ length: count }, (_, game) => {
      const random = streamOf(game);
      return sink(drawFleet(rules, random), rules, level, random, choose).shots.length;
    });
    return { ...meanAndError(shots), count };
  });
}

const table = ["| Fleets | Level | Games a rule | Apart | Touching |", "|---|---|--:|--:|--:|"];
console.log(table.join("\n"));

function report(fleets, level, drawFleet, count, ruleSets = [APART, TOUCHING]) {
  const results = measure(level, drawFleet, Math.ceil(count), ruleSets);
  const figures = results.map(({ mean, error }) => `${mean.toFixed(2)} ± ${error.toFixed(2)}`);
  const name = level[0].toUpperCase() + level.slice(1);
  table.push(
    `| ${[fleets, name, results[0].count.toLocaleString("en"), figures[0], figures[1] ?? "–"].join(" | ")} |`,
  );
  console.log(table.at(-1));
  return results;
}

/** The time of some work at each move of a level, as processor time, which a busy machine does not inflate. */
function timeOf(name, work, level, count) {
  const times = [];
  measure(level, uniformFleet, Math.ceil(count), EVERY_FLEET, (view, _, random) => {
    const before = process.cpuUsage();
    work(view);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return chooseShot(view, level, random);
  });
  times.sort((a, b) => a - b);
  const mean = meanAndError(times).mean.toFixed(2);
  const slow = times[Math.floor(times.length * 0.999)].toFixed(1);
  return `Of ${times.length.toLocaleString("en")} ${name}, the mean took ${mean} ms and 999 in 1,000 took at most ${slow} ms.`;
}

const hidden = (rules, random) => hideFleet("expert", rules, random);
const uniform = levels.map((level) =>
  report("Uniform", level, uniformFleet, level === "expert" ? games : games / 4),
);
const mostlyRim = levels.map((level) => report("Mostly rim", level, mostlyRimFleet, games / 5));
for (const level of levels.slice(-2)) report("Rim", level, rimFleet, games / 10);
for (const level of levels.slice(0, -1)) report("In turn", level, fleetInTurn, games / 5);
for (const level of levels.slice(-2)) report("Hidden by Expert", level, hidden, games / 50);
for (const level of levels.slice(-2)) report("Uniform, `ten`", level, uniformFleet, games / 10, [TEN]);
for (const level of levels.slice(-2)) report("Uniform, `small`", level, uniformFleet, games / 2, SMALL);
const timing = [
  timeOf(
    "Expert moves on all fleets",
    (view) => chooseShot(view, "expert", streamOf(0)),
    "expert",
    games / 200,
  ),
  timeOf(
    "sets of the coach's figures for Easy's scattered shots",
    (view) => chancesOf(chartOf(view)),
    "easy",
    games / 4000,
  ),
];
console.log(["", ...timing].join("\n"));

/** Replaces what stands between a file's two "benchmark" comments. */
function rewrite(path, lines) {
  const file = new URL(`../../${path}`, import.meta.url);
  const between = /(<!-- benchmark\b.*\n)[\s\S]*?(^ *<!-- end of benchmark)/m;
  writeFileSync(file, readFileSync(file, "utf8").replace(between, `$1${lines.join("\n")}\n$2`));
}

if (options.write) {
  const rows = levels.map((level, i) => {
    const cells = [...uniform[i], ...mostlyRim[i]].map(({ mean }) => {
      const [whole, tenths] = mean.toFixed(1).split(".");
      return `<td>{{say "sea-battle.figures.mean" "whole" ${whole} "tenths" ${tenths}}}</td>`;
    });
    return `    <tr><th scope="row">{{say "sea-battle.game.level.${level}"}}</th>${cells.join("")}</tr>`;
  });
  rewrite("layouts/shortcodes/sea-battle-figures.html", rows);
  rewrite("docs/sea-battle.md", [...table, "", ...timing]);
}
