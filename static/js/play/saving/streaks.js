// Runs of dailies that were each solved on their own day.
import { DAY } from "../../lists/days.js";
import { summaryOf } from "./progress.js";

/**
 * A day that has no board breaks no run, and neither does today's board while it is still unsolved.
 * Once the dailies have run out, a run ends with the day on which the next was due at the latest.
 * @param {{day: string, solvedOn?: string}[]} boards all that are dealt, in order
 * @param {string} today
 */
export function streaks(boards, today) {
  let current = 0;
  let longest = 0;
  for (const { day, solvedOn } of boards.filter(({ day }) => day <= today)) {
    if (solvedOn === day) current += 1;
    else if (day !== today) current = 0;
    longest = Math.max(longest, current);
  }
  const times = boards.map(({ day }) => Date.parse(day));
  const widestGap = times.slice(1).reduce((widest, time, n) => Math.max(widest, time - times[n]), DAY);
  const lapsed = Date.parse(today) - (times.at(-1) ?? 0) > widestGap;
  return { current: lapsed ? 0 : current, longest };
}

/** This visitor's streaks. @param {import("../../boards.js").Board[]} boards of a dated series @param {string} today */
export function streaksOf(boards, today) {
  const record = boards.map(({ name, key }) => ({ day: name, solvedOn: summaryOf(key)?.solvedOn }));
  return streaks(record, today);
}
