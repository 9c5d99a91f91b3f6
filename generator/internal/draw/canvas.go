package draw

// Edge is the least space round a drawing: it holds the outer half of a frame.
const Edge = 0.04

// Margins is the room for clues on each side of a grid.
type Margins struct{ Left, Top, Right, Bottom float64 }

// Canvas is a drawing in the making, on the squares of one board.
type Canvas struct {
	Drawing
	Columns, Rows int
	// Outlined says that some squares will get a Target, of which clues must keep clear.
	Outlined bool
}

// NewCanvas returns an empty drawing with room for a grid and its margins.
func NewCanvas(columns, rows int, m Margins) *Canvas {
	grid := Box{X: max(m.Left, Edge), Y: max(m.Top, Edge), W: float64(columns), H: float64(rows)}
	frame := Drawing{Grid: grid, Width: grid.X + grid.W + max(m.Right, Edge), Height: grid.Y + grid.H + max(m.Bottom, Edge)}
	return &Canvas{Drawing: frame, Columns: columns, Rows: rows}
}

// Add paints a shape over those before it.
func (c *Canvas) Add(shape Shape) { c.Shapes = append(c.Shapes, shape) }

// Square returns where a square lies.
func (c *Canvas) Square(square int) Box {
	return Box{X: c.Grid.X + float64(square%c.Columns), Y: c.Grid.Y + float64(square/c.Columns), W: 1, H: 1}
}
