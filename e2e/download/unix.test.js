// The archive for Linux, and the launcher for macOS as far as Linux can run it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertOpensOneEditor, newUser, start, unpack } from "../support/download.js";
import { repository } from "../support/site.js";

const ARCHIVE = "fleetpress-linux-amd64.tar.gz";
const folder = unpack(ARCHIVE);
cpSync(join(repository, ".ci/archive/Start fleetpress.command"), join(folder, "Start fleetpress.command"));

for (const launcher of ["Start fleetpress", "Start fleetpress.command"]) {
  test(`"${launcher}" opens the editor, and a second start finds the first`, async (t) => {
    const user = newUser();
    await assertOpensOneEditor(user, () =>
      start(t, join(folder, launcher), [], { cwd: user.home, env: user.env }),
    );
  });
}

test("typed bare, the program prints its help", () => {
  assert.match(
    execFileSync(join(folder, "fleetpress"), { encoding: "utf8", env: newUser().env }),
    /^Usage: fleetpress/,
  );
});

test("the program alone can be taken from the archive, as the publishing workflow does", () => {
  const args = [
    "-xzOf",
    join(process.env.FLEETPRESS_DIST, ARCHIVE),
    "--wildcards",
    "--no-anchored",
    "fleetpress",
  ];
  assert.ok(
    execFileSync("tar", args, { maxBuffer: 2 ** 28 }).equals(readFileSync(join(folder, "fleetpress"))),
  );
});
