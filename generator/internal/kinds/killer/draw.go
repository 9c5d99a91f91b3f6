package killer

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/draw"
)

// Lengths, in squares.
const (
	inset       = 0.1            // of an outline from the grid's lines
	sumSize     = 0.3            // books make squares large enough for it to be read
	figureWidth = 0.66 * sumSize // in the widest faces that a browser may use
	sumLeft     = 0.07
	sumMiddle   = 0.175
	sumBottom   = sumMiddle + sumSize*draw.CapHeight/2
	clearance   = 0.04 // between a sum and its outline
)

// Draw outlines each cage, and writes its sum in a break at its top left corner.
func (c *Clues) Draw(canvas *draw.Canvas) {
	sums, shift := make([]draw.Shape, len(c.Cages)), 0.0
	if canvas.Outlined {
		shift = clearance
	}
	for i, cage := range c.Cages {
		text, corner := strconv.Itoa(cage.Sum), canvas.Square(cage.Squares[0])
		at := draw.Point{X: corner.X + shift, Y: corner.Y + shift}
		width := figureWidth * float64(len(text))
		sums[i] = draw.Text{Role: draw.CageSum, X: at.X + sumLeft + width/2, Y: at.Y + sumMiddle, Size: sumSize, Text: text}

		loops := outlines(cage.Squares, canvas)
		start := draw.Point{X: at.X + sumLeft + width + clearance, Y: corner.Y + inset}
		end := draw.Point{X: corner.X + inset, Y: at.Y + sumBottom + clearance}
		outer := loops[0]
		outer[len(outer)-1] = end
		canvas.Add(draw.Path{Role: draw.Cage, Points: slices.Insert(outer, 0, start)})
		for _, hole := range loops[1:] {
			canvas.Add(draw.Path{Role: draw.Cage, Points: hole, Closed: true})
		}
	}
	canvas.Shapes = append(canvas.Shapes, sums...)
}

// step is a square's place, or a move from one square to the next.
type step struct{ x, y int }

func (s step) plus(t step) step { return step{s.x + t.x, s.y + t.y} }
func (s step) left() step       { return step{s.y, -s.x} }
func (s step) right() step      { return step{-s.y, s.x} }

// outlines walks round some squares with the outside on its left, and returns the corners of each
// round. The first is the outer one, which ends at the top left corner; any others go round holes.
func outlines(squares []int, canvas *draw.Canvas) (loops [][]draw.Point) {
	east := step{1, 0}
	inside := func(at step) bool {
		return at.x >= 0 && at.x < canvas.Columns && slices.Contains(squares, at.y*canvas.Columns+at.x)
	}
	// corner lies beside a square's left edge, so far ahead of its middle.
	corner := func(at, heading step, ahead float64) draw.Point {
		return draw.Point{
			X: canvas.Grid.X + float64(at.x) + 0.5 + float64(heading.left().x)*(0.5-inset) + float64(heading.x)*ahead,
			Y: canvas.Grid.Y + float64(at.y) + 0.5 + float64(heading.left().y)*(0.5-inset) + float64(heading.y)*ahead,
		}
	}
	var topWalked []step
	for _, square := range squares {
		at, heading := step{square % canvas.Columns, square / canvas.Columns}, east
		if inside(at.plus(east.left())) {
			continue
		}
		var loop []draw.Point
		for heading != east || !slices.Contains(topWalked, at) {
			if heading == east {
				topWalked = append(topWalked, at)
			}
			switch ahead := at.plus(heading); {
			case !inside(ahead):
				loop, heading = append(loop, corner(at, heading, 0.5-inset)), heading.right()
			case inside(ahead.plus(heading.left())):
				loop = append(loop, corner(at, heading, 0.5+inset))
				at, heading = ahead.plus(heading.left()), heading.left()
			default:
				at = ahead
			}
		}
		if loop != nil {
			loops = append(loops, loop)
		}
	}
	return loops
}
