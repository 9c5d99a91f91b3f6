package draw

import "fleetpress/generator/internal/lists"

// Place adds another drawing's shapes with its corner at (x, y), and widens the
// frame to hold them.
func (d *Drawing) Place(other Drawing, x, y float64) {
	for _, shape := range other.Shapes {
		d.Shapes = append(d.Shapes, shape.moved(x, y))
	}
	d.Width = max(d.Width, x+other.Width)
	d.Height = max(d.Height, y+other.Height)
}

func (s Line) moved(dx, dy float64) Shape {
	return Line{Role: s.Role, X1: s.X1 + dx, Y1: s.Y1 + dy, X2: s.X2 + dx, Y2: s.Y2 + dy}
}

func (s Path) moved(dx, dy float64) Shape {
	s.Points = movedPoints(s.Points, dx, dy)
	return s
}

func (s Curve) moved(dx, dy float64) Shape {
	s.Points = movedPoints(s.Points, dx, dy)
	return s
}

func movedPoints(from []Point, dx, dy float64) []Point {
	return lists.Map(from, func(p Point) Point { return Point{p.X + dx, p.Y + dy} })
}

func (s Rect) moved(dx, dy float64) Shape {
	s.X, s.Y = s.X+dx, s.Y+dy
	return s
}

func (s Text) moved(dx, dy float64) Shape {
	s.X, s.Y = s.X+dx, s.Y+dy
	return s
}
