// Who may reach the editor, what it may write, and how it starts.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { launch } from "../support/browser.js";
import { editSite, newFolder, startEditor } from "../support/editor.js";
import { repository, saveFiles, serve } from "../support/site.js";

const browser = await launch();
after(() => browser.close());

const settings =
  "title: Quay Club\nsea-battle: false\nseries:\n  play: { kind: sudoku, count: { easy: 1 } }\n";
const picture = readFileSync(join(repository, "static/icon-192.png"));

/** Unlike fetch, this sends whatever Host it is given. */
async function send(address, body, headers = {}) {
  const own = body === undefined ? {} : { origin: new URL(address).origin };
  const all = Object.entries({ ...own, ...headers }).filter(([, value]) => value !== null);
  const sent = request(address, {
    method: body === undefined ? "GET" : "POST",
    headers: Object.fromEntries(all),
    agent: false,
  });
  sent.on("error", () => {}).end(body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  const [response] = await once(sent, "response");
  return { status: response.statusCode, body: await text(response) };
}

async function open(t, files = {}, options = {}) {
  const folder = newFolder();
  saveFiles(folder, { "puzzles.yaml": settings, ...files });
  const address = new URL((await startEditor(t, [folder], options)).address);
  const api = `${address.origin}${address.pathname}api/sites/${address.searchParams.get("site")}`;
  const { version } = JSON.parse((await send(api)).body);
  const retitle = (value, headers) =>
    send(`${api}/settings`, { version, changes: [{ path: ["title"], value }] }, headers);
  return { folder, address, api, retitle, read: () => readFileSync(join(folder, "puzzles.yaml"), "utf8") };
}

test("a request needs the key, the right host and the editor's own origin", async (t) => {
  const { address, api, retitle, read } = await open(t);
  assert.equal(address.hostname, "127.0.0.1");
  for (const path of ["/", "/api/sites", `/${"A".repeat(26)}/`])
    assert.equal((await send(address.origin + path)).status, 403);
  assert.equal((await send(api, undefined, { host: "example.org" })).status, 403);
  const preview = new URL(JSON.parse((await send(api)).body).preview).origin;
  for (const origin of [preview, "https://example.org", "null", null])
    assert.equal((await retitle("No", { origin })).status, 403);
  assert.equal((await send(`${preview}/`, {})).status, 405);
  assert.equal(read(), settings);
  assert.equal((await retitle("Yes")).status, 200);
  assert.equal((await retitle("From an old tab")).status, 409);
});

test("a site's own script learns nothing of the editor", async (t) => {
  const { page, address } = await editSite(t, browser, { "puzzles.yaml": settings });
  const frame = page.frameLocator("iframe").locator("body");
  const learnt = await frame.evaluate(async (_, editor) => {
    const attempt = (act) =>
      Promise.resolve()
        .then(act)
        .catch(() => "refused");
    return [document.referrer, await attempt(() => parent.location.href), await attempt(() => fetch(editor))];
  }, address);
  assert.deepEqual(learnt, ["", "refused", "refused"]);
});

test("nothing is read or written outside the site, or beyond its texts and uploads", async (t) => {
  const { folder, api } = await open(t, { "public/index.html": "<script></script>" });
  const outside = newFolder();
  saveFiles(outside, { "secret.md": "Secret", "secret.png": picture });
  for (const name of ["uploads", "content"]) symlinkSync(outside, join(folder, name));
  symlinkSync(join(outside, "secret.md"), join(folder, "link.md"));
  for (const name of [
    "../new.md",
    join(outside, "new.md"),
    "content/new.md",
    "link.md",
    ".git/new.md",
    "public/new.md",
    "puzzles.lock",
  ]) {
    assert.ok((await send(`${api}/text`, { name, text: "New", version: "" })).status >= 400, name);
  }
  for (const path of [
    "text?name=link.md",
    "text?name=content/secret.md",
    "files/uploads/secret.png",
    "files/public/index.html",
    "zip/uploads",
  ]) {
    assert.doesNotMatch((await send(`${api}/${path}`)).body, /Secret|IHDR|<script|^PK/, path);
  }
  assert.equal((await send(`${api}/upload?sort=picture&name=new.png`, picture)).status, 422);
  assert.deepEqual(readdirSync(outside), ["secret.md", "secret.png"]);
  assert.equal(readFileSync(join(outside, "secret.md"), "utf8"), "Secret");
});

test("an upload keeps only the letters of its name, and must be of its sort and within its limit", async (t) => {
  const { folder, api } = await open(t);
  const upload = (query, body) => send(`${api}/upload?${new URLSearchParams(query)}`, body);
  assert.equal((await upload({ sort: "picture", name: "page.html" }, picture)).status, 415);
  assert.equal(
    (await upload({ sort: "puzzles", name: "long.txt" }, Buffer.alloc(2 ** 24 + 1, "\n"))).status,
    413,
  );
  await upload({ sort: "picture", name: "../../NUL.png" }, picture);
  assert.deepEqual(readdirSync(join(folder, "uploads")), ["nul-1.png"]);
});

test("a disk that fills up leaves the settings whole", { skip: process.platform === "win32" }, async (t) => {
  const { folder, retitle, read } = await open(
    t,
    {},
    { through: ["/bin/sh", "-c", 'ulimit -f 1; exec "$@"', "sh"] },
  );
  assert.match((await retitle("long ".repeat(1000).trim())).body, /could not be saved .* stays as it was/);
  assert.equal(read(), settings);
  assert.deepEqual(readdirSync(folder), ["puzzles.yaml"]);
});

test("a second start finds the first unless that was killed, and a port in use is passed over", async (t) => {
  const first = await startEditor(t);
  const second = await startEditor(t, [], { home: first.home });
  assert.equal(second.address, first.address);
  assert.deepEqual(await second.ended, [0, null]);

  first.kill("SIGKILL");
  await first.ended;
  const third = await startEditor(t, [], { home: first.home });
  assert.equal((await send(third.address)).status, 200);

  const busy = await serve({});
  t.after(busy.close);
  const { address } = await startEditor(t, ["--port", new URL(busy.origin).port]);
  assert.equal((await send(address)).status, 200);
});

test("the list of recent sites is read as version 1 wrote it", async (t) => {
  const [home, site] = [newFolder(), newFolder()];
  saveFiles(site, { "puzzles.yaml": settings });
  saveFiles(home, { ".config/fleetpress/recent-sites-1.txt": `${join(home, "gone")}\n${site}\n` });
  const { address } = await startEditor(t, [], { home });
  const { sites } = JSON.parse((await send(`${address}api/sites`)).body);
  assert.deepEqual(
    sites.map(({ title }) => title),
    ["Quay Club"],
  );
});
