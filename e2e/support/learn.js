// A learner's eyes and hands for the pages of the course.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readPuzzle } from "../../static/js/play/rules/unpack.js";
import { cell } from "./play.js";

export const lessonPath = (id) => `learn/${id.replace(".", "-")}/index.html`;

/** The data of each of a lesson's positions. `answer` is the step that it was chosen for. */
export function positionsOf(site, id) {
  const page = readFileSync(join(site.public, lessonPath(id)), "utf8");
  return [...page.matchAll(/<template ([^>]*)>.*?application\/json"?>(.*?)<\/script>/gs)].map(
    ([, attributes, json]) => {
      const marksOf = (name) =>
        new RegExp(`data-${name}="?([\\d ]*)`).exec(attributes)?.[1].match(/\d+/g)?.map(Number) ?? [];
      const puzzle = readPuzzle(json);
      return { puzzle, made: marksOf("made"), struck: marksOf("struck"), answer: puzzle.traces[0].steps[0] };
    },
  );
}

/** Makes a mark by touch. */
export async function tapMark(page, mark) {
  const [square, value] = [mark >> 4, mark & 15];
  const mode = { 10: "ship", 11: "miss" }[value] ?? "digits";
  const present = await page.locator(".play").getAttribute("data-mode");
  if (present !== mode) await page.locator(`[data-do="${mode === "digits" ? present : mode}"]`).tap();
  await cell(page, square).tap();
  if (mode === "digits") await page.locator(`.pad [data-value="${value}"]`).tap();
}

export const verdictOf = (page) => page.locator("#verdict").textContent();
export const isPassed = (page) => page.locator(".ways-on").isVisible();
