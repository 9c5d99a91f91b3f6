// Unpacks an archive of `make dist`, and watches what its program does with the browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { scratchFolder } from "./site.js";

/** Returns the archive's folder, under a name with a space and an accent, as people's have. */
export function unpack(archive) {
  assert.ok(process.env.FLEETPRESS_DIST, "Run these tests with `make test-download`.");
  const [file, into] = [join(process.env.FLEETPRESS_DIST, archive), join(scratchFolder(), "Zoë’s downloads")];
  mkdirSync(into);
  if (archive.endsWith(".zip")) execFileSync("unzip", ["-q", file, "-d", into]);
  else execFileSync("tar", ["-xzf", file, "-C", into]);
  return join(into, archive.replace(/\.(zip|tar\.gz)$/, ""));
}

/** A user with an empty home, whose browser only notes each address that it is asked to open. */
export function newUser() {
  const [home, bin] = [scratchFolder(), scratchFolder()];
  const log = join(bin, "opened");
  writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$1" >>"${log}"\n`, { mode: 0o755 });
  const opened = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  let seen = 0;
  return {
    home,
    env: { HOME: home, PATH: bin + delimiter + process.env.PATH, LANG: "C.UTF-8" },
    /** Waits for one more address to be opened. */
    async nextAddress() {
      for (let tries = 0; opened().length <= seen; tries++) {
        assert.ok(tries < 600, "no browser was opened");
        await wait(100);
      }
      return opened()[seen++];
    },
  };
}

/** Starts a program that test `t` ends if it must. `exit` gives its exit code. */
export function start(t, command, args, options) {
  const child = spawn(command, args, { stdio: "ignore", ...options });
  t.after(() => child.kill());
  return { exit: once(child, "exit").then(([code]) => code) };
}

/** Asks the editor at an address as its own pages do. With a body, that is a POST. */
export async function ask(address, path, body) {
  const post = body && {
    method: "POST",
    headers: { origin: new URL(address).origin },
    body: JSON.stringify(body),
  };
  const response = await fetch(new URL(path, address), post);
  const text = await response.text();
  assert.equal(response.status, 200, `${path}: ${text}`);
  return text;
}

/** Two double-clicks open one editor, which Quit ends. */
export async function assertOpensOneEditor(user, doubleClick) {
  const first = doubleClick();
  const address = await user.nextAddress();
  assert.match(await ask(address, ""), /<title>/);
  assert.equal(await doubleClick().exit, 0);
  assert.equal(await user.nextAddress(), address);
  await ask(address, "api/quit", {});
  assert.equal(await first.exit, 0);
}
