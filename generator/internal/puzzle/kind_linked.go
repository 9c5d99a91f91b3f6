package puzzle

import (
	"context"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/linked"
	"fleetpress/generator/internal/grid"
)

// linkedKind is Battleship Sudoku with numbered ships, whose halves depend on each other.
type linkedKind struct{ nineByNine }

func (linkedKind) Name() string          { return "linked" }
func (linkedKind) uses() fields          { return fields{givens: true, fleet: true, labels: true} }
func (linkedKind) check(p *Puzzle) error { return linkedClues(p).Check() }

// fixed adds the givens, which are always water.
func (linkedKind) fixed(p *Puzzle) string {
	fixed := make([]byte, gridSquares)
	for square := range fixed {
		switch {
		case p.Givens[square] != empty:
			fixed[square] = water
		case p.Shown != "":
			fixed[square] = p.Shown[square]
		default:
			fixed[square] = empty
		}
	}
	return string(fixed)
}

func (linkedKind) deal(ctx context.Context, r *rand.Rand, level grid.Level, _ int) (*Puzzle, error) {
	clues, answer, err := linked.Deal(ctx, r, level)
	if err != nil {
		return nil, err
	}
	return &Puzzle{
		Givens: digitsText(&clues.Givens), Fleet: clues.Fleet, Rows: storedCounts(clues.Rows), Cols: storedCounts(clues.Cols),
		Shown: clues.Shown, Labels: clues.Labels, Solution: linkedSolution(answer),
	}, nil
}

func (linkedKind) count(ctx context.Context, p *Puzzle, s search) (tally, error) {
	n, first, second, err := linked.Count(ctx, linkedClues(p), s.limit)
	return tally{n: n, first: linkedSolution(first), second: linkedSolution(second)}, err
}

func (linkedKind) grade(p *Puzzle) (grid.Grade, Solution) {
	grade, reached := linked.Grade(linkedClues(p))
	return grade, linkedSolution(reached)
}

func (linkedKind) traces(p *Puzzle) []trace {
	return []trace{{Trace: linked.Trace(linkedClues(p)), half: bothHalves}}
}

func linkedClues(p *Puzzle) *linked.Clues {
	return &linked.Clues{
		Givens: digitsOf(p.Givens), Fleet: p.Fleet, Rows: plainCounts(p.Rows), Cols: plainCounts(p.Cols),
		Labels: p.Labels, Shown: p.Shown,
	}
}

func linkedSolution(answer linked.Answer) Solution {
	return Solution{Digits: digitsText(&answer.Digits), Ships: answer.Ships}
}
