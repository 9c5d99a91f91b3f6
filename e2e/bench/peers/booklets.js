// Typesetting weekly booklets, beside the first release. Both use one job, and are compared by CPU time and bytes.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { programPath, repository, saveFiles } from "../../support/site.js";
import { costs, dailies, dayAfter } from "./builds.js";
import { expectCount, race, run, scratch } from "./measure.js";

const release = "71f7316";
const [weeks, pages] = [52, 16];

/** Builds the release from git's history, unless FLEETPRESS_RELEASED names its program. */
function releasedProgram() {
  if (process.env.FLEETPRESS_RELEASED) return process.env.FLEETPRESS_RELEASED;
  const folder = join(scratch, release);
  mkdirSync(folder);
  execFileSync("git", ["archive", "--output", join(folder, "source.tar"), release], { cwd: repository });
  execFileSync("tar", ["-xf", "source.tar"], { cwd: folder });
  execFileSync("go", ["build", "-o", "fleetpress", "./cmd/fleetpress"], { cwd: folder });
  return join(folder, "fleetpress");
}

/** The booklets' cost is that of a build which lacks only them, less that of one which lacks nothing. */
function booklets(name, program, site) {
  const books = join(site, "public", "books", "weekly");
  const build = () =>
    run(program, ["build", "--site", site, "--date", dayAfter(7 * weeks - 15), "--jobs", "1"]);
  return {
    name: `${name} build, booklets alone`,
    count: 7 * weeks,
    run() {
      build();
      const idle = build();
      rmSync(books, { recursive: true });
      const { cpu, wall, memory } = build();
      const files = readdirSync(books)
        .filter((file) => file.endsWith(".pdf"))
        .map((file) => join(books, file));
      expectCount("PDFs", files.length, 2 * weeks);
      const first = execFileSync("pdfinfo", [join(books, `${dayAfter(0)}.pdf`)], { encoding: "utf8" });
      expectCount("pages", Number(first.match(/Pages: +(\d+)/)[1]), pages);
      const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
      return { cpu: cpu - idle.cpu, wall: wall - idle.wall, memory, bytes };
    },
  };
}

export const bookletRows = {
  booklets(runs) {
    // One site, and so one lock, serves both.
    const site = join(scratch, "booklets");
    saveFiles(site, { "puzzles.yaml": `title: Puzzles\nurl: https://example.org/\nseed: bench\n${dailies}` });
    const contenders = [
      booklets("fleetpress", programPath(), site),
      booklets(release, releasedProgram(), site),
    ];
    return costs(`Typeset ${weeks} weekly booklets`, release, race(runs, ...contenders), {
      cpu: [0.6, 1 / 3],
      bytes: [0.65],
    });
  },
};
