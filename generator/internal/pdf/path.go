package pdf

import "fleetpress/generator/internal/draw"

// Paint is how a shape is filled and outlined.
type Paint struct {
	Fill, Stroke Colour
	Width        float64 // of the stroke
	Dash, Gap    float64 // a solid stroke has no Gap
	Ends         draw.Ends
}

// The shapes of a stroke's ends.
const (
	ButtEnds   = draw.ButtEnds
	RoundEnds  = draw.RoundEnds
	SquareEnds = draw.SquareEnds
)

// Point is a place on a page.
type Point struct{ X, Y float64 }

// Path is an outline. Where its loops overlap, they leave a hole.
type Path struct {
	operators []byte // as in a PDF
	points    []Point
}

func (p *Path) add(operator byte, points ...Point) {
	p.operators, p.points = append(p.operators, operator), append(p.points, points...)
}

// MoveTo starts a new part of the path.
func (p *Path) MoveTo(x, y float64) { p.add('m', Point{x, y}) }

// LineTo adds a straight piece.
func (p *Path) LineTo(x, y float64) { p.add('l', Point{x, y}) }

// CurveTo adds a cubic Bézier piece.
func (p *Path) CurveTo(first, second, end Point) { p.add('c', first, second, end) }

// Bend adds a quadratic Bézier piece. The path must have reached start.
func (p *Path) Bend(start, control, end Point) {
	pulled := func(from Point) Point { return Point{(from.X + 2*control.X) / 3, (from.Y + 2*control.Y) / 3} }
	p.CurveTo(pulled(start), pulled(end), end)
}

// Close joins the present part to its start.
func (p *Path) Close() { p.add('h') }

// Segment adds a straight line of its own.
func (p *Path) Segment(x1, y1, x2, y2 float64) {
	p.MoveTo(x1, y1)
	p.LineTo(x2, y2)
}

// Polygon adds a loop through the points.
func (p *Path) Polygon(points ...Point) {
	p.MoveTo(points[0].X, points[0].Y)
	for _, point := range points[1:] {
		p.LineTo(point.X, point.Y)
	}
	p.Close()
}

// Rect adds a rectangle.
func (p *Path) Rect(b Box) {
	p.Polygon(Point{b.X, b.Y}, Point{b.Right(), b.Y}, Point{b.Right(), b.Bottom()}, Point{b.X, b.Bottom()})
}

// Rounded adds a rectangle whose corners have the radii, clockwise from the top left.
func (p *Path) Rounded(b Box, radii [4]float64) {
	t := tracer{path: *p, square: 1}
	draw.Rect{Box: draw.Box(b), Radii: radii}.Trace(&t)
	*p = t.path
}

type shape struct {
	path  Path
	paint Paint
	rule  string // "*" if loops that overlap leave a hole
}

// Path paints an outline.
func (p *Page) Path(path Path, paint Paint) {
	p.addShape(shape{path, paint, "*"})
}

func (p *Page) addShape(s shape) {
	if len(s.path.points) > 0 && (s.paint.Fill.paints || s.paint.Stroke.paints) {
		p.add(s)
	}
}

// Segment paints a straight line.
func (p *Page) Segment(x1, y1, x2, y2 float64, paint Paint) {
	var path Path
	path.Segment(x1, y1, x2, y2)
	p.Path(path, paint)
}

// Rect paints a rectangle whose corners are rounded to a radius, which may be 0.
func (p *Page) Rect(b Box, radius float64, paint Paint) {
	var path Path
	path.Rounded(b, [4]float64{radius, radius, radius, radius})
	p.Path(path, paint)
}

// Circle paints a circle round (x, y).
func (p *Page) Circle(x, y, radius float64, paint Paint) {
	p.Rect(Box{x - radius, y - radius, 2 * radius, 2 * radius}, radius, paint)
}
