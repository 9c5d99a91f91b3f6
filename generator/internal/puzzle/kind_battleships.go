package puzzle

import (
	"context"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/grid"
)

// battleships is the fleet alone.
type battleships struct{}

func (battleships) Name() string                    { return "battleships" }
func (battleships) Sizes() (least, most, usual int) { return 6, 12, 10 }
func (battleships) uses() fields                    { return fields{fleet: true} }
func (battleships) check(p *Puzzle) error           { return fleetClues(p).Check() }
func (battleships) fixed(p *Puzzle) string          { return p.Shown }

func (battleships) deal(ctx context.Context, r *rand.Rand, level grid.Level, size int) (*Puzzle, error) {
	return dealFleet(ctx, r, fleet.Request{Width: size, Height: size, Fleet: fleet.Usual(size), Level: level, Shapes: true})
}

func (battleships) count(ctx context.Context, p *Puzzle, s search) (tally, error) {
	n, first, second, err := fleet.Count(ctx, fleetClues(p), s.limit)
	return tally{n: n, first: Solution{Ships: first}, second: Solution{Ships: second}}, err
}

func (battleships) grade(p *Puzzle) (grid.Grade, Solution) {
	grade, ships := fleet.Grade(fleetClues(p))
	return grade, Solution{Ships: ships}
}

func (battleships) traces(p *Puzzle) []trace {
	return []trace{{Trace: fleet.Trace(fleetClues(p)), half: fleetHalf}}
}

func dealFleet(ctx context.Context, r *rand.Rand, request fleet.Request) (*Puzzle, error) {
	clues, ships, err := fleet.Deal(ctx, r, request)
	if err != nil {
		return nil, err
	}
	return &Puzzle{
		Fleet: clues.Fleet, Rows: storedCounts(clues.Rows), Cols: storedCounts(clues.Cols),
		Shown: clues.Shown, Solution: Solution{Ships: ships},
	}, nil
}

func fleetClues(p *Puzzle) *fleet.Clues {
	return &fleet.Clues{
		Width: len(p.Cols), Height: len(p.Rows), Fleet: p.Fleet,
		Rows: plainCounts(p.Rows), Cols: plainCounts(p.Cols), Shown: p.Shown,
	}
}

// plainCounts gives counts as the solvers take them, with -1 for a hidden one.
func plainCounts(stored []*int) []int {
	counts := make([]int, len(stored))
	for i, count := range stored {
		counts[i] = -1
		if count != nil {
			counts[i] = *count
		}
	}
	return counts
}

func storedCounts(counts []int) []*int {
	stored := make([]*int, len(counts))
	for i := range counts {
		if counts[i] >= 0 {
			stored[i] = &counts[i]
		}
	}
	return stored
}
