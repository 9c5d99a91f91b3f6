// Words the results as Markdown.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { programPath } from "../../support/site.js";

function version(pattern, command, ...args) {
  const { stdout } = spawnSync(command, args, { encoding: "utf8" });
  return stdout?.match(pattern)?.[1] ?? "(version unknown)";
}

/** Names the machine and the programs. Call it first, so that the load is not the benchmark's own. */
export function describeMachine() {
  const load = loadavg()[0].toFixed(1);
  const programs = [
    `Go ${version(/: go(\S+)/, "go", "version", programPath())}`,
    `qqwing ${version(/([\d.]+)/, "qqwing", "--version")}`,
    `sgt-puzzles ${version(/\t(\S+)/, "dpkg-query", "--show", "sgt-puzzles")}`,
    `Hugo ${version(/v([\d.]+)/, "hugo", "version")}`,
  ];
  return `${cpus()[0].model}, ${availableParallelism()} cores, load ${load} at the start. ${programs.join(", ")}.`;
}

function table(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const times = (ratio) => `${Number(ratio.toPrecision(3))}×`;

function verdict({ ratio, floor, aim, lessIsBetter }) {
  if (floor === undefined) return "";
  const meets = (target) => (lessIsBetter ? ratio <= target : ratio >= target);
  if (!meets(floor)) return "**misses the floor**";
  return aim !== undefined && meets(aim) ? "meets the aim" : "meets the floor";
}

function ratioCells(row) {
  const target = (ratio) => ratio && `${row.lessIsBetter ? "≤" : "≥"} ${times(ratio)}`;
  return [
    row.work,
    row.beside,
    row.measure,
    `**${times(row.ratio)}**`,
    target(row.floor),
    target(row.aim),
    verdict(row),
  ];
}

function runCells({ name, count, cpu, wall, memory, pageBytes }) {
  const page = pageBytes ? (pageBytes / 1000).toFixed(1) : "";
  return [
    `\`${name}\``,
    count.toLocaleString("en-GB"),
    cpu.toFixed(2),
    wall.toFixed(2),
    memory.toFixed(0),
    page,
  ];
}

export function printTables(results) {
  const ratios = results.flatMap((result) => result.ratios.map(ratioCells));
  const runs = results.flatMap((result) => result.runs.map(runCells));
  console.log(table(["Work", "Beside", "Measure", "Ratio", "Floor", "Aim", "Result"], ratios));
  console.log();
  console.log(table(["Command", "Puzzles", "CPU (s)", "Wall (s)", "Peak (MiB)", "A page (KB)"], runs));
}
