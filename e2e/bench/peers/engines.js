// Counting and dealing. Each program gets enough puzzles to run for a second or
// more, and they are compared by CPU time for each puzzle.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectCount, race, run, runFleetpress, scratch } from "./measure.js";

const words = (command) => command.split(" ");

/** A contender that must print `count` lines that match `pattern`. */
function printing(name, count, pattern, start) {
  return {
    name,
    count,
    run(round) {
      const usage = start(round);
      expectCount(`results from ${name}`, usage.lines.filter((line) => pattern.test(line)).length, count);
      return usage;
    },
  };
}

function dealer(kind, level, count, jobs = 1) {
  const command = `deal --kind ${kind} --level ${level} --count ${count} --jobs ${jobs}`;
  return printing(`fleetpress ${command}`, count, /"solution"/, (round) =>
    runFleetpress([...words(command), "--seed", round]),
  );
}

function solo(parameters, count) {
  const args = `--generate ${count} ${parameters}`;
  return printing(`sgt-solo ${args}`, count, /^\w+:/, () => run("sgt-solo", words(args)));
}

/** Returns 2,000 sudokus, with dots for empty squares, and what to call them. */
function sudokus() {
  const corpus = process.env.FLEETPRESS_CORPUS;
  if (corpus) {
    const rated = readFileSync(join(corpus, "sudoku-rated.txt"), "utf8").match(/\b\d{81}\b/g);
    return { source: "rated", puzzles: rated.map((puzzle) => puzzle.replaceAll("0", ".")) };
  }
  const { lines } = dealer("sudoku", "expert", 2000, 0).run(0);
  return { source: "dealt", puzzles: lines.map((line) => JSON.parse(line).givens) };
}

function repeated(puzzles, count) {
  const file = join(scratch, `sudokus-${count}.txt`);
  writeFileSync(file, Array.from({ length: count }, (_, i) => `${puzzles[i % puzzles.length]}\n`).join(""));
  return file;
}

function speedUp(work, beside, floor, aim, [ours, theirs]) {
  const ratio = theirs.cpu / theirs.count / (ours.cpu / ours.count);
  return {
    runs: [ours, theirs],
    ratios: [{ work, beside, measure: "speed, by CPU time", ratio, floor, aim }],
  };
}

function solve(runs) {
  const { source, puzzles } = sudokus();
  const [many, few] = [200_000, 10_000];
  const [forUs, forThem] = [repeated(puzzles, many), repeated(puzzles, few)];
  const [ours, theirs] = ["solve --count --jobs 1", "--solve --count-solutions --one-line"];
  const measured = race(
    runs,
    printing(`fleetpress ${ours}`, many, /^{"solutions":1}$/, () => runFleetpress(words(ours), forUs)),
    printing(`qqwing ${theirs}`, few, /is unique/, () => run("qqwing", words(theirs), forThem)),
  );
  return speedUp(`Count ${source} sudokus`, "qqwing", 90, 150, measured);
}

function dealing(kind, level, { count, peer, peerCount, floor, aim }) {
  return (runs) => {
    const measured = race(runs, dealer(kind, level, count), solo(peer, peerCount));
    return speedUp(`Deal ${kind}, ${level}`, `sgt-solo ${peer}`, floor, aim, measured);
  };
}

/** The slowest kind sets the figure, as a share of the quarter second that an expert board may take. */
function experts(runs) {
  const help = runFleetpress(["help", "deal"]).lines.join(" ");
  const kinds = help.match(/One of ([^(]+)/)[1].match(/[\w-]+/g);
  const measured = race(runs, ...kinds.map((kind) => dealer(kind, "expert", 100)));
  const ratio = Math.max(...measured.map(({ cpu, count }) => cpu / count)) / 0.25;
  const work = "Deal the slowest kind, expert";
  return {
    runs: measured,
    ratios: [
      { work, beside: "a quarter of a second", measure: "CPU time", ratio, floor: 1, lessIsBetter: true },
    ],
  };
}

function cores(runs) {
  const [one, two] = race(runs, ...[1, 2].map((jobs) => dealer("battleship-sudoku", "hard", 5000, jobs)));
  const ratio = one.wall / two.wall;
  return {
    runs: [one, two],
    ratios: [
      { work: "Deal on two cores", beside: "one core", measure: "speed, by wall time", ratio, floor: 1.8 },
    ],
  };
}

export const engineRows = {
  solve,
  hard: dealing("sudoku", "hard", { count: 4000, peer: "3x3di", peerCount: 200, floor: 22, aim: 30 }),
  expert: dealing("sudoku", "expert", { count: 1000, peer: "3x3de", peerCount: 100, floor: 10, aim: 15 }),
  battleship: dealing("battleship-sudoku", "hard", {
    count: 3000,
    peer: "3x3di",
    peerCount: 200,
    floor: 16,
    aim: 20,
  }),
  killer: dealing("killer", "hard", { count: 400, peer: "3x3kdi", peerCount: 150, floor: 2, aim: 8 }),
  sandwich: dealing("sandwich", "hard", { count: 400, peer: "3x3kdi", peerCount: 150, floor: 1, aim: 4 }),
  jigsaw: dealing("jigsaw", "hard", { count: 2000, peer: "9jdi", peerCount: 150, floor: 4, aim: 15 }),
  diagonal: dealing("diagonal", "hard", { count: 3000, peer: "3x3xdi", peerCount: 400, floor: 1.5, aim: 5 }),
  experts,
  cores,
};
