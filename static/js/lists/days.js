// Sums with days, which are strings such as "2027-01-04". They are done in UTC, where every day has
// 24 hours, so a change of the clocks cannot skip or repeat one.

export const DAY = 24 * 60 * 60 * 1000;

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
