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
	TitleLine   int // 0 if it was not written
	Description string
	URL         string // ends in a slash; empty if the site has no address
	Language    string // a tag such as "en"
	Timezone    *time.Location
	Seed        string
	Legal       string // a notice for the foot of every page
	Report      string // "Report a problem": a mailto: or http(s): address, or empty
	SeaBattle   bool   // whether the site has the game
	Battle      Battle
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

	Symbols Symbols
	Needs   string // a technique that each dealt board calls for, such as "x-wing"; or empty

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
