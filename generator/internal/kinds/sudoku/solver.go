package sudoku

import (
	"context"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

// Solver puts the digit engine to work on some givens. A variant with further
// clues gives the Puzzle a Rule, for the techniques, and counts Under its constraints.
type Solver struct {
	digits.Puzzle
	constraints []digits.Constraint
}

// Solver returns a solver for the givens under a layout of their size.
func (c *Clues) Solver(layout *digits.Layout) *Solver {
	return &Solver{Puzzle: digits.Puzzle{Layout: layout, Givens: digits.ParseGrid(c.Givens)}}
}

// Under returns a solver whose count heeds further clues.
func (s *Solver) Under(constraints []digits.Constraint) *Solver {
	return &Solver{s.Puzzle, constraints}
}

// Count is that of puzzle.Clues.
func (s *Solver) Count(ctx context.Context, search puzzle.Search) (puzzle.Tally, error) {
	found, err := digits.Count(ctx, s.Layout, &s.Givens, search.Limit, s.constraints...)
	return puzzle.Tally{Answers: found.N, First: s.solution(found.First), Second: s.solution(found.Second)}, err
}

// Grade is that of puzzle.Clues.
func (s *Solver) Grade() (grid.Grade, puzzle.Solution) {
	grade, reached := s.Puzzle.Grade()
	return grade, s.solution(reached)
}

// Traces is that of puzzle.Clues.
func (s *Solver) Traces() []puzzle.Trace {
	long := func(answer puzzle.Solution) []grid.Step { return s.LongTrace(new(digits.ParseGrid(answer.Digits))) }
	return []puzzle.Trace{{Trace: s.Trace(), Half: puzzle.DigitsHalf, Long: long}}
}

func (s *Solver) solution(g digits.Grid) puzzle.Solution {
	return puzzle.Solution{Digits: g.Text(s.Layout.Side)}
}

// Units returns a layout's units as a board's Shape lists them.
func Units(layout *digits.Layout) []grid.Group {
	return lists.Map(layout.Units, func(unit digits.Unit) grid.Group { return grid.Group{Unit: unit.Name, Squares: unit.Squares.List()} })
}
