package theme

import (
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

// shownBoards arranges a board of each kind in the middle of a room: of as many kinds as
// can be read there, which may be none.
func (c *Cover) shownBoards(s *typeset.Styles, room pdf.Box) []shownBoard {
	gap := min(room.W, room.H) * 0.05
	for count := len(c.Boards); count > 0; count-- {
		across, size, squares := 0, 0.0, 0.0
		for tried := 1; tried <= count; tried++ {
			cell := typeset.Tiling{Across: tried, Down: (count + tried - 1) / tried, Gap: gap}.Cell(room, 0)
			if min(cell.W, cell.H) > size {
				across, size = tried, min(cell.W, cell.H)
			}
		}
		for _, d := range c.Boards[:count] {
			squares = max(squares, d.Width+cardMargin, d.Height+cardMargin)
		}
		if size/squares < s.LeastToRead() {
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

// draw paints the board, but not its card, in shades of a colour.
func (b shownBoard) draw(p *pdf.Page, s *typeset.Styles, ink, tint colour.RGB) {
	d, pen := b.drawing, s.Pen
	square := b.card.W / (max(d.Width, d.Height) + cardMargin)
	// The pen would enlarge small figures, such as a cage's sum, until they filled their squares.
	d.Shapes = slices.DeleteFunc(slices.Clone(d.Shapes), func(shape draw.Shape) bool {
		text, is := shape.(draw.Text)
		return is && text.Size*square < 0.7*pen.SmallestText
	})
	pen.Tint = func(shade float64) pdf.Colour {
		if shade == 1 {
			return rgb(ink)
		}
		return rgb(colour.White.Mix(tint, shade))
	}
	p.Drawing(d, b.card.X+(b.card.W-d.Width*square)/2, b.card.Y+(b.card.H-d.Height*square)/2, square, pen)
}
