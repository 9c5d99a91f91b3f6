// Package figure draws boards: as they are set, solved, and part-way through a step.
package figure

import (
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
)

// Board draws the puzzle as it is set.
func Board(p *puzzle.Puzzle) draw.Drawing {
	c := newCanvas(p)
	c.grid()
	c.shown()
	c.digits(c.shape.Start.Digits)
	return c.Drawing
}

// Solved draws the answer, in the same frame as Board.
func Solved(p *puzzle.Puzzle) draw.Drawing {
	c := newCanvas(p)
	if p.Symbols.Sort() == symbols.Pictures { // which cannot be bold
		for square, given := range c.shape.Start.Digits {
			if given != puzzle.Empty {
				c.Add(draw.Rect{Role: draw.GivenGround, Box: c.Square(square)})
			}
		}
	}
	c.grid()
	c.answer(p)
	return c.Drawing
}

// SolvedSmall is the answer alone, for a size at which sums and counts could not be read.
func SolvedSmall(p *puzzle.Puzzle) draw.Drawing {
	c := newCanvas(p)
	if !c.shape.CornerClues && c.shape.Margins == (draw.Margins{}) {
		return Solved(p)
	}
	c.Canvas, c.shape.CornerClues = draw.NewCanvas(c.Columns, c.Rows, draw.Margins{}), false
	c.rule()
	c.answer(p)
	return c.Drawing
}

func (c *canvas) answer(p *puzzle.Puzzle) {
	c.hulls(c.runs(p.Solution.Ships))
	if p.HasDigits() {
		// Shown squares are left out: on a hull they would crowd its digits.
		c.digits(p.Solution.Digits)
	} else {
		c.shown()
	}
}

// Sheet draws the board with its fleet list beneath.
func Sheet(p *puzzle.Puzzle) draw.Drawing { return WithFleetList(Board(p), p) }

// Spare draws an empty grid with its fleet, into which a board like this one can be copied.
func Spare(p *puzzle.Puzzle) draw.Drawing {
	c := newCanvas(p)
	c.shape.Units = slices.DeleteFunc(slices.Clone(c.shape.Units), func(unit grid.Group) bool { return unit.Kind == grid.Region })
	c.grid()
	sheet := WithFleetList(c.Drawing, p)
	sheet.Shapes = slices.DeleteFunc(sheet.Shapes, func(shape draw.Shape) bool {
		return !slices.Contains([]draw.Role{draw.Rule, draw.Frame, draw.Diagonal, draw.FleetShip}, draw.RoleOf(shape))
	})
	return sheet
}

// WithFleetList puts the ships to find, if there are any, under a drawing of the board.
func WithFleetList(sheet draw.Drawing, p *puzzle.Puzzle) draw.Drawing {
	const gap = 0.3
	if list := FleetList(p, sheet.Width); len(list.Shapes) > 0 {
		centred := sheet.Grid.Middle().X - list.Width/2
		sheet.Place(list, max(0, centred), sheet.Height+gap)
	}
	return sheet
}
