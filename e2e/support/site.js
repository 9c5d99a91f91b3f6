// Builds real sites with the real program, and serves them on loopback.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join, posix } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

/** A folder that is removed when the test process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fleetpress-e2e-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let program = process.env.FLEETPRESS_BIN;

/** The program under test. `make test` compiles it once for all test files. */
export function programPath() {
  if (!program) {
    program = join(scratchFolder(), "fleetpress");
    execFileSync("go", ["build", "-o", program, "./cmd/fleetpress"], { cwd: repository });
  }
  return program;
}

/** Runs fleetpress and returns what it printed. */
export function fleetpress(...args) {
  return execFileSync(programPath(), args, { encoding: "utf8", stdio: "pipe" });
}

/** Writes `files`, a map of paths to text, into a folder. */
export function saveFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Builds a site from `files`, a map of paths to text that includes puzzles.yaml. */
export function buildSite(files, date = "2027-01-06") {
  const site = siteIn(scratchFolder(), date);
  site.rebuild(files);
  return site;
}

function siteIn(folder, date) {
  const site = {
    folder,
    public: join(folder, "public"),
    /** Writes more files and builds again. */
    rebuild(changed = {}, day = date) {
      saveFiles(folder, changed);
      fleetpress("build", "--site", folder, "--date", day);
    },
    /** The same site in a new folder, for a test that changes it. */
    copy() {
      const other = scratchFolder();
      cpSync(folder, other, { recursive: true });
      return siteIn(other, date);
    },
    /** The file:// address of a page. */
    onDisk: (path) => pathToFileURL(join(site.public, path)).href,
    lock: () => readFileSync(join(folder, "puzzles.lock"), "utf8"),
    /** A locked puzzle, with its solution. */
    puzzle: (id) =>
      site
        .lock()
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .find((puzzle) => puzzle.id === id),
  };
  return site;
}

const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

function read(folder, path) {
  try {
    return readFileSync(join(folder, path));
  } catch {
    return null;
  }
}

/**
 * Serves folders under sub-paths, such as `{"/puzzles/": site.public}`, as GitHub Pages does:
 * with ten minutes of caching, and 404.html for what is missing.
 * `intercept(path, response)` is asked first, and returns true if it has taken the request.
 */
export async function serve(mounts, intercept = () => false) {
  const server = createServer((request, response) => {
    const asked = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    if (intercept(asked, response)) return;
    const path = extname(asked) ? asked : posix.join(asked, "index.html");
    const [prefix, folder] = Object.entries(mounts).find(([start]) => path.startsWith(start)) ?? [];
    const body = folder && read(folder, path.slice(prefix.length));
    if (body)
      response.writeHead(200, {
        "content-type": types[extname(path)] ?? "text/plain",
        "cache-control": "max-age=600",
      });
    else response.writeHead(404, { "content-type": types[".html"] });
    response.end(body ?? (folder && read(folder, "404.html")) ?? "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
