package site

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/site/links"
)

// Board is a puzzle as layouts see it. Its drawings and hints are made on request,
// so that only the pages being rendered are in memory.
type Board struct {
	Name   string // "easy-3"
	Title  string // "Easy 3"
	Level  string // "easy"
	Number int    // within its level; 0 for a dated board
	Day    string // "2027-01-04"; "" for a numbered board
	Future bool   // whether its day is after the build's today
	Key    string // what the browser stores progress under
	Kind   *Kind
	Series *Series
	// PicturePath is the PNG of a recent or coming daily, or "".
	PicturePath string

	board *catalog.Board
	site  *Site
	next  *Board // the next that is out, or nil

	fullTitle    string
	highestDigit int
	hasFleet     bool
}

func (s *Site) newBoard(series *Series, b *catalog.Board) *Board {
	shape := b.Clues.Shape()
	board := &Board{
		Name: b.Name, Title: b.Title(s.in.Catalog.Words), Level: b.Level.String(), Number: b.Number,
		Future: b.Day > s.in.Catalog.Today, Key: b.Key(), Kind: s.kindIn(series, b.Kind, shape.Width), Series: series,
		board: b, site: s, highestDigit: shape.Digits, hasFleet: len(shape.Fleet) > 0,
	}
	board.fullTitle = s.say("site.board.title", "series", series.Title, "board", board.Title)
	if b.Day != 0 {
		board.Day = b.Day.String()
	}
	s.boards[b.ID] = board
	s.pages = append(s.pages, board.page())
	return board
}

func (b *Board) page() *Page {
	title := b.headline()
	return &Page{
		Site: b.site, Path: b.Path(), Title: title, Unlisted: b.Future, Board: b, layout: puzzleLayout, source: b.Series.source,
		Description: b.site.say("site.board.description", "board", title, "summary", cmp.Or(b.Credits().Note, b.summary())),
	}
}

func (b *Board) summary() string { return b.Say("kinds." + b.Kind.Name + ".summary") }

// ID is the board's name within the site: "play/easy-3".
func (b *Board) ID() string { return b.Series.Name + "/" + b.Name }

// Path is the board's page.
func (b *Board) Path() string { return b.ID() + "/index.html" }

// NextPath is the page of the next board that is out, or "".
func (b *Board) NextPath() string {
	if b.next == nil {
		return ""
	}
	return b.next.Path()
}

// Board finds a board of the site by its id.
func (s *Site) Board(id string) (*Board, error) {
	if board := s.boards[id]; board != nil {
		return board, nil
	}
	ids := sortedKeys(s.boards)
	for _, known := range ids {
		if strings.EqualFold(known, id) {
			return s.boards[known], nil
		}
	}
	mend := problem.SuggestOr(id, ids, "an id is a series that is online and a board's name, such as play/easy-1")
	for _, series := range s.config.Series {
		if !series.Online && strings.HasPrefix(links.Fold(id), links.Fold(series.Name)+"/") {
			mend = "its series has `online: false`, so show a board of another"
		}
	}
	return nil, contentError(fmt.Errorf("the site has no board `%s`: %s", id, mend))
}

// FullTitle names the board together with its series.
func (b *Board) FullTitle() string { return b.fullTitle }

// Credits is the title, the author and the note of a publisher's own puzzle.
func (b *Board) Credits() catalog.Credits { return b.board.Credits }

func (b *Board) isCredited() bool { return b.board.Credits != catalog.Credits{} }

// Byline is the puzzle's own title and its author in one line, or "" if it has neither.
func (b *Board) Byline() string {
	credits := b.board.Credits
	switch {
	case credits.Author == "":
		return credits.Title
	case credits.Title == "":
		return b.site.say("site.board.by", "author", credits.Author)
	}
	return b.site.say("site.board.title-by", "title", credits.Title, "author", credits.Author)
}

// headline names the board where nothing else is shown of it: in a tab, a link preview or a feed.
func (b *Board) headline() string {
	if byline := b.Byline(); byline != "" {
		return b.site.say("site.board.credited", "board", b.FullTitle(), "byline", byline)
	}
	return b.FullTitle()
}

// HasDigits reports whether the board has a sudoku.
func (b *Board) HasDigits() bool { return b.highestDigit > 0 }

// Digits lists the digits that the board takes.
func (b *Board) Digits() []int {
	digits := make([]int, b.highestDigit)
	for i := range digits {
		digits[i] = i + 1
	}
	return digits
}

// HasFleet reports whether the board has ships to find.
func (b *Board) HasFleet() bool { return b.hasFleet }

// Levels is the levels of the board's series.
func (b *Board) Levels() []*Level { return b.Series.Levels }

// SVG is the board's drawing.
func (b *Board) SVG() template.HTML {
	return template.HTML(b.drawing().InlineSVG(b.FullTitle()))
}

func (b *Board) drawing() draw.Drawing { return figure.Board(b.board.Puzzle) }

// FleetSVG is the drawing of the ships to find, or "" if there are none.
func (b *Board) FleetSVG() template.HTML { return b.site.fleetSVG(b.board.Puzzle) }

func (s *Site) fleetSVG(p *puzzle.Puzzle) template.HTML {
	shape := p.Clues.Shape()
	if len(shape.Fleet) == 0 {
		return ""
	}
	return template.HTML(figure.FleetList(p, float64(shape.Width)).InlineSVG(s.say("site.board.fleet")))
}

// Say is the layouts' `say` for a sentence about this board, which may have symbols in the place of digits.
func (b *Board) Say(key string) string {
	p := b.board.Puzzle
	return p.Symbols.Words(b.site.in.Catalog.Words).For(p.Kind, b.Kind.Size).Say(key)
}

// Rules is the rules of the board's kind, in the words of its symbols.
func (b *Board) Rules() []string {
	return strings.Split(strings.TrimSpace(b.Say("kinds."+b.Kind.Name+".rules")), "\n")
}

// ImagePath is the board's SVG file.
func (b *Board) ImagePath() string { return b.ID() + "/board.svg" }

// ReportURL is the address for reporting a problem with this board, or "". The id
// takes the place of {id} in the `report` setting, or else is added to it.
func (b *Board) ReportURL() string {
	address := b.site.config.Report
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	if address == "" {
		return ""
	}
	if filled := strings.NewReplacer("{id}", escape(b.ID()), "%7Bid%7D", escape(b.ID())).Replace(address); filled != address {
		return filled
	}
	addition := "puzzle=" + escape(b.ID())
	if strings.HasPrefix(address, "mailto:") {
		addition = "subject=" + escape(b.site.say("site.board.report-subject", "id", b.ID()))
		if strings.Contains(address, "subject=") {
			addition = "body=" + escape(b.ID())
		}
	}
	address, fragment, _ := strings.Cut(address, "#")
	joiner := "?"
	if strings.Contains(address, "?") {
		joiner = "&"
	}
	return address + joiner + addition + links.Link{Fragment: fragment}.Suffix()
}
