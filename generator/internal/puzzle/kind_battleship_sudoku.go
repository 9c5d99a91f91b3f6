package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/grid"
)

// battleshipSudoku is a sudoku and a fleet that share a grid and nothing else.
type battleshipSudoku struct {
	nineByNine
	digits sudokuKind
	ships  battleships
}

func (battleshipSudoku) Name() string             { return "battleship-sudoku" }
func (battleshipSudoku) uses() fields             { return fields{givens: true, fleet: true} }
func (k battleshipSudoku) check(p *Puzzle) error  { return k.ships.check(p) }
func (k battleshipSudoku) fixed(p *Puzzle) string { return k.ships.fixed(p) }

func (k battleshipSudoku) deal(ctx context.Context, r *rand.Rand, level grid.Level, _ int) (*Puzzle, error) {
	digits, err := k.digits.deal(ctx, r, level, side)
	if err != nil {
		return nil, err
	}
	given := make([]bool, gridSquares)
	for square := range given {
		given[square] = digits.Givens[square] != empty
	}
	p, err := dealFleet(ctx, r, fleet.Request{
		Width: side, Height: side, Fleet: []int{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, Level: level, Barred: given,
	})
	if err != nil {
		return nil, err
	}
	p.Givens, p.Solution.Digits = digits.Givens, digits.Solution.Digits
	return p, nil
}

// count multiplies, since any grid goes with any fleet.
func (k battleshipSudoku) count(ctx context.Context, p *Puzzle, s search) (tally, error) {
	digits, err := k.digits.count(ctx, p, s)
	if err != nil || digits.n == 0 {
		return tally{}, err
	}
	enough := search{limit: (s.limit + digits.n - 1) / digits.n}
	ships, err := k.ships.count(ctx, p, enough)
	if err != nil || ships.n == 0 {
		return tally{}, err
	}
	both := tally{n: min(s.limit, digits.n*ships.n), first: Solution{Digits: digits.first.Digits, Ships: ships.first.Ships}}
	both.second = Solution{Digits: digits.first.Digits, Ships: ships.second.Ships}
	if digits.n > 1 {
		both.second = Solution{Digits: digits.second.Digits, Ships: ships.first.Ships}
	}
	return both, nil
}

func (k battleshipSudoku) grade(p *Puzzle) (grid.Grade, Solution) {
	digits, filledIn := k.digits.grade(p)
	ships, found := k.ships.grade(p)
	both := grid.Grade{Level: max(digits.Level, ships.Level), Techniques: slices.Concat(digits.Techniques, ships.Techniques)}
	return both, Solution{Digits: filledIn.Digits, Ships: found.Ships}
}

func (k battleshipSudoku) traces(p *Puzzle) []trace {
	return append(k.digits.traces(p), k.ships.traces(p)...)
}
