package book

import (
	"strconv"
	"strings"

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
	area, small := t.frame.area(pg.number), t.style.Small
	outside, inside := pdf.Left, pdf.Right
	if isRightHand(pg.number) || t.book.Paper.Tablet() {
		outside, inside = inside, outside
	}
	write := func(side pdf.Align, y float64, style pdf.Style, text string) {
		p.Text(area.X+(area.W-style.Width(text))*float64(side), y, style, text)
	}
	foot := p.Height - t.frame.edge
	write(outside, foot, t.style.Label.Sized(small.Size), strconv.Itoa(pg.number))
	if t.book.Paper.Tablet() {
		t.drawShortcuts(p, area.X, foot)
	}
	if pg.opens || t.book.Worksheet {
		return
	}
	head, kind := t.runningHead(pg, outside == pdf.Right, area.W)
	y := t.frame.edge + small.Size*pdf.Ascent
	write(outside, y, small, head)
	write(inside, y, small, kind)
	y += small.Size*pdf.Descent + 3
	p.Segment(area.X, y, area.Right(), y, t.style.Hairline())
}

// runningHead is the book's title on the left and the section's on the right. Beside it stands
// the kind of the page's boards, unless the head says that already.
func (t *typesetter) runningHead(pg *page, right bool, width float64) (head, kind string) {
	small := t.style.Small
	head = t.title
	if right && pg.head != "" {
		head = pg.head
	}
	whole := small.Shorten(head, width)
	// Among several kinds, a title with "Killer Sudoku" in it does not name plain sudoku.
	onlyKind := len(t.sizedKinds) == 1 && strings.Contains(strings.ToLower(whole), strings.ToLower(pg.kind))
	if pg.kind == "" || onlyKind || strings.HasPrefix(whole, t.style.Joined(pg.kind, "")) {
		return whole, ""
	}
	kind = small.Shorten(pg.kind, width)
	if small.Width(head)+1.5*small.Size+small.Width(kind) <= width {
		return head, kind
	}
	return "", kind
}
