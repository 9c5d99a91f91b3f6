package sudoku

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/grid"
)

// givensAt is the fewest and the most givens at each level.
var givensAt = [...][2]int{grid.Easy: {38, 38}, grid.Medium: {30, 30}, grid.Hard: {27, 27}, grid.Expert: {22, 25}}

const maxGrids = 100_000

// Deal returns a sudoku that needs exactly level's tier, with givens that a half turn leaves in place.
func Deal(ctx context.Context, r *rand.Rand, level grid.Level) (givens, solution Digits, err error) {
	if level < grid.Easy || level > grid.Expert {
		return givens, solution, fmt.Errorf("sudokus are dealt at easy, medium, hard or expert, not %q", level)
	}
	least, most := givensAt[level][0], givensAt[level][1]
	for range maxGrids {
		if err := ctx.Err(); err != nil {
			return givens, solution, err
		}
		solution = RandomGrid(r)
		givens = solution
		count, reached := 81, grid.Easy
		if (least+r.IntN(most-least+1))%2 == 0 {
			givens[40], count = 0, 80
		}
		for _, square := range r.Perm(40) {
			if count-2 < least {
				break
			}
			fewer := givens
			fewer[square], fewer[80-square] = 0, 0
			board := NewBoard(&fewer)
			if needs := board.finish(level); needs <= level {
				givens, count, reached = fewer, count-2, needs
			}
		}
		if count <= most && reached == level {
			return givens, solution, nil
		}
	}
	return Digits{}, Digits{}, grid.ErrBudget
}
