package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
)

// fingertip is the side of a link that is easy to tap.
const fingertip = 10 * pdf.MM

// addIndex gives a tablet, whose pages cannot be leafed through, a button for each board. A week is too short to need one.
func (t *typesetter) addIndex() {
	if !t.book.Paper.Tablet() || t.book.Weekly {
		return
	}
	title, width := t.style.Say("index"), t.area().W
	side := max(fingertip, t.style.Strong.Width(strconv.Itoa(len(t.boards)))+t.style.Body.Size)
	across := int(width / (side * 1.15))
	text := t.style.PageTitle(width, "", title)
	for _, group := range lists.Runs(t.boards, t.indexHeading) {
		text = append(text, typeset.Headline(t.style.Body.Size, width, t.style.Label, t.indexHeading(group[0]))...)
		for row := range slices.Chunk(group, across) {
			text = append(text, t.indexRow(row, side, (width-side)/float64(across-1)))
		}
	}
	added := flow(title, text.Pages(t.area().H))
	t.pages = append(t.pages, added...)
	t.addChapter(title, 0, added[0])
	t.shortcuts = append(t.shortcuts, chapter{title: title, page: added[0]})
}

// indexHeading is the name of a board's section.
func (t *typesetter) indexHeading(b *catalog.Board) string {
	title := t.sectionTitle(section{boards: []*catalog.Board{b}})
	if len(t.series) > 1 && !t.book.Mixed {
		return t.style.Joined(t.seriesTitle(b.Series), title)
	}
	return title
}

func (t *typesetter) indexRow(boards []*catalog.Board, side, pitch float64) typeset.Strip {
	return typeset.Strip{Space: side * 0.15, Height: side, Draw: func(p *pdf.Page, x, y float64) {
		for i, b := range boards {
			number, box := t.numbers[b], pdf.Box{X: x + float64(i)*pitch, Y: y, W: side, H: side}
			p.Rect(box, side*(0.08+0.2*t.style.Rounding), pdf.Paint{Stroke: t.style.Soft, Width: 0.8})
			p.Label(box.Middle().X, box.Middle().Y, t.style.Strong, strconv.Itoa(number))
			p.LinkToPage(box, t.boardPage[number-1].number)
		}
	}}
}

// drawShortcuts links a page to the contents and the index, from its foot.
func (t *typesetter) drawShortcuts(p *pdf.Page, x, baseline float64) {
	style := t.style.Overline()
	for _, c := range t.shortcuts {
		end := p.Text(x, baseline, style, c.title)
		p.LinkToPage(pdf.Box{X: x, Y: baseline - style.Size - 6, W: end - x, H: fingertip}, c.page.number)
		x = end + 2*style.Size
	}
}
