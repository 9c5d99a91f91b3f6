// Package catalog is what one build publishes: the settings, the words and the
// proven boards. Pages and books are both made from it, and neither changes it.
package catalog

import (
	"strconv"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

// Catalog is the input to rendering.
type Catalog struct {
	Config *config.Site
	Files  *source.Files
	Words  *words.Table
	Today  day.Day
	Series []*Series // as in the settings, print-only ones too
}

// Series is a series with the boards that the settings ask for: by level and
// number, by day, or in the order of the publisher's file.
type Series struct {
	*config.Series
	Boards []*Board
	// RunsOut is the day of the last of a publisher's own dated puzzles, locked or not.
	RunsOut day.Day
}

// Board is a proven puzzle in its place in a series.
type Board struct {
	*puzzle.Puzzle
	Series *Series
	Name   string  // the last part of the id: "easy-1" or "2027-01-04"
	Number int     // within its level, from 1; 0 for a dated board
	Day    day.Day // 0 for a numbered board
	// Techniques is what the proof used.
	Techniques []grid.Technique
	Credits    Credits
	// Locked is the board's line in the lock, which stands for its puzzle in its page's cache key.
	Locked []byte
}

// Credits is what a publisher's file says of a puzzle. Each is one line of plain text, and
// may be empty. They are read at each build, so they are no part of the lock or the key.
type Credits struct{ Title, Author, Note string }

// Title names the board for a reader: "Easy 3" or "Monday 4 January 2027".
func (b *Board) Title(table *words.Table) string {
	if b.Day != 0 {
		return table.Date("with-weekday", b.Day)
	}
	return table.Say("common.board-name", "level", table.Level(b.Level), "number", strconv.Itoa(b.Number))
}

// Path is the board's page, from the site's root.
func (b *Board) Path() string { return b.ID + "/index.html" }

// Download is a PDF that the build makes.
type Download struct {
	Path   string // within public/ if Online, else within print/
	Online bool
	Book   *config.Book // nil for a battle sheet
	Part   Part
	Title  string
	Week   day.Day // the Monday of a weekly booklet
	Boards int
}

// Part tells apart the files of one book.
type Part string

// The parts.
const (
	Pages     Part = "pages"   // in reading order
	Booklet   Part = "booklet" // imposed for folding
	Solutions Part = "solutions"
	Cover     Part = "cover"
	Sheet     Part = "sheet" // for Sea Battle
)
