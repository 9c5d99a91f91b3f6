package book

import (
	"strconv"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// pageSize is the size of a page as it is read: half the sheet, if that is folded.
func pageSize(book *config.Book) (width, height float64) {
	width, height = book.Paper.Width, book.Paper.Height
	if book.Fold {
		return max(width, height) / 2, min(width, height)
	}
	return width, height
}

// frame is a page's size and margins. The running head and the page number stand in
// the top and bottom margins, edge away from the paper's edge.
type frame struct {
	width, height             float64
	inner, outer, top, bottom float64
	edge                      float64
}

// overhang keeps within a printer's margins what reaches past ours: an accent, or half a line's width.
const overhang = 2

func (e *edition) newFrame(width, height float64) frame {
	f := frame{width: width, height: height}
	least := e.printer.Margin + overhang
	f.outer = max(min(max(width*0.07, 9*pdf.MM), 16*pdf.MM), least)
	f.inner = max(f.outer*1.3, e.printer.InsideMargin(0)+overhang)
	f.edge = max(min(max(height*0.04, 8*pdf.MM), 11*pdf.MM), least)
	f.top = f.edge + e.style.Small.Size + 19
	f.bottom = f.edge + e.style.Small.Size + 12
	if e.book.Paper.Tablet() { // its pages do not face each other
		f.inner = f.outer
	}
	if e.book.Worksheet { // it is not bound, and has no running heads
		f.inner, f.top, f.bottom = f.outer, f.outer, f.bottom-6
	}
	return f
}

func isRightHand(page int) bool { return page%2 == 1 }

// area is the part of a page inside its margins, which mirror those of the page opposite.
func (f frame) area(page int) pdf.Box {
	area := pdf.Box{X: f.outer, Y: f.top, W: f.width - f.inner - f.outer, H: f.height - f.top - f.bottom}
	if isRightHand(page) {
		area.X = f.inner
	}
	return area
}

// drawMargins prints a page's running head and page number.
func (t *typesetter) drawMargins(p *pdf.Page, pg *page) {
	area := t.frame.area(pg.number)
	outside := func(y float64, style pdf.Style, text string) {
		if isRightHand(pg.number) {
			p.TextRight(area.Right(), y, style, text)
		} else {
			p.Text(area.X, y, style, text)
		}
	}
	outside(p.Height-t.frame.edge, t.style.Label.Sized(t.style.Small.Size), strconv.Itoa(pg.number))
	if pg.opens || t.book.Worksheet {
		return
	}
	head := t.title
	if isRightHand(pg.number) && pg.head != "" {
		head = pg.head
	}
	y := t.frame.edge + t.style.Small.Size*pdf.Ascent
	outside(y, t.style.Small, t.style.Small.Shorten(head, area.W))
	y += t.style.Small.Size*pdf.Descent + 3
	p.Segment(area.X, y, area.Right(), y, t.style.Hairline())
}
