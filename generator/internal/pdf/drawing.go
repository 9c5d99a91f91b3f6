package pdf

import (
	"math"

	"fleetpress/generator/internal/draw"
)

// Pen sets limits that hold however small a drawing is printed.
type Pen struct {
	ThinnestLine float64
	SmallestText float64
	// Tint, if set, gives the colour to print in place of each grey.
	Tint func(shade float64) Colour
}

func (pen Pen) colour(shade float64) Colour {
	if pen.Tint != nil && shade > 0 {
		return pen.Tint(shade)
	}
	return Grey(shade)
}

// Drawing paints a drawing with its corner at (x, y), at so many
// points to the square. Its digits are always in the built-in font, whose bold and
// regular tell givens from answers.
func (p *Page) Drawing(d draw.Drawing, x, y, square float64, pen Pen) {
	at := func(dx, dy float64) Point { return Point{x + dx*square, y + dy*square} }
	regular, bold := Face{Sans()}, Face{SansBold()}
	for _, s := range d.Shapes {
		var path Path
		switch s := s.(type) {
		case draw.Line:
			from, to := at(s.X1, s.Y1), at(s.X2, s.Y2)
			p.Segment(from.X, from.Y, to.X, to.Y, pen.paint(s.Role, square, SquareEnds))
		case draw.Path:
			add := path.MoveTo
			for _, point := range s.Points {
				to := at(point.X, point.Y)
				add(to.X, to.Y)
				add = path.LineTo
			}
			if s.Closed {
				path.Close()
			}
			p.Path(path, pen.paint(s.Role, square, ButtEnds))
		case draw.Curve:
			point := func(i int) Point { return at(s.Points[i].X, s.Points[i].Y) }
			path.MoveTo(point(0).X, point(0).Y)
			for i := 3; i < len(s.Points); i += 3 {
				path.CurveTo(point(i-2), point(i-1), point(i))
			}
			p.Path(path, pen.paint(s.Role, square, RoundEnds))
		case draw.Rect:
			corner := at(s.X, s.Y)
			for i := range s.Radii {
				s.Radii[i] *= square
			}
			path.Rounded(Box{corner.X, corner.Y, s.W * square, s.H * square}, s.Radii)
			p.Path(path, pen.paint(s.Role, square, SquareEnds))
		case draw.Text:
			style := Style{Face: regular, Size: max(s.Size*square, pen.SmallestText), Colour: pen.colour(s.Role.Ink().Fill)}
			if s.Role.Ink().Bold {
				style.Face = bold
			}
			middle := at(s.X, s.Y)
			p.Label(middle.X, middle.Y, style, s.Text)
		}
	}
}

func (pen Pen) paint(role draw.Role, square float64, ends Ends) Paint {
	ink := role.Ink()
	// When the thinnest lines are widened to the limit, the others must still look heavier.
	least := pen.ThinnestLine * math.Sqrt(ink.Width/draw.Rule.Ink().Width)
	paint := Paint{Fill: pen.colour(ink.Fill), Stroke: pen.colour(ink.Stroke), Width: max(ink.Width*square, least), Ends: ends}
	if ink.Gap > 0 { // dashes no longer than they are wide would read as dots
		scale := max(square, 2*paint.Width/ink.Dash)
		paint.Dash, paint.Gap = ink.Dash*scale, ink.Gap*scale
	}
	return paint
}
