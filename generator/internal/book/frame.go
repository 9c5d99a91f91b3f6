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

func (l *look) newFrame(width, height float64) frame {
	f := frame{width: width, height: height}
	f.outer = min(max(width*0.07, 9*pdf.MM), 16*pdf.MM)
	f.inner = f.outer * 1.3
	f.edge = min(max(height*0.04, 8*pdf.MM), 11*pdf.MM)
	f.top = f.edge + l.small.Size + 19
	f.bottom = f.edge + l.small.Size + 12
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

// furnish prints a leaf's running head and page number.
func (g *galley) furnish(p *pdf.Page, lf *leaf) {
	area := g.frame.area(lf.number)
	outside := func(y float64, style pdf.Style, text string) {
		if isRightHand(lf.number) {
			p.TextRight(area.Right(), y, style, text)
		} else {
			p.Text(area.X, y, style, text)
		}
	}
	outside(p.Height-g.frame.edge, g.label.Sized(g.small.Size), strconv.Itoa(lf.number))
	if lf.opens {
		return
	}
	head := g.title
	if isRightHand(lf.number) && lf.head != "" {
		head = lf.head
	}
	y := g.frame.edge + g.small.Size*pdf.Ascent
	outside(y, g.small, g.small.Shorten(head, area.W))
	y += g.small.Size*pdf.Descent + 3
	p.Segment(area.X, y, area.Right(), y, g.hairline())
}
