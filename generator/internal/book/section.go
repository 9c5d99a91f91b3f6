package book

import (
	"cmp"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/pdf"
)

// section is boards that open together and share a layout: a level of a numbered
// series, a month of a dated one, or the whole of a weekly booklet.
type section struct {
	boards []*catalog.Board
	layout layout
}

func (g *galley) sections() ([]section, error) {
	type key struct {
		series *catalog.Series
		part   int
	}
	groups := runs(g.boards, func(b *catalog.Board) key {
		switch {
		case g.Weekly:
			return key{}
		case b.Day != 0:
			return key{b.Series, int(b.Day.FirstOfMonth())}
		}
		return key{b.Series, int(b.Level)}
	})
	specimens := make([]specimen, len(groups))
	for i, boards := range groups {
		var err error
		if specimens[i], err = g.specimen(boards); err != nil {
			return nil, err
		}
	}
	layouts, err := g.chooseLayouts(specimens)
	if err != nil {
		return nil, err
	}
	sections := make([]section, len(groups))
	for i, boards := range groups {
		sections[i] = section{boards, layouts[i]}
	}
	return sections, nil
}

// addSection deals a section's boards onto leaves. Its opening takes the place of one
// board, which is the whole page only where a board has the whole page too.
func (g *galley) addSection(s section) {
	slots, head := s.boards, g.joined(g.kindNames()...)
	if !g.Weekly {
		slots = slices.Concat([]*catalog.Board{nil}, s.boards)
		head = g.joined(g.seriesTitle(s.boards[0].Series), g.sectionTitle(s))
	}
	first := len(g.leaves)
	for onPage := range slices.Chunk(slots, s.layout.cells()) {
		lf := g.addLeaf(head, func(p *pdf.Page, area pdf.Box) { g.drawSlots(p, area, s, onPage) })
		for _, b := range onPage {
			if b != nil {
				g.boardLeaf = append(g.boardLeaf, lf)
			}
		}
	}
	g.listSection(s, g.leaves[first])
}

func (g *galley) listSection(s section, opening *leaf) {
	series := s.boards[0].Series
	switch {
	case g.Weekly:
		for i, b := range s.boards {
			g.addChapter(g.joined(g.puzzleName(i+1), b.Title(g.words)), 0, g.boardLeaf[i])
		}
	case len(g.series) == 1:
		g.addChapter(g.sectionTitle(s), 0, opening)
	default:
		if number := g.numbers[s.boards[0]]; number == 1 || g.boards[number-2].Series != series {
			g.addChapter(g.seriesTitle(series), 0, opening)
		}
		g.addChapter(g.sectionTitle(s), 1, opening)
	}
}

func (g *galley) drawSlots(p *pdf.Page, area pdf.Box, s section, boards []*catalog.Board) {
	for i, b := range boards {
		if cell := s.layout.cell(area, i); b == nil {
			g.drawOpening(p, cell, s)
		} else {
			g.drawBoard(p, cell, s.layout, b)
		}
	}
	g.drawNotes(p, area, s.layout.rest(area, len(boards))...)
}

func (is *issue) kindNames() []string {
	names := is.kinds()
	for i, kind := range names {
		names[i] = is.kindName(kind)
	}
	return names
}

func (g *galley) seriesTitle(s *catalog.Series) string {
	return cmp.Or(s.Title, g.kindName(s.Boards[0].Kind))
}

func (g *galley) sectionTitle(s section) string {
	if first := s.boards[0]; first.Day != 0 {
		return g.words.Date("month", first.Day)
	}
	return g.words.Level(s.boards[0].Level)
}
