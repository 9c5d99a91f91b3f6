// A site with a page of every type, built on Wednesday 6 January 2027.
import { buildSite } from "./site.js";

export const settings = `title: Harbour Puzzles
url: https://example.org/puzzles/
seed: harbour
legal: Published by the harbour office.
series:
  play: { kind: battleship-sudoku, count: { easy: 9, medium: 2 } }
  fleets: { kind: battleships, size: 7, count: { easy: 1 } }
  daily:
    kind: sudoku
    start: 2026-11-23
    levels: { mon: easy, tue: easy, wed: medium, thu: easy, fri: easy, sat: easy, sun: easy }
    ahead: 11
books:
  weekly: { series: daily, every: week, title: "Week of {date}", per-page: 6 }
`;

export const buildHarbour = (files = {}) => buildSite({ "puzzles.yaml": settings, ...files }, "2027-01-06");
