// The books and booklets that are online, for their page and for the finder.
import { loadData } from "../boards.js";
import { weekStanding } from "./days.js";

/**
 * @typedef {object} Issue
 * @property {string} book its name in the settings
 * @property {string} title
 * @property {string} detail
 * @property {[part: string, path: string][]} files
 * @property {string} [day] a booklet's Monday
 * @property {boolean} [waits] whether it has the answers to the one before, and so is hidden until its day
 */

/** @returns {Promise<Issue[]>} */
export const loadIssues = () => loadData("books/issues.js");

const ORDER = ["current", "next", "earlier", "later"];

/**
 * The issues that a visitor may see: this week's, next week's, the earlier ones from the latest, then the rest.
 * @template {Pick<Issue, "day" | "waits">} T
 * @param {T[]} issues
 * @param {string} today
 */
export function arranged(issues, today) {
  return issues
    .filter(({ day = "", waits }) => !waits || day <= today)
    .map((issue) => ({ ...issue, when: issue.day ? weekStanding(issue.day, today) : "current" }))
    .sort(
      (a, b) =>
        ORDER.indexOf(a.when) - ORDER.indexOf(b.when) ||
        (a.day ?? "").localeCompare(b.day ?? "") * (a.when === "earlier" ? -1 : 1),
    );
}
