// Runs whole processes under GNU time.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { programPath, scratchFolder } from "../../support/site.js";

export const scratch = scratchFolder();

/** Runs a command, and returns its CPU and wall seconds, its peak megabytes and the lines that it printed. */
export function run(command, args, input = devNull) {
  const [usage, output] = [join(scratch, "usage"), join(scratch, "output")];
  const files = [openSync(input, "r"), openSync(output, "w")];
  const start = performance.now();
  const { status, error, stderr } = spawnSync("time", ["-f", "%U %S %M", "-o", usage, command, ...args], {
    stdio: [...files, "pipe"],
    // Debian keeps Simon Tatham's puzzles there, off root's path.
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  });
  const wall = (performance.now() - start) / 1000;
  files.forEach(closeSync);
  if (status !== 0) throw new Error(`time ${command} ${args.join(" ")} failed: ${error ?? stderr}`);
  const [user, system, kilobytes] = readFileSync(usage, "utf8").split(" ").map(Number);
  const lines = readFileSync(output, "utf8").trim().split("\n");
  return { cpu: user + system, wall, memory: kilobytes / 1024, lines };
}

export const runFleetpress = (args, input) => run(programPath(), args.map(String), input);

/** A time means nothing unless the work was done. */
export function expectCount(what, found, wanted) {
  if (found !== wanted) throw new Error(`expected ${wanted} ${what}, but found ${found}`);
}

export const meanSize = (files) => files.reduce((sum, file) => sum + statSync(file).size, 0) / files.length;

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Measures contenders, each `{name, count, run}`, and adds their medians. They take
 * turns, so that a change in the machine's load falls on all alike.
 */
export function race(runs, ...contenders) {
  const rounds = Array.from({ length: runs }, (_, round) => contenders.map((each) => each.run(round)));
  return contenders.map(({ name, count }, i) => {
    const middle = (measure) => median(rounds.map((round) => round[i][measure]));
    return {
      name,
      count,
      cpu: middle("cpu"),
      wall: middle("wall"),
      memory: middle("memory"),
      pageBytes: middle("pageBytes"),
    };
  });
}
