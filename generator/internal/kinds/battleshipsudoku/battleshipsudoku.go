// Package battleshipsudoku is a sudoku and a fleet that share a grid and nothing else.
package battleshipsudoku

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/battleships"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

// Kind is Battleship Sudoku.
var Kind = &puzzle.Kind{
	Name:       "battleship-sudoku",
	Offers:     []puzzle.Offer{{Size: 9, Levels: grid.Levels[:]}, {Size: 6, Levels: []grid.Level{grid.Easy, grid.Medium}}},
	Techniques: slices.Concat(sudoku.Kind.Techniques, battleships.Kind.Techniques),
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal:       deal,
}

// The halves. Their names let Clues embed both.
type (
	// Digits is the sudoku's clues.
	Digits = sudoku.Clues
	// Ships is the fleet's clues.
	Ships = battleships.Clues
)

// Clues is those of both halves.
type Clues struct {
	Digits
	Ships
}

func deal(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
	digits, solution, err := sudoku.Deal(ctx, r, size, level)
	if err != nil {
		return nil, solution, err
	}
	given := lists.Map([]byte(digits.Givens), func(letter byte) bool { return letter != puzzle.Empty })
	dealt, ships, err := fleet.Deal(ctx, r, fleet.Request{Width: size, Height: size, Fleet: fleet.Usual(size), Level: level, Barred: given})
	solution.Ships = ships
	return &Clues{Digits: *digits, Ships: battleships.FromEngine(dealt)}, solution, err
}

// Check wants the halves to be of one size.
func (c *Clues) Check() error {
	if err := c.Digits.Check(); err != nil {
		return err
	}
	if side := c.Digits.Shape().Width; len(c.Rows) != side || len(c.Cols) != side {
		return fmt.Errorf("`rows` and `cols` make the board %d by %d: a grid of digits needs %d counts in each, with null for a hidden one",
			len(c.Rows), len(c.Cols), side)
	}
	return c.Ships.Check()
}

// Shape is the fleet's, with the sudoku's digits and units.
func (c *Clues) Shape() puzzle.Shape {
	shape, digits := c.Ships.Shape(), c.Digits.Shape()
	shape.Digits, shape.Units, shape.Start.Digits = digits.Digits, digits.Units, c.Givens
	return shape
}

// AppendKey implements puzzle.Clues.
func (c *Clues) AppendKey(text []byte) []byte { return c.Ships.AppendKey(append(text, c.Givens...)) }

// Count multiplies, since any grid goes with any fleet.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	digits, err := c.Digits.Count(ctx, s)
	if err != nil || digits.Answers == 0 {
		return puzzle.Tally{}, err
	}
	ships, err := c.Ships.Count(ctx, puzzle.Search{Limit: (s.Limit + digits.Answers - 1) / digits.Answers})
	if err != nil || ships.Answers == 0 {
		return puzzle.Tally{}, err
	}
	both := puzzle.Tally{Answers: min(s.Limit, digits.Answers*ships.Answers), First: join(digits.First, ships.First), Second: join(digits.First, ships.Second)}
	if digits.Answers > 1 {
		both.Second = join(digits.Second, ships.First)
	}
	return both, nil
}

func join(digits, ships puzzle.Solution) puzzle.Solution {
	return puzzle.Solution{Digits: digits.Digits, Ships: ships.Ships}
}

// Grade is that of the harder half.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) {
	digits, filledIn := c.Digits.Grade()
	ships, found := c.Ships.Grade()
	return grid.Grade{Level: max(digits.Level, ships.Level), Techniques: slices.Concat(digits.Techniques, ships.Techniques)}, join(filledIn, found)
}

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace { return append(c.Digits.Traces(), c.Ships.Traces()...) }

// Draw implements puzzle.Clues.
func (c *Clues) Draw(canvas *draw.Canvas) { c.Ships.Draw(canvas) }

// Describe implements puzzle.Clues.
func (c *Clues) Describe() puzzle.Description {
	description := c.Ships.Describe()
	description.Amounts = append(c.Digits.Describe().Amounts, description.Amounts...)
	return description
}
