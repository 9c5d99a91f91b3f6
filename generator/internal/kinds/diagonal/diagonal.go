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
	SetsApart:  func(r *grid.Reason) bool { return len(r.Units) > 0 && r.Units[0].Kind == grid.Diagonal },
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

// Draw rules the diagonals. They break off round each given, which would otherwise look crossed out.
func (c *Clues) Draw(canvas *draw.Canvas) {
	const offFrame, stub = 0.05, 0.16
	side, b := c.Side(), canvas.Grid
	for _, rising := range []bool{false, true} {
		line := func(from, to float64) {
			top, bottom := b.Y+from, b.Y+to
			if rising {
				top, bottom = b.Bottom()-from, b.Bottom()-to
			}
			canvas.Add(draw.Line{Role: draw.Diagonal, X1: b.X + from, Y1: top, X2: b.X + to, Y2: bottom})
		}
		from := offFrame
		for column := range side {
			row := column
			if rising {
				row = side - 1 - column
			}
			if c.Givens[row*side+column] != puzzle.Empty {
				line(from, float64(column)+stub)
				from = float64(column+1) - stub
			}
		}
		line(from, b.W-offFrame)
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
