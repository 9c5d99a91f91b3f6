package theme

import (
	"math"
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/pdf"
)

// shownBoard is a board that a cover shows, on a square card.
type shownBoard struct {
	drawing draw.Drawing
	card    pdf.Box
}

// cardMargin is the paper round a board, on both sides together, in squares.
const cardMargin = 0.8

// The smallest corner of a board that still tells its kind, in squares. Cages tell it sooner than digits do.
const leastSquares, leastCagedSquares = 4.5, 3

// leastCard is the side of the smallest card on which a board's kind can be told.
func leastCard(s *typeset.Styles, d draw.Drawing) float64 {
	return max((leastSquares+cardMargin)*s.LeastToRead(), (leastCagedSquares+cardMargin)*leastSquare(s, d))
}

// shownBoards arranges a board of each kind in the middle of a room: of as many kinds as
// can be told apart there, which may be none.
func (c *Cover) shownBoards(s *typeset.Styles, room pdf.Box) []shownBoard {
	gap := min(room.W, room.H) * 0.06
	for count := len(c.Boards); count > 0; count-- {
		across, size := 0, 0.0
		for tried := 1; tried <= count; tried++ {
			cell := typeset.Tiling{Across: tried, Down: (count + tried - 1) / tried, Gap: gap}.Cell(room, 0)
			if min(cell.W, cell.H) > size {
				across, size = tried, min(cell.W, cell.H)
			}
		}
		if slices.ContainsFunc(c.Boards[:count], func(d draw.Drawing) bool { return size < leastCard(s, d) }) {
			continue
		}
		centred := func(place, of int, length float64) float64 {
			return (length-float64(of)*(size+gap)+gap)/2 + float64(place)*(size+gap)
		}
		shown := make([]shownBoard, count)
		for i := range shown {
			row, inRow := i/across, min(across, count-i/across*across)
			x, y := centred(i%across, inRow, room.W), centred(row, (count+across-1)/across, room.H)
			shown[i] = shownBoard{c.Boards[i], pdf.Box{X: room.X + x, Y: room.Y + y, W: size, H: size}}
		}
		return shown
	}
	return nil
}

// leastEnlarged is the least share of the smallest text at which a figure, such as a cage's
// sum, is drawn. The pen enlarges it the rest of the way, and more than that would fill its square.
const leastEnlarged = 0.7

// leastSquare is the smallest square in which the board's figures show.
// A board of ships alone is shown whole at any size, since its corner may be all water.
func leastSquare(s *typeset.Styles, d draw.Drawing) float64 {
	if d.Has(draw.AnswerShip) && !d.Has(draw.Answer) {
		return 0
	}
	least := s.LeastToRead()
	for _, shape := range d.Shapes {
		if text, is := shape.(draw.Text); is {
			least = max(least, leastEnlarged*s.Pen.SmallestText/text.Size)
		}
	}
	return least
}

// draw paints the board, but not its card, in shades of a colour. If the whole board
// would be too small to read, it paints the top left corner.
func (b shownBoard) draw(p *pdf.Page, s *typeset.Styles, ink, tint colour.RGB) {
	pen := s.Pen
	pen.Tint = func(shade float64) pdf.Colour {
		if shade == 1 {
			return rgb(ink)
		}
		return rgb(colour.White.Mix(tint, shade))
	}
	fitted := func(d draw.Drawing) float64 { return b.card.W / (max(d.Width, d.Height) + cardMargin) }
	if fitted(b.drawing) < leastSquare(s, b.drawing) {
		b.drawCorner(p, pen, leastSquare(s, b.drawing))
		return
	}
	d := legible(b.drawing, pen, fitted(b.drawing), math.Inf(1)).Cropped()
	square := fitted(d)
	p.Drawing(d, b.card.X+(b.card.W-d.Width*square)/2, b.card.Y+(b.card.H-d.Height*square)/2, square, pen)
}

func (b shownBoard) drawCorner(p *pdf.Page, pen pdf.Pen, leastSquare float64) {
	const mostSquares, margin = 6, cardMargin * 0.6
	grid := b.drawing.Grid
	squares := min(math.Floor(b.card.W/leastSquare-margin-grid.X), mostSquares, grid.W)
	square := b.card.W / (grid.X + squares + margin)
	x, y := b.card.X+square*margin/2, b.card.Y+square*margin/2
	// The lines run on a little past the last square, so that a corner is not taken for a smaller board.
	reach := squares + margin/2
	shown := pdf.Box{X: x, Y: y, W: (grid.X + reach) * square, H: (grid.Y + reach) * square}
	p.Within(shown).Drawing(legible(b.drawing, pen, square, grid.X+squares), x, y, square, pen)
}

// legible leaves out the text that is too small at a size of square, or lies beyond so many squares.
func legible(d draw.Drawing, pen pdf.Pen, square, reach float64) draw.Drawing {
	d.Shapes = slices.DeleteFunc(slices.Clone(d.Shapes), func(shape draw.Shape) bool {
		text, is := shape.(draw.Text)
		return is && (text.Size*square < leastEnlarged*pen.SmallestText || max(text.X, text.Y) > reach)
	})
	return d
}
