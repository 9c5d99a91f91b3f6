package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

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
	if first.Day == 0 {
		text = append(text, t.levelStrip(width, size*0.4, first.Level))
	}
	numbers := t.style.Say("puzzle-range", "first", strconv.Itoa(t.numbers[first]), "last", strconv.Itoa(t.numbers[last]))
	if first == last {
		numbers = t.puzzleName(t.numbers[first])
	}
	if detail == 2 {
		text = append(set(0, t.style.Overline(), t.seriesTitle(first.Series)), text...)
		if first.Day == 0 {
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

// addDecoration ends a page that is half empty with a strip of the theme's art.
func (t *typesetter) addDecoration(page *typeset.Column, seed string) {
	area := t.area()
	room := area.H - page.Height()
	height := min(room-4*t.style.Body.Size, area.W*0.62)
	if height < area.W*0.36 {
		return
	}
	*page = slices.Concat(*page, typeset.Column{{Space: room - height, Height: height, Draw: func(p *pdf.Page, x, y float64) {
		t.theme.Decorate(p, pdf.Box{X: x, Y: y, W: area.W, H: height}, t.book.Name+seed)
	}}})
}
