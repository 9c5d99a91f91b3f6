package boardbox

import (
	"math"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// Layout is where the parts of a board stand within a cell.
type Layout struct {
	Tiles  typeset.Tiling
	Square float64 // 0 if nothing fits
	Board  pdf.Box
	Beside bool // the rest stands beside the board, not above and below it

	listSquare                float64
	caption, list, code, note pdf.Box
}

// fleet draws the ships to tick off, for a width in points.
func (l Layout) fleet(p *puzzle.Puzzle, width float64) draw.Drawing {
	if l.Beside {
		return figure.FleetPanel(p, width/l.listSquare)
	}
	return figure.FleetList(p, width/l.listSquare)
}

// Arrangement places the parts in a cell for one size of square, and reports whether they fit.
type Arrangement func(n Need, cell pdf.Box, square float64) (Layout, bool)

// Best is the layout with the largest squares for so many boards in an area.
func (s Setter) Best(n Need, area pdf.Box, boards int) Layout {
	stacked := BestTiling(n, area, boards, s.Stacked)
	if beside := BestTiling(n, area, boards, s.SideBySide); beside.Square > stacked.Square {
		return beside
	}
	return stacked
}

// BestTiling tries each way to divide an area between boards, with one arrangement of a cell.
func BestTiling(n Need, area pdf.Box, boards int, arrange Arrangement) Layout {
	const shrink, hopeless = 0.99, 2 * pdf.MM
	var best Layout
	for across := 1; across <= boards; across++ {
		if boards%across != 0 {
			continue
		}
		tiles := typeset.Tiling{Across: across, Down: boards / across, Gap: area.W * 0.055}
		if across > 2 {
			tiles.Gap = area.W * 0.03
		}
		cell := tiles.Cell(area, 0)
		for square := min(cell.W/n.Width, cell.H/n.Height, n.Most); square > max(best.Square, hopeless); square *= shrink {
			if l, fits := arrange(n, cell, square); fits {
				best, best.Tiles = l, tiles
			}
		}
	}
	return best
}

// Stacked puts the caption and the code above the board, and the fleet below it.
func (s Setter) Stacked(n Need, cell pdf.Box, square float64) (Layout, bool) {
	l := Layout{Square: square, listSquare: s.listSquare(n.labelled, square)}
	width := n.Width * square
	gap := max(square*0.3, pdf.QRQuiet)
	l.caption = pdf.Box{X: (cell.W - width) / 2, W: width}
	if n.code > 0 {
		l.caption.W -= n.code + gap
	}
	text, fits := s.captionColumn(n.caption, l.caption.W)
	l.caption.H = max(text.Height(), n.code)
	l.code = pdf.Box{X: l.caption.X + width - n.code, Y: l.caption.H - n.code, W: n.code, H: n.code}
	l.Board = pdf.Box{X: l.caption.X, Y: l.caption.H + gap, W: width, H: n.Height * square}
	if !fits || l.Board.Bottom() > cell.H {
		return l, false
	}
	list := l.fleet(n.fleet, width)
	l.list = pdf.Box{X: l.Board.X, Y: l.Board.Bottom(), W: width, H: list.Height * l.listSquare}
	if l.list.H > 0 {
		l.list.Y += gap
	}
	l.note = s.noteBox(n, l.Board.X, l.list.Bottom(), width)
	spare := cell.H - l.note.Bottom()
	for _, box := range []*pdf.Box{&l.caption, &l.code, &l.Board, &l.list, &l.note} {
		box.Y += spare * 0.3
	}
	return l, spare >= 0 && list.Width*l.listSquare <= width
}

// SideBySide puts the caption, the fleet and the code in a column to the right of the board.
func (s Setter) SideBySide(n Need, cell pdf.Box, square float64) (Layout, bool) {
	l := Layout{Square: square, listSquare: s.listSquare(n.labelled, square*0.9), Beside: true}
	gap := max(square*0.45, pdf.QRQuiet)
	l.Board = pdf.Box{W: n.Width * square, H: n.Height * square}
	column := pdf.Box{X: l.Board.W + gap, W: cell.W - l.Board.W - gap}
	if column.W < max(n.code, 1) {
		return l, false
	}
	text, fits := s.captionColumn(n.caption, column.W)
	list := l.fleet(n.fleet, column.W)
	l.caption = pdf.Box{X: column.X, W: column.W, H: text.Height()}
	l.list = pdf.Box{X: column.X, Y: l.caption.H + gap, W: column.W, H: list.Height * l.listSquare}
	bottom := l.list.Bottom()
	if n.code > 0 {
		l.code = pdf.Box{X: column.X, Y: max(bottom+gap, math.Floor(n.Height)*square-n.code), W: n.code, H: n.code}
		bottom = l.code.Bottom()
	}
	l.note = s.noteBox(n, 0, l.Board.H, l.Board.W)
	return l, fits && max(bottom, l.note.Bottom()) <= cell.H && list.Width*l.listSquare <= column.W
}

// listSquare is the scale of a fleet list: near the board's, and large enough for any digits on it.
func (s Setter) listSquare(labelled bool, square float64) float64 {
	const least, most, labelSize = 11, 30, 0.54
	scale := min(max(square*0.85, least), most)
	if s.Style.Large || labelled {
		scale = max(scale, s.Style.Pen.SmallestText/labelSize)
	}
	return scale
}

// Fleet sets a board's ships on their own, as small as they can be read.
func (s Setter) Fleet(p *puzzle.Puzzle, width float64) typeset.Strip {
	square := s.listSquare(figure.FleetList(p, 0).Has(draw.Label), 0)
	list := figure.FleetList(p, width/square)
	return typeset.Strip{Space: s.Style.Small.Size / 4, Height: list.Height * square, Draw: func(page *pdf.Page, x, y float64) {
		page.Drawing(list, x, y, square, s.Style.Pen)
	}}
}
