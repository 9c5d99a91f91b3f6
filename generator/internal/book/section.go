package book

import (
	"cmp"
	"slices"
	"strconv"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
)

// section is boards that open together and share a layout: a level of a numbered
// series or of a mixed book, a month of a dated series, or the whole of a weekly booklet.
type section struct {
	boards []*catalog.Board
	layout boardbox.Layout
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
	groups := lists.Runs(t.boards, func(b *catalog.Board) key {
		switch {
		case t.book.Weekly:
			return key{}
		case t.book.Mixed:
			return key{part: int(b.Level)}
		case b.Day != 0:
			return key{b.Series, int(b.Day.FirstOfMonth())}
		}
		return key{b.Series, int(b.Level)}
	})
	needs := make([]boardbox.Need, len(groups))
	for i, boards := range groups {
		var err error
		if needs[i], err = t.need(boards); err != nil {
			return nil, err
		}
	}
	layouts, err := t.chooseLayouts(needs)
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
		head = t.sectionTitle(s)
		if !t.book.Mixed {
			head = t.style.Joined(t.seriesTitle(s.boards[0].Series), head)
		}
	}
	first := len(t.pages)
	for onPage := range slices.Chunk(slots, s.layout.Tiles.Cells()) {
		pg := t.addPage(head, func(p *pdf.Page, area pdf.Box) { t.drawSlots(p, area, s, onPage) })
		if !t.captionsNameKinds() {
			pg.kind = t.sizedName(s.boards[0], t.sizedKinds)
		}
		t.offerNotes(pg, s.layout.Tiles.Rest(t.area(), len(onPage))...)
		for _, b := range onPage {
			if b != nil {
				t.boardPage = append(t.boardPage, pg)
			}
		}
	}
	t.pages[first].opens = !t.book.Weekly && s.layout.Tiles.Cells() == 1
	t.listSection(s, t.pages[first])
}

func (t *typesetter) listSection(s section, opening *page) {
	series := s.boards[0].Series
	switch {
	case t.book.Weekly:
		for i, b := range s.boards {
			t.addChapter(t.style.Joined(t.puzzleName(i+1), b.Title(t.style.Words)), 0, t.boardPage[i])
		}
	case len(t.series) == 1 || t.book.Mixed:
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
		if cell := s.layout.Tiles.Cell(area, i); b == nil {
			t.drawOpening(p, cell, s)
		} else {
			t.drawBoard(p, cell, s.layout, b)
		}
	}
}

func (t *typesetter) seriesTitle(s *catalog.Series) string {
	return cmp.Or(s.Title, t.sizedName(s.Boards[0], t.sizedKinds))
}

func (t *typesetter) isMonth(s section) bool { return s.boards[0].Day != 0 && !t.book.Mixed }

func (t *typesetter) sectionTitle(s section) string {
	if t.isMonth(s) {
		return t.style.Words.Date("month", s.boards[0].Day)
	}
	return t.style.Words.Level(s.boards[0].Level)
}

func (e *edition) puzzleName(number int) string {
	return e.style.Say("puzzle", "number", strconv.Itoa(number))
}

// drawOpening announces a section on a panel over the theme's art.
func (t *typesetter) drawOpening(p *pdf.Page, box pdf.Box, s section) {
	padding := min(box.W, box.H) * 0.06
	width := min(box.W*0.8, 26*t.style.Body.Size) - 2*padding
	// A small place gets the wording that fits it, and at the least the title alone.
	var text typeset.Column
	for detail := 2; detail >= 0; detail-- {
		if text = t.openingText(s, width, min(box.W, box.H), detail); text.Height()+4*padding <= box.H {
			break
		}
	}
	panel := pdf.Box{W: width + 2*padding, H: text.Height() + 2*padding}
	panel.X, panel.Y = box.X+(box.W-panel.W)/2, box.Y+(box.H-panel.H)*0.42
	t.theme.Opening(p, box, panel, t.book.Name+s.boards[0].ID)
	text.Draw(p, panel.X+padding, panel.Y+padding)
}

func (t *typesetter) openingText(s section, width, side float64, detail int) typeset.Column {
	first, last := s.boards[0], s.boards[len(s.boards)-1]
	set := func(space float64, style pdf.Style, text string) typeset.Column {
		block, _ := pdf.Fit(style, typeset.Leading, width, side, style.Size, text)
		return typeset.Displayed(space, width, t.style.Centred(), block)
	}
	size := max(t.style.Heading.Size, side*0.11)
	title, _ := pdf.Fit(t.style.Title.Sized(size), typeset.TitleLeading, width, size*2.3, t.style.Small.Size, t.sectionTitle(s))
	text := typeset.Displayed(size*0.1, width, t.style.Centred(), title)
	if detail == 0 {
		return text
	}
	if !t.isMonth(s) {
		text = append(text, t.levelStrip(width, size*0.4, first.Level))
	}
	numbers := t.style.Say("puzzle-range", "first", strconv.Itoa(t.numbers[first]), "last", strconv.Itoa(t.numbers[last]))
	if first == last {
		numbers = t.puzzleName(t.numbers[first])
	}
	if detail == 2 {
		if !t.book.Mixed {
			text = append(set(0, t.style.Overline(), t.seriesTitle(first.Series)), text...)
		}
		if !t.isMonth(s) {
			text = append(text, set(t.style.Body.Size*0.7, t.style.Body, t.style.Say("levels."+first.Level.String()))...)
		}
	}
	return append(text, set(t.style.Body.Size*0.6, t.style.Small, numbers)...)
}

func (t *typesetter) levelStrip(width, size float64, level grid.Level) typeset.Strip {
	return typeset.Strip{Space: size * 0.3, Height: size, Draw: func(p *pdf.Page, x, y float64) {
		t.style.LevelDots(p, x+(width-typeset.LevelDotsWidth(size))*float64(t.style.Centred()), y+pdf.Baseline(size, 1), size, level)
	}}
}
