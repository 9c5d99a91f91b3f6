package figure

import (
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
)

// Lengths, in squares.
const (
	// Beneath a clue in the corner a digit is smaller and lower, as the play page writes it.
	lowDigitSize, lowDigitDrop = 0.56, 0.07
)

// canvas draws what all kinds share: the grid, and the marks in its squares.
type canvas struct {
	*draw.Canvas
	clues   puzzle.Clues
	shape   puzzle.Shape
	symbols symbols.Set
}

func newCanvas(p *puzzle.Puzzle) *canvas {
	shape := p.Clues.Shape()
	return &canvas{Canvas: draw.NewCanvas(shape.Width, shape.Height, shape.Margins), clues: p.Clues, shape: shape, symbols: p.Symbols}
}

// grid rules the grid, and lets the kind add its clues.
func (c *canvas) grid() {
	c.rule()
	c.clues.Draw(c.Canvas)
}

// rule draws the thin lines first, so that the thick ones cover their ends.
func (c *canvas) rule() {
	area := make([]uint8, c.Columns*c.Rows)
	for _, unit := range c.shape.Units {
		for _, square := range unit.Squares {
			if unit.Kind == grid.Box || unit.Kind == grid.Region {
				area[square] = unit.Index
			}
		}
	}
	x, y := c.Grid.X, c.Grid.Y
	for _, role := range []draw.Role{draw.Rule, draw.Frame} {
		for row := range c.Rows + 1 {
			thick := func(col int) bool { return row%c.Rows == 0 || area[(row-1)*c.Columns+col] != area[row*c.Columns+col] }
			stretches(c.Columns, thick, role == draw.Frame, func(from, to float64) {
				c.Add(draw.Line{Role: role, X1: x + from, Y1: y + float64(row), X2: x + to, Y2: y + float64(row)})
			})
		}
		for col := range c.Columns + 1 {
			thick := func(row int) bool { return col%c.Columns == 0 || area[row*c.Columns+col-1] != area[row*c.Columns+col] }
			stretches(c.Rows, thick, role == draw.Frame, func(from, to float64) {
				c.Add(draw.Line{Role: role, X1: x + float64(col), Y1: y + from, X2: x + float64(col), Y2: y + to})
			})
		}
	}
}

// stretches finds each unbroken part of a grid line that is thick, or that is thin.
func stretches(length int, isThick func(along int) bool, thick bool, found func(from, to float64)) {
	for from := 0; from < length; from++ {
		to := from
		for to < length && isThick(to) == thick {
			to++
		}
		if to > from {
			found(float64(from), float64(to))
		}
		from = to
	}
}

// digits writes a grid's digits: the givens in one role and the rest in another.
func (c *canvas) digits(digits string) {
	size, drop := symbols.DigitSize, 0.0
	if c.shape.CornerClues {
		size, drop = lowDigitSize, lowDigitDrop
	}
	for _, role := range []draw.Role{draw.Given, draw.Answer} {
		for square := range len(digits) {
			if digits[square] != puzzle.Empty && (c.shape.Start.Digits[square] != puzzle.Empty) == (role == draw.Given) {
				at := c.Square(square).Middle()
				c.Add(c.symbols.Draw(int(digits[square]-'0'), role, draw.Point{X: at.X, Y: at.Y + drop}, size))
			}
		}
	}
}
