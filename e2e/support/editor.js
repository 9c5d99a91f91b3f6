// Starts the real editor in a home folder of its own, and works it as a person would.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { openPage } from "./browser.js";
import { programPath, saveFiles, scratchFolder } from "./site.js";

export const laptop = {
  viewport: { width: 1280, height: 680 },
  locale: "en-GB",
  timezoneId: "Europe/London",
};

const scratch = scratchFolder();
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** Runs `fleetpress edit` until test `t` ends. `through` is a command that starts it. */
export async function startEditor(t, args = [], { home = newFolder(), through = [] } = {}) {
  const [program, ...words] = [...through, programPath(), "edit", "--no-open", ...args];
  const env = {
    HOME: home,
    XDG_CONFIG_HOME: join(home, ".config"),
    XDG_DOCUMENTS_DIR: join(home, "Documents"),
  };
  const child = spawn(program, words, { cwd: home, env });
  const ended = once(child, "exit");
  t.after(() => child.kill("SIGINT") && ended);
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  for await (const address of createInterface(child.stdout))
    return { address, home, ended, kill: (signal) => child.kill(signal) };
  throw new Error(log);
}

/** Opens a new site in the editor. `files` is a map of paths to text. */
export async function editSite(t, browser, files, device = laptop) {
  const folder = newFolder();
  saveFiles(folder, files);
  const { address } = await startEditor(t, [folder]);
  const page = await openPage(t, browser, address, device);
  page.setDefaultTimeout(60_000);
  const read = (name = "puzzles.yaml") => readFileSync(join(folder, name), "utf8");
  return { page, folder, address, read, save: (name, text) => saveFiles(folder, { [name]: text }) };
}

/** Waits for a check to pass, for what reaches the disk a moment after the page. */
export async function eventually(check) {
  for (let tries = 0; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 600) throw error;
      await setTimeout(100);
    }
  }
}

/** Waits until the result beside the form shows a page of a book, and gives that picture's address. */
export async function shownPage(page, number = 1) {
  const picture = page.getByRole("img", { name: `Page ${number} of` }).first();
  await eventually(() => picture.evaluate((image) => image.decode()));
  return picture.getAttribute("src");
}

export const saved = (page) => page.locator("[data-status=saved]").waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
export const field = (page, label) => page.getByLabel(label, { exact: true });

/** Presses Make, and waits for the files. */
export async function make(page) {
  await press(page, "Make");
  await page.getByRole("heading", { name: "Ready" }).waitFor();
}

/** Follows a link to a file, which a browser with no view of PDFs saves, and gives the file's bytes. */
export async function fetchLink(page, name) {
  const link = page.getByRole("link", { name, exact: true }).first();
  const response = await fetch(await link.evaluate((element) => element.href));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

export const pdfText = (input) =>
  execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).replace(/\s+/g, " ");
