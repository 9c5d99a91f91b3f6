package digits

import (
	"math/rand/v2"

	"fleetpress/generator/internal/grid"
)

// Hidden singles finish every 4×4 sudoku, so the tiers give it just one level. What makes one
// harder for a child is how empty the unit is. An easy board always has a single in a unit with
// one or two squares left; a medium one has, at some point, only singles in emptier units.

// mostEmptyAtEasy is the most empty squares that the unit of an easy single has on a 4×4 board.
const mostEmptyAtEasy = 2

var hiddenSingleAmongMany = Technique{hiddenSingle.Name, grid.Medium}

func (p *Puzzle) isSmallest() bool { return p.Layout == Boxes(4) && p.Rule == nil }

// traceSmallest always takes a single of the fullest unit. Filling a square never makes
// a unit emptier, so no other order would give a lower level.
func (p *Puzzle) traceSmallest() grid.Trace {
	j, trace := newJournal(p.Board()), grid.Trace{Level: grid.Easy}
	for j.board.open.Any() {
		m, ok := j.board.singleOfFullestUnit()
		if !ok {
			return grid.Trace{Steps: trace.Steps, Level: grid.Beyond}
		}
		trace.Steps, trace.Level = j.appendMove(trace.Steps, &m), max(trace.Level, m.technique.Tier)
		j.make(&m)
	}
	return trace
}

func (b *Board) singleOfFullestUnit() (best move, ok bool) {
	l := b.layout
	fewest := l.Side + 1
	for _, kind := range [...]grid.UnitKind{grid.Box, grid.Row, grid.Column} {
		for u := range members(l.ofKind(kind)) {
			unit := &l.Units[u]
			for digit := 1; digit <= l.Side; digit++ {
				if places, empty := b.places[digit].And(unit.Squares), b.open.And(unit.Squares).Len(); places.Len() == 1 && empty < fewest {
					best, fewest = move{technique: hiddenSingle, square: places.First(), digit: digit, unit: unit}, empty
				}
			}
		}
	}
	if fewest > mostEmptyAtEasy {
		best.technique = hiddenSingleAmongMany
	}
	return best, best.digit != 0
}

// dealSmallestMedium draws four givens until they make a medium board, as about one try in 270
// does. No board with more givens is medium, and too few are symmetric to ask for that.
func dealSmallestMedium(r *rand.Rand) (Dealt, error) {
	const givens = 4
	p := Puzzle{Layout: Boxes(4)}
	solution, _ := RandomGrid(r, p.Layout) // boxes always have one
	for try := range maxGrids {
		if try%100 == 99 { // some grids have no such board
			solution, _ = RandomGrid(r, p.Layout)
		}
		p.Givens = solution.Only(SquaresOf(r.Perm(p.Layout.all.Len())[:givens]))
		if p.Try(grid.Easy).Level == grid.Easy && p.traceSmallest().Level == grid.Medium {
			return Dealt{Givens: p.Givens, Solution: solution}, nil
		}
	}
	return Dealt{}, grid.ErrBudget
}
