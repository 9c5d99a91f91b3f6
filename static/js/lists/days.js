// Sums with days, which are strings such as "2027-01-04". They are done in UTC, where every day has
// 24 hours, so a change of the clocks cannot skip or repeat one.

const DAY = 24 * 60 * 60 * 1000;

/**
 * Where a booklet's week stands, seen from today.
 * @param {string} monday
 * @param {string} today
 */
export function weekStanding(monday, today) {
  const weeks = Math.floor((Date.parse(today) - Date.parse(monday)) / DAY / 7);
  if (weeks > 0) return "earlier";
  if (weeks === 0) return "current";
  return weeks === -1 ? "next" : "later";
}

/**
 * Counts runs of dailies that were each solved on their own day. A day that has no board breaks no
 * run, and neither does today's board while it is still unsolved.
 * @param {{day: string, solvedOn?: string}[]} boards in order, up to today
 * @param {string} today
 */
export function streaks(boards, today) {
  let current = 0;
  let longest = 0;
  for (const { day, solvedOn } of boards) {
    if (solvedOn !== undefined && solvedOn <= day) current += 1;
    else if (day !== today) current = 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}
