package book

import (
	"cmp"
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/pdf"
)

// section is boards that open together and share a layout: a level of a numbered
// series, a month of a dated one, or the whole of a weekly booklet.
type section struct {
	boards []*catalog.Board
	layout layout
}

// sections cuts the captions short where that alone makes room, as it can in a language of long words.
func (t *typesetter) sections() ([]section, error) {
	sections, err := t.measureSections()
	if err != nil {
		t.terse = true
		if shorter, stillErr := t.measureSections(); stillErr == nil {
			return shorter, nil
		}
	}
	return sections, err
}

func (t *typesetter) measureSections() ([]section, error) {
	type key struct {
		series *catalog.Series
		part   int
	}
	groups := runs(t.boards, func(b *catalog.Board) key {
		switch {
		case t.book.Weekly:
			return key{}
		case b.Day != 0:
			return key{b.Series, int(b.Day.FirstOfMonth())}
		}
		return key{b.Series, int(b.Level)}
	})
	requirements := make([]requirement, len(groups))
	for i, boards := range groups {
		var err error
		if requirements[i], err = t.requirement(boards); err != nil {
			return nil, err
		}
	}
	layouts, err := t.chooseLayouts(requirements)
	if err != nil {
		return nil, err
	}
	sections := make([]section, len(groups))
	for i, boards := range groups {
		sections[i] = section{boards, layouts[i]}
	}
	return sections, nil
}

// addSection deals a section's boards onto pages. Its opening takes the place of one
// board, which is the whole page only where a board has the whole page too.
func (t *typesetter) addSection(s section) {
	slots, head := s.boards, t.style.Joined(t.kindNames()...)
	if !t.book.Weekly {
		slots = slices.Concat([]*catalog.Board{nil}, s.boards)
		head = t.style.Joined(t.seriesTitle(s.boards[0].Series), t.sectionTitle(s))
	}
	first := len(t.pages)
	for onPage := range slices.Chunk(slots, s.layout.tiles.Cells()) {
		pg := t.addPage(head, func(p *pdf.Page, area pdf.Box) { t.drawSlots(p, area, s, onPage) })
		t.offerNotes(pg, s.layout.tiles.Rest(t.area(), len(onPage))...)
		for _, b := range onPage {
			if b != nil {
				t.boardPage = append(t.boardPage, pg)
			}
		}
	}
	t.pages[first].opens = !t.book.Weekly && s.layout.tiles.Cells() == 1
	t.listSection(s, t.pages[first])
}

func (t *typesetter) listSection(s section, opening *page) {
	series := s.boards[0].Series
	switch {
	case t.book.Weekly:
		for i, b := range s.boards {
			t.addChapter(t.style.Joined(t.puzzleName(i+1), b.Title(t.style.Words)), 0, t.boardPage[i])
		}
	case len(t.series) == 1:
		t.addChapter(t.sectionTitle(s), 0, opening)
	default:
		if number := t.numbers[s.boards[0]]; number == 1 || t.boards[number-2].Series != series {
			t.addChapter(t.seriesTitle(series), 0, opening)
		}
		t.addChapter(t.sectionTitle(s), 1, opening)
	}
}

func (t *typesetter) drawSlots(p *pdf.Page, area pdf.Box, s section, boards []*catalog.Board) {
	for i, b := range boards {
		if cell := s.layout.tiles.Cell(area, i); b == nil {
			t.drawOpening(p, cell, s)
		} else {
			t.drawBoard(p, cell, s.layout, b)
		}
	}
}

func (t *typesetter) seriesTitle(s *catalog.Series) string {
	return cmp.Or(s.Title, t.sizedName(s.Boards[0], t.sorts))
}

func (t *typesetter) sectionTitle(s section) string {
	if first := s.boards[0]; first.Day != 0 {
		return t.style.Words.Date("month", first.Day)
	}
	return t.style.Words.Level(s.boards[0].Level)
}

func (e *edition) puzzleName(number int) string {
	return e.style.Say("puzzle", "number", strconv.Itoa(number))
}
