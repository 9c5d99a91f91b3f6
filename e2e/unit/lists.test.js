import assert from "node:assert/strict";
import { test } from "node:test";
import { weekStanding } from "../../static/js/lists/days.js";
import { searcher } from "../../static/js/site/search.js";
import { dayEndings } from "../../static/js/site/typed-date.js";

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
  const days = (query, isMonthFirst) =>
    searcher(entries, 8, { months: [], isMonthFirst })(query).map(({ day }) => day);
  assert.deepEqual(days("4/1", false), ["2027-01-04", "2026-01-04", "2027-04-01"]);
  assert.deepEqual(days("4/1/27", true), ["2027-04-01", "2027-01-04"]);
  assert.deepEqual(days("04.01.2026", true), ["2026-01-04"]);
});

test("a date is read by the site's own names for the months", () => {
  for (const [language, queries] of Object.entries({
    en: ["1st August", "Aug 1, 2027", "the 1st of aug", "2027/8/1"],
    de: ["1. August", "am 01. Aug. 27", "1.8.", "1. 8. 2027"],
    es: ["1 de agosto", "el 1º de agosto del 2027", "1-ago-27"],
    fr: ["1er août", "le 1 aout 2027", "dim. 1ᵉʳ AOÛT"],
  })) {
    const name = new Intl.DateTimeFormat(language, { month: "long" }).format;
    const months = Array.from({ length: 12 }, (_, month) => name(new Date(2027, month, 15)));
    const endings = (query) => dayEndings(query, { months, isMonthFirst: false });
    for (const query of queries) assert.match(endings(query)[0], /^(27|2027)?-08-01$/, query);
    for (const query of ["hard 3", "8", months[7], `${months[7]} 1 killer`, "1 2 3", "1 8 27 4"]) {
      assert.deepEqual(endings(query), [], query);
    }
  }
});

test("search spells out letters that a keyboard may lack", () => {
  const search = searcher([{ title: "Größe", detail: "Le cœur de l’énigme" }], 8);
  for (const query of ["GROSSE", "größe", "coeur", "enigme", "l'énigme"])
    assert.equal(search(query).length, 1, query);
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

test("search finds a name with or without its apostrophe", () => {
  const search = searcher([{ title: "By Pat O'Brien", detail: "", text: "With thanks to Sam D’Arcy." }], 8);
  for (const query of ["obrien", "o’brien", "brien", "darcy", "D'Arcy"])
    assert.equal(search(query).length, 1, query);
});

test("a date that nothing has finds only what says it in so many words", () => {
  const months = ["January"];
  const entries = [
    { title: "Thursday 21 January 2027", detail: "", aliases: "daily/2027-01-21", day: "2027-01-21" },
    { title: "Saturday 12 December 2026", detail: "", aliases: "daily/2026-12-12", day: "2026-12-12" },
    { title: "Tickets", detail: "", text: "Children pay 1/2 price." },
  ];
  const titles = (query) =>
    searcher(entries, 8, { months, isMonthFirst: false })(query).map(({ title }) => title);
  for (const query of ["2/1", "2 Jan", "1.1.2027"]) assert.deepEqual(titles(query), [], query);
  assert.deepEqual(titles("1/2"), ["Tickets"]);
});
