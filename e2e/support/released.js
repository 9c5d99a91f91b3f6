// What the first release left with its users: a site's files, and a visitor's storage.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { repository } from "./site.js";

const fixtures = join(repository, "e2e/fixtures");
const folder = join(fixtures, "released-site");

/** The site, as a map of paths to text. */
export const releasedFiles = Object.fromEntries(
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(folder, path), readFileSync(path, "utf8")]),
);

/** localStorage after half of play/easy-1, a win of daily/2027-01-05, and Solve on fleets/easy-1. */
export const releasedStorage = JSON.parse(readFileSync(join(fixtures, "released-storage.json"), "utf8"));
