package killer

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// style is how a level's boards are cut.
type style struct {
	sizes        []int // a new cage aims at one of these
	fewest, most int   // cages
	singles      int   // the most cages of one square
	reasons      int   // the most in one hint
}

var styles = map[grid.Level]style{
	grid.Easy:   {sizes: []int{2, 2, 2, 2, 2, 2, 3}, fewest: 36, most: 42, singles: 7, reasons: 3},
	grid.Medium: {sizes: []int{2, 2, 2, 2, 2, 2, 3, 3}, fewest: 33, most: 37, reasons: 4},
	grid.Hard:   {sizes: []int{2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4}, fewest: 30, most: 35, reasons: 5},
	grid.Expert: {sizes: []int{2, 2, 2, 2, 3, 3, 3, 4, 4, 5}, fewest: 24, most: 31, reasons: 7},
}

const (
	maxGrids  = 10_000
	maxRecuts = 60 // on one grid
)

// Deal returns a 9×9 Killer with no givens that needs a technique for cages from exactly
// level's tier. Its cages keep their pattern under a half turn. It depends on nothing but r.
func Deal(ctx context.Context, r *rand.Rand, level grid.Level) (Clues, digits.Grid, error) {
	style, ok := styles[level]
	if !ok {
		return Clues{}, digits.Grid{}, fmt.Errorf("a Killer is dealt at easy, medium, hard or expert, not %q", level)
	}
	for range maxGrids {
		if err := ctx.Err(); err != nil {
			return Clues{}, digits.Grid{}, err
		}
		solution, ok := digits.RandomGrid(r, board)
		if !ok {
			continue
		}
		if clues, ok := seek(&cutter{r: r, style: style, solution: &solution}, level); ok {
			return clues, solution, nil
		}
	}
	return Clues{}, digits.Grid{}, grid.ErrBudget
}

// seek cuts the grid into cages, and then cuts afresh wherever the solving goes wrong.
func seek(c *cutter, level grid.Level) (Clues, bool) {
	swaps, patch := findSwaps(c.solution), board.All()
	for range maxRecuts {
		if !c.recut(patch) {
			break
		}
		clues := c.clues()
		trouble := hiddenSwap(swaps, clues.Cages)
		if !trouble.Any() {
			p := clues.Puzzle()
			outcome := p.Try(level)
			if outcome.Level == level && outcome.RuleLevel == level && p.ExplainedWithin(level, c.reasons) {
				return clues, true
			}
			if trouble = outcome.Open; !trouble.Any() {
				trouble = c.plainest(clues.Cages)
			}
		}
		patch = c.around(trouble.Pick(c.r))
	}
	return Clues{}, false
}

// plainest returns, of a few cages picked at random, the one with the fewest sets. A
// board that is too easy most likely owes that to such a cage.
func (c *cutter) plainest(cages []Cage) digits.Squares {
	const picks = 4
	sets := func(cage Cage) int { return len(digits.SetsOf(cage.Squares.Len(), cage.Sum)) }
	best := cages[c.r.IntN(len(cages))]
	for range picks - 1 {
		if other := cages[c.r.IntN(len(cages))]; sets(other) < sets(best) {
			best = other
		}
	}
	return best.Squares
}
