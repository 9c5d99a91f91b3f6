package pdf

import "fleetpress/generator/internal/draw"

// Paint is how a shape is filled and outlined.
type Paint struct {
	Fill, Stroke Colour
	Width        float64 // of the stroke
	Dash, Gap    float64 // a solid stroke has no Gap
	Ends         draw.Ends
}

// Path is an outline, and the draw.Pen that makes one. Where its loops overlap, they leave a hole.
type Path struct {
	operators []byte // as in a PDF
	points    []Point
}

func (p *Path) add(operator byte, points ...Point) {
	p.operators, p.points = append(p.operators, operator), append(p.points, points...)
}

// MoveTo starts a new part of the path.
func (p *Path) MoveTo(to Point) { p.add('m', to) }

// LineTo adds a straight piece.
func (p *Path) LineTo(to Point) { p.add('l', to) }

// CurveTo adds a cubic Bézier piece.
func (p *Path) CurveTo(first, second, end Point) { p.add('c', first, second, end) }

// Close joins the present part to its start.
func (p *Path) Close() { p.add('h') }

// Segment adds a straight line of its own.
func (p *Path) Segment(x1, y1, x2, y2 float64) {
	p.MoveTo(Point{X: x1, Y: y1})
	p.LineTo(Point{X: x2, Y: y2})
}

// Polygon adds a loop through the points.
func (p *Path) Polygon(points ...Point) { draw.Path{Points: points, Closed: true}.Trace(p) }

// Rect adds a rectangle.
func (p *Path) Rect(b Box) { draw.Rect{Box: b}.Trace(p) }

func (p *Path) trace(pen draw.Pen) {
	points := p.points
	for _, operator := range p.operators {
		switch operator {
		case 'm':
			pen.MoveTo(points[0])
			points = points[1:]
		case 'l':
			pen.LineTo(points[0])
			points = points[1:]
		case 'c':
			pen.CurveTo(points[0], points[1], points[2])
			points = points[3:]
		default:
			pen.Close()
		}
	}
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
	draw.Rect{Box: b, Radii: [4]float64{radius, radius, radius, radius}}.Trace(&path)
	p.Path(path, paint)
}

// Circle paints a circle round (x, y).
func (p *Page) Circle(x, y, radius float64, paint Paint) {
	p.Rect(Box{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}, radius, paint)
}
