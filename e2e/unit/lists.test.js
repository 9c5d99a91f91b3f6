import assert from "node:assert/strict";
import { test } from "node:test";
import { weekStanding } from "../../static/js/lists/days.js";
import { searcher } from "../../static/js/site/search.js";

test("a week runs from Monday to Sunday, also when the clocks change", () => {
  const standings = ["2027-03-14", "2027-03-15", "2027-03-21", "2027-03-22", "2027-03-28", "2027-03-29"].map(
    (today) => weekStanding("2027-03-22", today),
  );
  assert.deepEqual(standings, ["later", "next", "next", "current", "current", "earlier"]);
});

test("search forgives case, accents and spacing, and puts whole words first", () => {
  const board = (title, aliases) => ({ title, detail: "Sudoku", aliases, minor: true });
  const search = searcher(
    [
      { title: "Café rules", detail: "" },
      board("Hard 30", "play/hard-30"),
      board("Hard 3", "play/hard-3"),
      board("Monday 4 January 2027", "daily/2027-01-04"),
      board("Thursday 1 April 2027", "daily/2027-04-01"),
    ],
    8,
  );
  const titles = (query) => search(query).map(({ title }) => title);
  assert.deepEqual(titles(""), ["Café rules"]);
  assert.deepEqual(titles("CAFE"), ["Café rules"]);
  assert.deepEqual(titles("hard3"), ["Hard 3", "Hard 30"]);
  assert.deepEqual(titles("play/hard-3"), ["Hard 3", "Hard 30"]);
  assert.deepEqual(titles("2027-01-04"), ["Monday 4 January 2027"]);
  assert.deepEqual(titles("04 jan"), ["Monday 4 January 2027"]);
  assert.deepEqual(titles("hard april"), []);
});
