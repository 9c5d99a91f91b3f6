// The archive for Windows, under Wine.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ask, assertOpensOneEditor, newUser, start, unpack } from "../support/download.js";
import { scratchFolder } from "../support/site.js";

const folder = unpack("fleetpress-windows-amd64.zip");
const program = join(folder, "fleetpress.exe");
const user = newUser();
const prefix = join(user.home, "wine");
const env = {
  ...user.env,
  WINEPREFIX: prefix,
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
};
const system = join(prefix, "drive_c/windows/system32");

// Wine's own services would hold a pipe open, so they are started first, with none.
mkdirSync(prefix);
execFileSync("wineserver", ["--persistent=60"], { env, stdio: "ignore" });
execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
after(() => spawnSync("wineserver", ["--kill"], { env }));

function compile(source, output, ...flags) {
  execFileSync("x86_64-w64-mingw32-gcc", [
    ...flags,
    "-o",
    output,
    fileURLToPath(new URL(source, import.meta.url)),
  ]);
}

const standIn = join(system, "bcryptprimitives.dll");
if (!existsSync(standIn))
  compile("bcryptprimitives.c", standIn, "-shared", "-Wl,--image-base=0x1f0000000,--disable-dynamicbase");

const documents = join(prefix, "drive_c");
const site = join(documents, "Zoë’s club");
const windows = (...args) =>
  execFileSync("wine", [program, ...args], { cwd: documents, env, encoding: "utf8", stdio: "pipe" });
const BUILD = ["build", "--date", "2027-01-06", "--site"];
const read = (name) => readFileSync(join(site, name), "utf8");

/** Each file that a site publishes, with what `describe` says of it. */
function published(from, describe) {
  const files = readdirSync(join(from, "public"), { recursive: true }).sort();
  return files.flatMap((name) => {
    const file = join(from, "public", name);
    return statSync(file).isFile() ? [[name, describe(file)]] : [];
  });
}

test("init and a build give the same files as on Linux", () => {
  windows("init", "C:\\Zoë’s club");
  const twin = scratchFolder();
  cpSync(site, twin, { recursive: true });
  windows(...BUILD, "C:\\Zoë’s club");
  execFileSync(join(unpack("fleetpress-linux-amd64.tar.gz"), "fleetpress"), [...BUILD, twin], {
    stdio: "pipe",
  });
  const [here, there] = [site, twin].map((from) => new Map(published(from, readFileSync)));
  assert.deepEqual([...here.keys()], [...there.keys()]);
  assert.ok([...here.keys()].some((name) => name.endsWith(".pdf")));
  assert.deepEqual(
    [...here.keys()].filter((name) => !here.get(name).equals(there.get(name))),
    [],
  );
  assert.equal(read("puzzles.lock"), readFileSync(join(twin, "puzzles.lock"), "utf8"));
});

test("a rebuild writes nothing, and one after a change in Notepad replaces files", () => {
  const times = () => published(site, (file) => statSync(file).mtimeMs);
  const [before, lock] = [times(), read("puzzles.lock")];
  windows(...BUILD, "Zoë’s club");
  assert.deepEqual(times(), before);
  const changed = read("puzzles.yaml")
    .replace(/^title:.*/m, "title: Quayside")
    .replaceAll("\n", "\r\n");
  writeFileSync(join(site, "puzzles.yaml"), changed);
  windows(...BUILD, "Zoë’s club");
  assert.match(read("public/index.html"), /Quayside/);
  assert.equal(read("puzzles.lock"), lock);
});

test("a page that is withdrawn leaves the site, and pictures are exported", () => {
  writeFileSync(join(site, "puzzles.yaml"), `${read("puzzles.yaml")}sea-battle: false\r\n`);
  windows(...BUILD, "Zoë’s club");
  assert.ok(!existsSync(join(site, "public/sea-battle")));
  const { id } = JSON.parse(read("puzzles.lock").trim().split("\n").at(-1));
  for (const _ of ["once", "and over the same files"]) windows("export", id, "--site", "Zoë’s club");
  assert.ok(
    readdirSync(join(site, "export"), { recursive: true }).some((name) => /\.(png|svg|pdf)$/.test(name)),
  );
});

test("typed bare, the program prints its help", () => assert.match(windows(), /^Usage: fleetpress/));

test("started by Explorer it opens the editor, and a second start finds the first", async (t) => {
  const explorer = join(documents, "explorer.exe");
  compile("explorer.c", explorer);
  await assertOpensOneEditor(user, () => start(t, "wine", [explorer], { cwd: folder, env }));
});

test("the editor changes one line of the settings, and makes the site", async (t) => {
  const before = read("puzzles.yaml");
  const editor = start(t, "wine", [program, "edit", "C:\\Zoë’s club"], { cwd: documents, env });
  const address = await user.nextAddress();
  const api = `api/sites/${new URL(address).searchParams.get("site")}`;
  const { version } = JSON.parse(await ask(address, api));
  await ask(address, `${api}/settings`, { version, changes: [{ path: ["title"], value: "Lighthouse" }] });
  assert.equal(read("puzzles.yaml"), before.replace("title: Quayside", "title: Lighthouse"));
  const progress = (await ask(address, `${api}/make`, {})).trim().split("\n");
  assert.ok("done" in JSON.parse(progress.at(-1)), progress.at(-1));
  assert.match(read("public/index.html"), /Lighthouse/);
  await ask(address, "api/quit", {});
  assert.equal(await editor.exit, 0);
});
