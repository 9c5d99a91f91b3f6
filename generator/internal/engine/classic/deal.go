package classic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/grid"
)

// givensAt lists the numbers of givens that each level draws from. An expert
// board with 22 would take ten times as long to find, and need no harder technique.
var givensAt = [...][]int{
	grid.Easy:   {38},
	grid.Medium: {30},
	grid.Hard:   {27},
	grid.Expert: {23, 24, 24, 24, 25, 25, 25, 25},
}

const (
	maxGrids   = 1000 // most deals need one
	maxMoves   = 400  // on one grid
	maxReasons = 5    // in one hint: a player could hardly follow more without pencil marks
)

// Deal returns a sudoku that needs exactly level's tier, and whose givens have
// 180° symmetry. It depends on nothing but r.
func Deal(ctx context.Context, r *rand.Rand, level grid.Level) (givens, solution Digits, err error) {
	if level < grid.Easy || level > grid.Expert {
		return givens, solution, fmt.Errorf("sudokus are dealt at easy, medium, hard or expert, not %q", level)
	}
	count := givensAt[level][r.IntN(len(givensAt[level]))]
	for range maxGrids {
		if err := ctx.Err(); err != nil {
			return Digits{}, Digits{}, err
		}
		solution = RandomGrid(r)
		if givens, ok := seek(r, &solution, count, level); ok {
			return givens, solution, nil
		}
	}
	return Digits{}, Digits{}, grid.ErrBudget
}

// seek wanders among the puzzles that have solution as their only answer,
// shedding givens until count are left, and stops at the first of the right
// level. A near miss is a far better start than a fresh dig.
func seek(r *rand.Rand, solution *Digits, count int, level grid.Level) (Digits, bool) {
	d := newDig(r, solution, count)
	var untried pairs
	moved := true
	for range maxMoves {
		surplus := d.given.len() > count/2
		if moved && !surplus {
			if givens := d.givens(d.given); suits(&givens, level) {
				return givens, true
			}
		}
		if untried == 0 {
			untried = d.given
		}
		out := untried.pick(r)
		untried &^= out
		moved = d.replace(out, surplus)
	}
	return Digits{}, false
}

func suits(givens *Digits, level grid.Level) bool {
	if board := NewBoard(givens); board.finish(level) != level {
		return false
	}
	tooLong := func(step grid.Step) bool { return len(step.Reasons) > maxReasons }
	return level < grid.Hard || !slices.ContainsFunc(Trace(givens).Steps, tooLong)
}
