package puzzle

import (
	"strconv"

	"fleetpress/generator/internal/draw"
)

// Lengths, in squares.
const (
	margin    = 0.04 // holds the outer half of the frame
	countBand = 0.66
	countSize = 0.52
	digitSize = 0.62
)

// canvas draws on the squares of one board.
type canvas struct {
	draw.Drawing
	puzzle        *Puzzle
	width, height int
}

func newCanvas(p *Puzzle) *canvas {
	c := &canvas{puzzle: p}
	c.width, c.height = p.Size()
	c.Grid = draw.Box{X: margin, Y: margin, W: float64(c.width), H: float64(c.height)}
	beyond := margin
	if _, _, hidden := p.Clues(); hidden < len(p.Rows)+len(p.Cols) {
		beyond = countBand
	}
	c.Width, c.Height = margin+c.Grid.W+beyond, margin+c.Grid.H+beyond
	return c
}

func (c *canvas) add(shape draw.Shape) { c.Shapes = append(c.Shapes, shape) }

func (c *canvas) box(square int) draw.Box {
	return draw.Box{X: margin + float64(square%c.width), Y: margin + float64(square/c.width), W: 1, H: 1}
}

// lines rules the grid: thin lines first, so that the thick ones cover their ends.
func (c *canvas) lines() {
	boxWidth, boxHeight := c.width, c.height
	if c.puzzle.HasDigits() {
		boxWidth, boxHeight = 3, 3
	}
	for _, role := range []draw.Role{draw.Rule, draw.Frame} {
		for row := range c.height + 1 {
			if y := margin + float64(row); (row%boxHeight == 0) == (role == draw.Frame) {
				c.add(draw.Line{Role: role, X1: margin, Y1: y, X2: margin + c.Grid.W, Y2: y})
			}
		}
		for col := range c.width + 1 {
			if x := margin + float64(col); (col%boxWidth == 0) == (role == draw.Frame) {
				c.add(draw.Line{Role: role, X1: x, Y1: margin, X2: x, Y2: margin + c.Grid.H})
			}
		}
	}
}

func (c *canvas) counts() {
	const middle = margin + countBand/2 + 0.03 // a little further from the frame than from the edge
	for row, count := range c.puzzle.Rows {
		c.count(count, c.Grid.W+middle, margin+float64(row)+0.5)
	}
	for col, count := range c.puzzle.Cols {
		c.count(count, margin+float64(col)+0.5, c.Grid.H+middle)
	}
}

func (c *canvas) count(count *int, x, y float64) {
	if count == nil {
		return
	}
	if *count > 9 {
		x -= 0.015 // two figures fill the band
	}
	c.add(draw.Text{Role: draw.Count, X: x, Y: y, Size: countSize, Text: strconv.Itoa(*count)})
}

// digits writes a grid's digits: the givens in one role and the rest in another.
func (c *canvas) digits(digits string) {
	for _, role := range []draw.Role{draw.Given, draw.Answer} {
		for square := range len(digits) {
			if digits[square] != empty && (c.puzzle.Givens[square] != empty) == (role == draw.Given) {
				at := c.box(square).Middle()
				c.add(draw.Text{Role: role, X: at.X, Y: at.Y, Size: digitSize, Text: digits[square : square+1]})
			}
		}
	}
}
