// Package config turns puzzles.yaml into checked values. Every mistake is
// reported with its line and its mend, and all of them at once.
package config

import (
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
)

// File is the name of a site's settings.
const File = "puzzles.yaml"

// Site is the whole of puzzles.yaml, with defaults filled in.
type Site struct {
	Title       string
	Description string
	URL         string // ends in a slash; empty if the site has no address
	Language    string // a tag such as "en"
	Timezone    *time.Location
	Seed        string
	Legal       string // a notice for the foot of every page
	Report      string // "Report a problem": a mailto: or http(s): address, or empty
	SeaBattle   bool
	Font        string // a TTF in the site's folder, for every PDF; empty for the built-in font
	FontBold    string
	Look        Look
	PagesOff    []PageOff
	Series      []*Series // in the order written
	Books       []*Book   // in the order written
}

// PageOff is a built-in page that `pages: {history: false}` leaves out.
type PageOff struct {
	Name string
	Line int
}

// Series is a run of boards of one kind: numbered (Count), dated (Start), or the
// publisher's own (From), which may be dated too.
type Series struct {
	Name   string
	Line   int
	Title  string // empty for the kind's name
	Kind   string
	Size   int // 0 for the kind's usual size
	Online bool

	Count map[grid.Level]int

	Start  day.Day
	End    day.Day       // the last day; 0 if the series goes on
	Levels [7]grid.Level // from Monday; 0 on a weekday that has no board
	Ahead  int

	From        []string // files
	Days        [7]bool  // for From with Start: from Monday, the weekdays that have a board
	AllowBeyond bool
	HideCredits bool // `credits: false`
}

// Dated reports whether the series has a board a day.
func (s *Series) Dated() bool { return s.Start != 0 }

// Own reports whether the puzzles come from the publisher's files.
func (s *Series) Own() bool { return len(s.From) > 0 }

// Covers reports whether a day lies from the start to the end of a dated series.
func (s *Series) Covers(d day.Day) bool {
	return s.Dated() && s.Start <= d && (s.End == 0 || d <= s.End)
}

// Due reports whether the settings call for a board on a day.
func (s *Series) Due(d day.Day) bool {
	return s.Covers(d) && (s.Days[d.Weekday()] || s.Levels[d.Weekday()] != 0)
}

// Book is one entry under `books`.
type Book struct {
	Name string
	Line int
	// Lines gives the line of each key that was written, for errors found while typesetting.
	Lines map[string]int

	Series []string
	// The boards to take from each series: all, unless these narrow them. First and
	// Last count from 1 within a level of a numbered series; 0 is no bound.
	Levels            []grid.Level
	First, Last       int
	FirstDay, LastDay day.Day
	Weekly            bool // `every: week`

	Title     string // {date} stands for a weekly booklet's Monday
	Subtitle  string
	Author    string
	Copyright string
	ISBN      string
	Blurb     string   // for the back cover
	Before    []string // Markdown files to print before the boards
	After     []string // and after the solutions
	Extras    []string // "rules", "sea-battle"

	Look  Look
	Cover Cover

	Paper            Paper // of the sheet; a folded book's pages are half of it
	PerPage          int   // 0 to choose what suits the page
	Solutions        Solutions
	SolutionsPerPage int // 0 for as many as can be read
	Rules            bool
	Worksheet        bool
	Fold             bool
	LongEdge         bool // `duplex: long-edge`
	LargePrint       bool
	KDP              bool // `printer: kdp`
	Cream            bool // `paper-colour: cream`
	Font             string
	FontBold         string
	Online           bool
}

// Paper is a page size in points, with the name that the user gave it.
type Paper struct {
	Name          string
	Width, Height float64
}

// Solutions says where a book's solutions go.
type Solutions string

// The places for solutions.
const (
	SolutionsBack     Solutions = "back"
	SolutionsSeparate Solutions = "separate"
	SolutionsPrevious Solutions = "previous" // each issue has those of the one before
	SolutionsNone     Solutions = "none"
)
