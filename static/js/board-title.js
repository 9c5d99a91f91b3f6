import { isDay } from "./boards.js";
import { named, say } from "./words.js";

/**
 * A board's name for people: "Easy 3" or "Monday 4 January 2027". It needs the words of `common`.
 * @param {{name: string, level: string}} board
 */
export function boardTitle({ name, level }) {
  if (!isDay(name)) {
    return say("common.board-name", {
      level: say(`common.level.${level}`),
      number: name.split("-").at(-1) ?? "",
    });
  }
  const date = new Date(name); // a bare date is read as UTC, so only the UTC getters are right
  return say("common.date.with-weekday", {
    weekday: named(`common.weekday.${date.getUTCDay() || 7}`),
    day: date.getUTCDate() === 1 ? say("common.date.first-day") : date.getUTCDate(),
    month: named(`common.month.${date.getUTCMonth() + 1}`),
    year: date.getUTCFullYear(),
  });
}
