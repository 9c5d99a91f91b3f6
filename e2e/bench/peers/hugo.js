// A Hugo site with pages as heavy as ours, a paged list, a feed and a sitemap. One of our pages is
// its layout, and each board's drawing and hints come ready-made in the front matter.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { saveFiles } from "../../support/site.js";
import { expectCount, meanSize, run, scratch } from "./measure.js";

const files = {
  "hugo.toml": `baseURL = "https://example.org/"
title = "Puzzles"
disableKinds = ["taxonomy", "term"]
[services.rss]
limit = 30
`,
  "layouts/_default/list.html": `<!doctype html><title>{{ .Title }}</title>
{{ range (.Paginate .Pages 100).Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}`,
};

/** The drawings and the data of a page, among which are all the parts that differ from board to board. */
const partsPattern = /<svg[\s\S]*?<\/svg>|<script[^>]*json[\s\S]*?<\/script>/g;

/** A contender that builds a page like each of `ourPages` into an empty folder. */
export function hugo(ourPages) {
  const folder = join(scratch, "hugo");
  const parts = ourPages.map((page) => page.match(partsPattern));
  const differs = parts[0].map((first, i) => parts.some((others) => others[i] !== first));
  let place = 0;
  const layout = ourPages[0].replace(partsPattern, (part) =>
    differs[place++] ? `{{ index .Params.parts ${place - 1} | safeHTML }}` : part,
  );
  const pages = parts.map((own, i) => [
    `content/play/board-${i + 1}.md`,
    JSON.stringify({ title: `Board ${i + 1}`, parts: own.map((part, at) => (differs[at] ? part : "")) }),
  ]);
  rmSync(folder, { recursive: true, force: true });
  saveFiles(folder, { ...files, "layouts/_default/single.html": layout, ...Object.fromEntries(pages) });
  return {
    name: "hugo",
    count: pages.length,
    run() {
      rmSync(join(folder, "public"), { recursive: true, force: true });
      const usage = run("hugo", ["--source", folder]);
      const built = readdirSync(join(folder, "public/play")).filter((name) => name.startsWith("board-"));
      expectCount("pages from Hugo", built.length, pages.length);
      return {
        ...usage,
        pageBytes: meanSize(built.map((name) => join(folder, "public/play", name, "index.html"))),
      };
    },
  };
}
