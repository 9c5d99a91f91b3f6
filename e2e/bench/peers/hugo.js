// A Hugo site that does the least that a puzzle site could: a page for each
// sudoku with its grid, a paged list, a feed and a sitemap.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { saveFiles } from "../../support/site.js";
import { expectCount, run, scratch } from "./measure.js";

const frame = (main) => `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>{{ .Title }}</title></head>
<body><main><h1>{{ .Title }}</h1>${main}</main></body>
</html>
`;

const files = {
  "hugo.toml": `baseURL = "https://example.org/"
title = "Puzzles"
disableKinds = ["taxonomy", "term"]
[services.rss]
limit = 30
`,
  "layouts/_default/single.html": frame(`
{{ .Content }}
<div class="grid">
  {{ range $square, $digit := split .Params.givens "" }}
  <div class="square" data-square="{{ $square }}">{{ if ne $digit "." }}{{ $digit }}{{ end }}</div>
  {{ end }}
</div>`),
  "layouts/_default/list.html": frame(`
{{ range (.Paginate .Pages 100).Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}`),
};

/** A contender that builds a page for each of `givens` into an empty folder. */
export function hugo(givens) {
  const folder = join(scratch, "hugo");
  const pages = givens.map((digits, i) => [
    `content/play/board-${i + 1}.md`,
    `---\ntitle: Board ${i + 1}\ngivens: "${digits}"\n---\nFill the grid with the digits **1 to 9**.\n`,
  ]);
  rmSync(folder, { recursive: true, force: true });
  saveFiles(folder, { ...files, ...Object.fromEntries(pages) });
  return {
    name: "hugo --minify",
    count: givens.length,
    run() {
      rmSync(join(folder, "public"), { recursive: true, force: true });
      const usage = run("hugo", ["--minify", "--source", folder]);
      const built = readdirSync(join(folder, "public/play")).filter((name) => name.startsWith("board-"));
      expectCount("pages from Hugo", built.length, givens.length);
      return usage;
    },
  };
}
