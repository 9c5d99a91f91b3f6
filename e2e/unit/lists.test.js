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

test("search reads a date in figures both ways, the visitor's own first", () => {
  const entries = ["2027-04-01", "2027-01-04", "2026-01-04"].map((day) => ({ title: day, detail: "", day }));
  const days = (query, isMonthFirst) => searcher(entries, 8, isMonthFirst)(query).map(({ day }) => day);
  assert.deepEqual(days("4/1", false), ["2027-01-04", "2026-01-04", "2027-04-01"]);
  assert.deepEqual(days("4/1/27", true), ["2027-04-01", "2027-01-04"]);
  assert.deepEqual(days("04.01.2026", true), ["2026-01-04"]);
});

test("search puts a title before text and a phrase before its words, and shows what it found", () => {
  const entries = [
    { title: "Apart", detail: "", text: "A pair, and a naked single." },
    { title: "Together", detail: "", text: "One two three four five: a Naked Pair is two squares." },
    { title: "Naked pairs", detail: "", minor: true },
    { title: "港", detail: "", text: "港の数独は毎日届きます。" },
  ];
  const search = searcher(entries, 8);
  const found = search("naked pair");
  assert.deepEqual(
    found.map(({ title }) => title),
    ["Naked pairs", "Together", "Apart"],
  );
  assert.deepEqual(found[1].excerpt, ["…three four five: a ", "Naked Pair", " is two squares."]);
  assert.equal(search("数独")[0].excerpt[1], "数独");
});
