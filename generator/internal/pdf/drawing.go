package pdf

import (
	"math"

	"fleetpress/generator/internal/draw"
)

// Pen sets limits that hold however small a drawing is printed.
type Pen struct {
	ThinnestLine float64
	SmallestText float64
	// Grey prints pictures in black ink alone.
	Grey bool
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
	regular, bold := Face{Sans()}, Face{SansBold()}
	for run := range draw.Runs(d.Shapes) {
		ink := run[0].Ink()
		var path Path
		for _, shape := range run {
			if img, isImage := shape.(draw.Image); isImage {
				p.bitmap(Box{X: x + img.X*square, Y: y + img.Y*square, W: img.W * square, H: img.H * square}, img.Bitmap, pen.Grey)
				continue
			}
			label, isText := shape.(draw.Text)
			if !isText {
				shape.Trace(&path)
				continue
			}
			style := Style{Face: regular, Size: max(label.Size*square, pen.SmallestText), Colour: pen.colour(ink.Fill)}
			if ink.Bold {
				style.Face = bold
			}
			p.Label(x+label.X*square, y+label.Y*square, style, label.Text)
		}
		for i, at := range path.points {
			path.points[i] = Point{X: x + at.X*square, Y: y + at.Y*square}
		}
		p.addShape(shape{path: path, paint: pen.paint(ink, square, draw.EndsOf(run[0]))})
	}
}

func (pen Pen) paint(ink draw.Ink, square float64, ends draw.Ends) Paint {
	// When the thinnest lines are widened to the limit, the others must still look heavier.
	least := pen.ThinnestLine * math.Sqrt(ink.Width/draw.Rule.Ink().Width)
	paint := Paint{Fill: pen.colour(ink.Fill), Stroke: pen.colour(ink.Stroke), Width: max(ink.Width*square, least), Ends: ends}
	if ink.Gap > 0 { // dashes no longer than they are wide would read as dots
		scale := max(square, 2*paint.Width/ink.Dash)
		paint.Dash, paint.Gap = ink.Dash*scale, ink.Gap*scale
	}
	return paint
}

// Single is a PDF whose one page is a drawing on white, so many points wide.
func Single(d draw.Drawing, title string, width float64) ([]byte, error) {
	square := width / d.Width
	page := NewPage(width, d.Height*square)
	page.Rect(page.Box(), 0, Paint{Fill: Grey(0)})
	page.Drawing(d, 0, 0, square, Pen{ThinnestLine: 0.25}) // which a press can still print
	return (&Document{Pages: []*Page{page}, Title: title}).Bytes()
}
