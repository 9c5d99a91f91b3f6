package config

import (
	"reflect"
	"testing"
	"testing/fstest"
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/source"
)

// load reads settings in a site that also has a font and two pages.
func load(text string) (*Site, error) {
	return Load(source.Over(fstest.MapFS{
		File: {Data: []byte(text)}, "fonts/plain.ttf": {}, "fonts/bold.ttf": {}, "book/foreword.md": {}, "book/thanks.md": {},
	}))
}

func mustLoad(t *testing.T, text string) *Site {
	t.Helper()
	site, err := load(text)
	if err != nil {
		t.Fatalf("%v\nin %.200q", err, text)
	}
	return site
}

func on(date string) day.Day {
	d, _ := day.Parse(date)
	return d
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

const everyKey = `title: Harbour Puzzles
description: Puzzles from the quay
url: https://example.org/puzzles/
language: en-GB
timezone: Europe/London
seed: 010
legal: All rights reserved
report: puzzles@example.org
sea-battle: false
font: fonts/plain.ttf
font-bold: fonts/bold.ttf
pages: {history: false, faq: true}
series:
  play:
    title: Small fleets
    kind: battleships
    size: 8
    count: {easy: 25, medium: 0, hard: 10, expert: 1}
  daily:
    kind: linked
    start: 2027-01-04
    end: 2027-12-31
    levels: {mon: easy, tue: none, wed: medium, thu: medium, fri: hard, sun: expert}
    ahead: 0
  mine:
    kind: sudoku
    from: mine.txt
    allow-beyond: true
    online: false
books:
  volume:
    series: [play, mine]
    levels: [hard, beyond]
    first: 2
    last: 9
    title: Volume one
    subtitle: For the voyage
    author: Zoë Łukasik
    copyright: Copyright 2027
    isbn: 0123456789
    blurb: Twenty boards.
    before: book/foreword.md
    after: [book/thanks.md]
    paper: 8.5x11in
    per-page: 1
    solutions: separate
    solutions-per-page: 6
    rules: false
    worksheet: false
    large-print: true
    printer: kdp
    paper-colour: cream
    font: fonts/bold.ttf
    font-bold: fonts/plain.ttf
    online: false
  weekly:
    series: daily
    every: week
    first: 2027-02-01
    last: 2027-03-01
    fold: true
    duplex: long-edge
    extras: [rules, sea-battle]
`

func TestEveryKeyIsRead(t *testing.T) {
	site := mustLoad(t, everyKey)
	same(t, site.Timezone.String(), "Europe/London")
	same(t, site.Books[0].Lines["paper"], 44)
	series, books := site.Series, site.Books
	site.Timezone, site.Series, site.Books, books[0].Lines, books[1].Lines = nil, nil, nil, nil, nil

	same(t, *site, Site{
		Title: "Harbour Puzzles", TitleLine: 1, Description: "Puzzles from the quay", URL: "https://example.org/puzzles/", Language: "en-GB",
		Seed: "010", Legal: "All rights reserved", Report: "mailto:puzzles@example.org",
		Font: "fonts/plain.ttf", FontBold: "fonts/bold.ttf", PagesOff: []PageOff{{"history", 12}}, Look: Look{Theme: Chart},
		Battle: Battle{Fleet: FiveShips},
	})
	same(t, *series[0], Series{
		Name: "play", Line: 14, Title: "Small fleets", Kind: "battleships", Size: 8, Online: true,
		Count: map[grid.Level]int{grid.Easy: 25, grid.Hard: 10, grid.Expert: 1},
	})
	same(t, *series[1], Series{
		Name: "daily", Line: 19, Kind: "linked", Online: true, Start: on("2027-01-04"), End: on("2027-12-31"),
		Levels: [7]grid.Level{grid.Easy, 0, grid.Medium, grid.Medium, grid.Hard, 0, grid.Expert},
	})
	same(t, *series[2], Series{Name: "mine", Line: 25, Kind: "sudoku", From: []string{"mine.txt"}, AllowBeyond: true})
	same(t, *books[0], Book{
		Name: "volume", Line: 31, Series: []string{"play", "mine"}, Levels: []grid.Level{grid.Hard, grid.Beyond}, First: 2, Last: 9,
		Title: "Volume one", Subtitle: "For the voyage", Author: "Zoë Łukasik", Copyright: "Copyright 2027", ISBN: "0123456789",
		Blurb: "Twenty boards.", Before: []string{"book/foreword.md"}, After: []string{"book/thanks.md"},
		Paper: Paper{"8.5x11in", 612, 792}, PerPage: 1, SolutionsPerPage: 6, Solutions: SolutionsSeparate, LargePrint: true, Printer: KDPPrinter, Cream: true,
		Font: "fonts/bold.ttf", FontBold: "fonts/plain.ttf", Look: Look{Theme: Chart},
	})
	same(t, *books[1], Book{
		Name: "weekly", Line: 56, Rules: true, Series: []string{"daily"}, Weekly: true, FirstDay: on("2027-02-01"), LastDay: on("2027-03-01"),
		Title: "Harbour Puzzles", Extras: []string{"rules", "sea-battle"}, Paper: papers["a4"], Solutions: SolutionsBack,
		Printer: HomePrinter, Fold: true, LongEdge: true, Font: "fonts/plain.ttf", FontBold: "fonts/bold.ttf", Online: true, Look: Look{Theme: Chart},
	})
}

func TestDefaults(t *testing.T) {
	site := mustLoad(t, "series:\n  daily: {kind: sudoku, start: 2027-01-04, levels: hard}\nurl:\nbooks:\n")
	series := site.Series[0]
	site.Series = nil
	same(t, *site, Site{Title: "Puzzles", Seed: "Puzzles", Language: "en", Timezone: time.UTC, SeaBattle: true, Battle: Battle{Fleet: FiveShips}, Look: Look{Theme: Chart}})
	same(t, series.Ahead, 14)
	same(t, series.Levels, [7]grid.Level{grid.Hard, grid.Hard, grid.Hard, grid.Hard, grid.Hard, grid.Hard, grid.Hard})
}

func TestRealUseIsWithinTheLimits(t *testing.T) {
	site := mustLoad(t, `series:
  many: {kind: sudoku, count: {easy: 36500}}
  decade: {kind: sudoku, start: 2017-01-02, levels: easy, ahead: 3653}`)
	same(t, site.Series[0].Count[grid.Easy], 36500)
	same(t, site.Series[1].Ahead, 3653)
}

func TestSeriesShareSettingsThroughAliases(t *testing.T) {
	site := mustLoad(t, `series:
  one: &usual
    kind: sudoku
    count: {easy: 3}
  two:
    <<: *usual
    kind: linked`)
	same(t, *site.Series[1], Series{Name: "two", Line: 5, Kind: "linked", Online: true, Count: map[grid.Level]int{grid.Easy: 3}})
}
