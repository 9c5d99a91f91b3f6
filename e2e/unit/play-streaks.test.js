import assert from "node:assert/strict";
import { test } from "node:test";
import { streaks } from "../../static/js/play/saving/streaks.js";

const onTime = (day) => ({ day, solvedOn: day });

test("a streak counts dailies solved on their own day", () => {
  const boards = [
    ...["2027-01-01", "2027-01-02", "2027-01-03"].map(onTime),
    { day: "2027-01-04", solvedOn: "2027-01-05" },
    onTime("2027-01-05"),
    onTime("2027-01-08"), // the days between have no board
    { day: "2027-01-09" },
  ];
  assert.deepEqual(streaks(boards, "2027-01-09"), { current: 2, longest: 3 });
  assert.deepEqual(streaks(boards, "2027-01-10"), { current: 0, longest: 3 });
});

test("a board that was solved before its day does not count", () => {
  const boards = [onTime("2027-01-01"), { day: "2027-01-02", solvedOn: "2027-01-01" }];
  assert.deepEqual(streaks(boards, "2027-01-02"), { current: 1, longest: 1 });
});

test("a streak ends when the dailies have run out, at the series' own pace", () => {
  const currentOn = (days, today) => streaks(days.map(onTime), today).current;
  const [daily, weekly] = [
    ["2027-01-01", "2027-01-02"],
    ["2027-01-02", "2027-01-09"],
  ];
  assert.deepEqual([currentOn(daily, "2027-01-03"), currentOn(daily, "2027-01-04")], [2, 0]);
  assert.deepEqual([currentOn(weekly, "2027-01-16"), currentOn(weekly, "2027-01-17")], [2, 0]);
  assert.equal(streaks([onTime("2027-01-08"), { day: "2027-01-11" }], "2027-01-10").current, 1);
});
