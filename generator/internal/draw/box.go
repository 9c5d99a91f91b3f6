package draw

// Point is a place in a drawing or on a page.
type Point struct{ X, Y float64 }

// Box is a rectangle by its top left corner and its size.
type Box struct{ X, Y, W, H float64 }

// Right is the box's right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom is the box's bottom edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Middle is the box's centre.
func (b Box) Middle() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Inset returns the box with every edge moved inwards.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Below returns the part of the box that lies below y.
func (b Box) Below(y float64) Box { return Box{b.X, y, b.W, b.Bottom() - y} }

// Meets reports whether two boxes overlap.
func (b Box) Meets(other Box) bool {
	return b.X < other.Right() && other.X < b.Right() && b.Y < other.Bottom() && other.Y < b.Bottom()
}
