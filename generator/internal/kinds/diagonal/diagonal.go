// Package diagonal is sudoku in which both long diagonals hold each digit once too.
package diagonal

import (
	"context"
	"math/rand/v2"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// Kind is diagonal sudoku.
var Kind = &puzzle.Kind{
	Name:       "diagonal",
	Offers:     []puzzle.Offer{{Size: 9, Levels: grid.Levels[:]}},
	Techniques: digits.Techniques,
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal: func(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
		dealt, err := digits.DealDiagonal(ctx, r, level)
		return &Clues{sudoku.Clues{Givens: dealt.Givens.Text(size)}}, puzzle.Solution{Digits: dealt.Solution.Text(size)}, err
	},
}

// Clues is the givens alone, so only its kind tells a diagonal sudoku from a plain one.
type Clues struct{ sudoku.Clues }

func (c *Clues) layout() *digits.Layout { return digits.Diagonals(c.Side()) }

// Shape has the diagonals as its last two units.
func (c *Clues) Shape() puzzle.Shape {
	shape := c.Clues.Shape()
	shape.Units = sudoku.Units(c.layout())
	return shape
}

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	return c.Solver(c.layout()).Count(ctx, s)
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) { return c.Solver(c.layout()).Grade() }

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace { return c.Solver(c.layout()).Traces() }

// Draw marks the diagonals square by square, clear of the middles where digits stand.
func (c *Clues) Draw(canvas *draw.Canvas) {
	const reach = 0.2 // from a corner into its square
	side := float64(c.Side())
	for corner := range c.Side() + 1 {
		from, to := max(float64(corner)-reach, 0), min(float64(corner)+reach, side)
		x, y := canvas.Grid.X, canvas.Grid.Y
		canvas.Add(draw.Line{Role: draw.Diagonal, X1: x + from, Y1: y + from, X2: x + to, Y2: y + to})
		canvas.Add(draw.Line{Role: draw.Diagonal, X1: x + from, Y1: y + side - from, X2: x + to, Y2: y + side - to})
	}
}

// Describe tells a screen reader which squares lie on a diagonal.
func (c *Clues) Describe() puzzle.Description {
	description, units := c.Clues.Describe(), c.Shape().Units
	description.Labels = []puzzle.Label{
		{Key: "diagonal.falling", Squares: units[len(units)-2].Squares},
		{Key: "diagonal.rising", Squares: units[len(units)-1].Squares},
	}
	return description
}
