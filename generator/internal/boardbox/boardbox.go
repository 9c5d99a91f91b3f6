// Package boardbox sets a board in a rectangle, with its caption, its fleet and its code.
// A book's pages, worksheets, panels and exported pictures share it.
//
// Boards that should look alike are measured together, which gives a Need. A Layout meets
// that need in one size of cell, and any of the boards can then be drawn in it. Lengths are in points.
package boardbox

import (
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// Sides of a square.
const (
	LeastForDigits = 6 * pdf.MM
	LeastForMarks  = 5 * pdf.MM // shading a ship takes less room than writing a digit
	LeastForLarge  = 10 * pdf.MM
	LargestSquare  = 22 * pdf.MM
)

// Setter sets boards in the type and with the pen of one PDF.
type Setter struct {
	Style *typeset.Styles
	// Compact saves a line where it can, by putting the level after the name.
	Compact bool
}

// Board is a board with what is printed beside it.
type Board struct {
	*catalog.Board
	Caption Caption
	Code    *pdf.QR // nil for none
}

// Need is the most that any of some boards asks for. A layout for it gives them all the
// same size and place.
type Need struct {
	Width, Height float64 // of the drawing, in squares
	Least         float64 // the smallest square that can be written in
	Most          float64 // the largest square that is wanted

	fleet    *puzzle.Puzzle // the board with the longest list of ships
	labelled bool           // those ships bear digits
	caption  Caption
	code     float64 // the side of the QR code
}

// Measure finds what some boards need.
func (s Setter) Measure(boards ...Board) Need {
	n := Need{Least: LeastForMarks, Most: LargestSquare, fleet: boards[0].Puzzle}
	if s.Style.Large {
		n.Least = LeastForLarge
	}
	longestList := 0
	for _, b := range boards {
		drawing := figure.Board(b.Puzzle)
		n.Width, n.Height = max(n.Width, drawing.Width), max(n.Height, drawing.Height)
		if b.HasDigits() {
			n.Least = max(n.Least, LeastForDigits, LeastForSmallText(drawing, s.Style.Pen.SmallestText))
		}
		if list := figure.FleetList(b.Puzzle, 0); len(list.Shapes) > longestList {
			n.fleet, n.labelled, longestList = b.Puzzle, list.Has(draw.Label), len(list.Shapes)
		}
		if b.Code != nil {
			n.code = max(n.code, b.Code.Side())
		}
		n.caption.widen(s.Style, b.Caption)
	}
	return n
}

// LeastForSmallText is the square at which a drawing's smallest text, such as the sums of
// cages, reaches a size. Text that has a square to itself counts for nothing, as the pen enlarges it.
func LeastForSmallText(d draw.Drawing, size float64) (least float64) {
	const sharesItsSquare = 0.4
	for _, shape := range d.Shapes {
		if text, ok := shape.(draw.Text); ok && text.Size < sharesItsSquare {
			least = max(least, size/text.Size)
		}
	}
	return least
}

// Draw prints a board in a cell of the size that the layout was made for.
func (s Setter) Draw(p *pdf.Page, cell pdf.Box, l Layout, b Board) {
	s.noteLines(b.Caption.Note, l.note.W).Draw(p, cell.X+l.note.X, cell.Y+l.note.Y)
	text, _ := s.captionColumn(b.Caption, l.caption.W)
	top := l.caption.Bottom() - text.Height()
	if l.Beside {
		top = l.caption.Y
	}
	text.Draw(p, cell.X+l.caption.X, cell.Y+top)

	board := figure.Board(b.Puzzle)
	square := min(l.Board.W/board.Width, l.Board.H/board.Height)
	p.Drawing(board, cell.X+l.Board.X, cell.Y+l.Board.Y, square, s.Style.Pen)

	if b.HasFleet() {
		list := l.fleet(b.Puzzle, l.list.W)
		// A publisher's own puzzles may each have another fleet, which can wrap worse than the one measured.
		scale := min(l.listSquare, l.list.W/list.Width, l.list.H/list.Height)
		x := l.list.X
		if !l.Beside {
			x += max(0, (board.Grid.W*square-list.Width*scale)/2)
		}
		p.Drawing(list, cell.X+x, cell.Y+l.list.Y, scale, s.Style.Pen)
	}
	if b.Code != nil {
		x, y := l.code.X, l.code.Bottom()-b.Code.Side()
		if !l.Beside {
			x = l.code.Right() - b.Code.Side()
		}
		p.QR(cell.X+x, cell.Y+y, b.Code)
	}
}
