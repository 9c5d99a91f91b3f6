package puzzle

import (
	"context"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/grid"
)

// sudokuKind is the digits alone.
type sudokuKind struct{ nineByNine }

func (sudokuKind) Name() string         { return "sudoku" }
func (sudokuKind) uses() fields         { return fields{givens: true} }
func (sudokuKind) check(*Puzzle) error  { return nil }
func (sudokuKind) fixed(*Puzzle) string { return "" }

func (sudokuKind) deal(ctx context.Context, r *rand.Rand, level grid.Level, _ int) (*Puzzle, error) {
	givens, solution, err := classic.Deal(ctx, r, level)
	if err != nil {
		return nil, err
	}
	return &Puzzle{Givens: digitsText(&givens), Solution: Solution{Digits: digitsText(&solution)}}, nil
}

func (sudokuKind) count(_ context.Context, p *Puzzle, s search) (tally, error) {
	givens := digitsOf(p.Givens)
	if s.countOnly {
		n, err := classic.CountOnly(&givens, s.limit)
		return tally{n: n}, err
	}
	n, first, second, err := classic.Count(&givens, s.limit)
	found := tally{n: n}
	if n > 0 {
		found.first.Digits = digitsText(&first)
	}
	if n > 1 {
		found.second.Digits = digitsText(&second)
	}
	return found, err
}

func (sudokuKind) grade(p *Puzzle) (grid.Grade, Solution) {
	givens := digitsOf(p.Givens)
	grade, reached := classic.Grade(&givens)
	return grade, Solution{Digits: digitsText(&reached)}
}

func (sudokuKind) traces(p *Puzzle) []trace {
	givens := digitsOf(p.Givens)
	return []trace{{Trace: classic.Trace(&givens), half: digitsHalf}}
}
