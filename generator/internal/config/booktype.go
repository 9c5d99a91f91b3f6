package config

import (
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
)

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
	Daily             bool // `every: day`
	Mixed             bool // `order: mixed`

	Title      string // {date} stands for a weekly booklet's Monday
	Subtitle   string
	Author     string
	Copyright  string
	ISBN       string
	Blurb      string   // for the back cover
	Before     []string // Markdown files to print before the boards
	After      []string // and after the solutions
	Extras     []string // "rules", "strategy", "hints", "sea-battle"
	NoColophon bool     // `colophon: false`

	Look  Look
	Cover Cover

	Paper                Paper // of the sheet; a folded book's pages are half of it
	PerPage              int   // 0 to choose what suits the page
	Solutions            Solutions
	SolutionsPerPage     int // 0 for as many as can be read
	Rules                bool
	Worksheet            bool
	Panel                bool // one page of exactly the paper's size, for a newspaper
	OneFile              bool // all the issues in one PDF
	Fold                 bool
	LongEdge             bool // `duplex: long-edge`
	LargePrint           bool
	Printer              string  // HomePrinter, or one that binds paperbacks
	Spine, Bleed, Margin float64 // in points, for OtherPrinter
	Cream                bool    // `paper-colour: cream`
	Font                 string
	FontBold             string
	Online               bool
}

// The printers.
const (
	HomePrinter  = "home"
	KDPPrinter   = "kdp"
	LuluPrinter  = "lulu"
	OtherPrinter = "other"
)

// Paperback reports whether the book goes to a printer who binds it.
func (b *Book) Paperback() bool { return b.Printer != "" && b.Printer != HomePrinter }

// ForSale reports whether the settings show that the book is meant to be sold.
func (b *Book) ForSale() bool { return b.Paperback() || b.ISBN != "" }

// Paper is a page size in points, with the name that the user gave it.
type Paper struct {
	Name          string
	Width, Height float64
}

// Tablet reports whether the pages are for a screen and a stylus.
func (p Paper) Tablet() bool { return p == papers["tablet"] }

// Solutions says where a book's solutions go.
type Solutions string

// The places for solutions.
const (
	SolutionsBack     Solutions = "back"
	SolutionsSeparate Solutions = "separate"
	SolutionsPrevious Solutions = "previous" // each issue has those of the one before
	SolutionsNone     Solutions = "none"
)
