// Building sites. Both programs use every core, and are compared by wall time and peak memory.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { repository, saveFiles } from "../../support/site.js";
import { hugo } from "./hugo.js";
import { expectCount, meanSize, race, runFleetpress, scratch } from "./measure.js";

const boards = 3650;
const [firstDay, ahead] = ["2027-01-04", 14];

const dayAfter = (days) => new Date(Date.parse(firstDay) + days * 86_400_000).toISOString().slice(0, 10);

const build = (folder, day, ...flags) => runFleetpress(["build", "--site", folder, "--date", day, ...flags]);

/** Returns the folder of a site that has been built once, so that its boards are locked. */
function lockedSite(name, day, settings) {
  const folder = join(scratch, name);
  if (!existsSync(folder)) {
    saveFiles(folder, {
      "puzzles.yaml": `title: Puzzles\nurl: https://example.org/\nseed: bench\n${settings}`,
    });
    build(folder, day);
  }
  return folder;
}

function numberedSite(count) {
  const [easy, medium, hard, expert] = [0, 1, 2, 3].map((i) => Math.floor((count + i) / 4));
  return lockedSite(
    `numbered-${count}`,
    firstDay,
    `series:
  play:
    kind: battleship-sudoku
    count: { easy: ${easy}, medium: ${medium}, hard: ${hard}, expert: ${expert} }
`,
  );
}

const dailies = `series:
  daily:
    kind: battleship-sudoku
    start: ${firstDay}
    levels: { mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: hard, sun: expert }
    ahead: ${ahead}
books:
  weekly:
    series: daily
    every: week
    title: Week of {date}
    paper: a4
    fold: true
    extras: [rules, sea-battle]
`;

function expectPages(folder, series, name, count) {
  const pages = readdirSync(join(folder, "public", series)).filter((entry) => name.test(entry));
  expectCount("puzzle pages", pages.length, count);
}

/** Leaves only the lock, so that no cache helps the next build. */
function forgetBuilds(folder) {
  for (const made of ["public", ".fleetpress"]) rmSync(join(folder, made), { recursive: true });
}

const boardName = /^(easy|medium|hard|expert)-\d+$/;

function boardPages(folder) {
  const series = join(folder, "public", "play");
  return readdirSync(series)
    .filter((name) => boardName.test(name))
    .map((name) => join(series, name, "index.html"));
}

function fromEmpty(count) {
  const folder = numberedSite(count);
  return {
    name: "fleetpress build --frozen",
    count,
    run() {
      forgetBuilds(folder);
      const usage = build(folder, firstDay, "--frozen");
      expectPages(folder, "play", boardName, count);
      return { ...usage, pageBytes: meanSize(boardPages(folder)) };
    },
  };
}

function oneMoreDay() {
  const today = boards - ahead - 1;
  const folder = lockedSite("dailies", dayAfter(today), dailies);
  return {
    name: "fleetpress build, a day later",
    count: boards,
    run(round) {
      const usage = build(folder, dayAfter(today + round + 1));
      expectPages(folder, "daily", /^\d{4}-\d\d-\d\d$/, boards + round + 1);
      return usage;
    },
  };
}

/** A site of one board and `count` pages of news, which `filesOf` makes from a post's number. */
function newsSite(things, count, filesOf) {
  const folder = join(scratch, `${things}-${count}`);
  saveFiles(folder, {
    "puzzles.yaml":
      "url: https://example.org/\nsea-battle: false\nseries: {play: {kind: sudoku, count: {easy: 1}}}",
    "content/news/_index.md": "# News",
    ...Object.assign({}, ...Array.from({ length: count }, (_, i) => filesOf(i))),
  });
  build(folder, firstDay);
  return {
    name: `fleetpress build, ${things}`,
    count,
    run() {
      forgetBuilds(folder);
      const usage = build(folder, firstDay, "--frozen");
      expectPages(folder, "news", /^post-\d+$/, count);
      return usage;
    },
  };
}

const post = (i, text) => ({
  [`content/news/post-${i}/index.md`]: `---\ntitle: Round ${i}\ndate: ${dayAfter(-i)}\nauthor: A. Setter\n---\n${text}\n`,
});

const paragraph = `${"The club met, and solved **three** boards before tea. ".repeat(8)}See [the rules](/rules/).`;
const postOfText = (i) => post(i, `${paragraph}[^1]\n\n## Results\n\n${paragraph}\n\n[^1]: Round ${i}.`);

const picture = readFileSync(join(repository, "docs/images/board.png"));
const postWithPicture = (i) => ({
  ...post(i, "![A board](board.png)"),
  [`content/news/post-${i}/board.png`]: picture,
});

/** Ten times the input may cost eleven times as much. */
function growth(runs, things, count, site) {
  const many = (number) => `${number.toLocaleString("en-GB")} ${things}`;
  const results = race(runs, site(10 * count), site(count));
  return costs(`Build ${many(10 * count)}`, many(count), results, { wall: [11], memory: [11] });
}

const hugoWithOurBoards = () =>
  hugo(boardPages(numberedSite(boards)).map((page) => readFileSync(page, "utf8")));

const measures = { wall: "wall time", memory: "peak memory" };

/** Compares costs, where less is better. `targets` names each measure, with its floor if it has one. */
function costs(work, beside, [ours, theirs], targets) {
  const ratios = Object.entries(targets).map(([key, [floor]]) => ({
    work,
    beside,
    measure: measures[key],
    ratio: ours[key] / theirs[key],
    floor,
    lessIsBetter: true,
  }));
  return { runs: [ours, theirs], ratios };
}

export const buildRows = {
  build: (runs) =>
    costs("Build 3,650 locked boards", "Hugo", race(runs, fromEmpty(boards), hugoWithOurBoards()), {
      wall: [],
      memory: [],
    }),
  rebuild: (runs) =>
    costs(
      "Rebuild ten years of dailies and booklets",
      "Hugo",
      race(runs, oneMoreDay(), hugoWithOurBoards()),
      { wall: [] },
    ),
  growth: (runs) => growth(runs, "locked boards", boards, fromEmpty),
  posts: (runs) => growth(runs, "posts", 300, (count) => newsSite("posts", count, postOfText)),
  pictures: (runs) => growth(runs, "pictures", 200, (count) => newsSite("pictures", count, postWithPicture)),
};
