package book

import (
	"cmp"
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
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
	for _, box := range s.layout.rest(area, len(boards)) {
		g.drawNotes(p, box, plain(0, box.W, g.label, g.say("spare.notes")))
	}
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

// drawOpening announces a section on a panel over a piece of chart.
func (g *galley) drawOpening(p *pdf.Page, box pdf.Box, s section) {
	padding := min(box.W, box.H) * 0.06
	width := min(box.W*0.8, 26*g.body.Size) - 2*padding
	// A small place gets the wording that fits it, and at the least the title alone.
	var text column
	for detail := 2; detail >= 0; detail-- {
		if text = g.openingText(s, width, min(box.W, box.H), detail); text.height()+4*padding <= box.H {
			break
		}
	}
	panel := pdf.Box{W: width + 2*padding, H: text.height() + 2*padding}
	panel.X, panel.Y = box.X+(box.W-panel.W)/2, box.Y+(box.H-panel.H)*0.42
	art := chart{look: g.look, box: box, seed: g.Name + s.boards[0].ID, shores: openingShores, clear: []pdf.Box{panel}}
	if room := box.Bottom() - panel.Bottom(); room > box.W*0.3 {
		art.rose = rose{x: box.X + box.W*0.68, y: panel.Bottom() + room/2, radius: min(room*0.36, box.W*0.2)}
	}
	art.draw(p)
	p.Rect(box.Inset(0.5), 0, pdf.Paint{Stroke: g.ink, Width: 0.8})
	p.Rect(panel, 0, pdf.Paint{Fill: white, Stroke: g.ink, Width: 0.8})
	text.draw(p, panel.X+padding, panel.Y+padding)
}

func (g *galley) openingText(s section, width, side float64, detail int) column {
	first, last := s.boards[0], s.boards[len(s.boards)-1]
	set := func(space float64, style pdf.Style, text string) column {
		block, _ := pdf.Fit(style, leading, width, side, style.Size, text)
		return displayed(space, width, g.centred(), block)
	}
	size := max(g.heading.Size, side*0.11)
	title, _ := pdf.Fit(g.titling.Sized(size), titleLeading, width, size*2.3, g.small.Size, g.sectionTitle(s))
	text := displayed(size*0.1, width, g.centred(), title)
	if detail == 0 {
		return text
	}
	if first.Day == 0 {
		text = append(text, g.levelStrip(width, size*0.4, first.Level))
	}
	numbers := g.say("puzzle-range", "first", strconv.Itoa(g.numbers[first]), "last", strconv.Itoa(g.numbers[last]))
	if first == last {
		numbers = g.puzzleName(g.numbers[first])
	}
	if detail == 2 {
		text = append(set(0, g.eyebrow(), g.seriesTitle(first.Series)), text...)
		if first.Day == 0 {
			text = append(text, set(g.body.Size*0.7, g.body, g.say("levels."+first.Level.String()))...)
		}
	}
	return append(text, set(g.body.Size*0.6, g.small, numbers)...)
}

func (g *galley) levelStrip(width, size float64, level grid.Level) strip {
	return strip{space: size * 0.3, height: size, draw: func(p *pdf.Page, x, y float64) {
		g.pips(p, x+(width-pipsWidth(size))*float64(g.centred()), y+pdf.Baseline(size, 1), size, level)
	}}
}
