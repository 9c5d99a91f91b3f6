package sandwich

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// styles holds each level's range of givens, and the most reasons in one of its hints.
var styles = map[grid.Level]struct{ fewest, most, reasons int }{
	grid.Easy:   {18, 24, 3},
	grid.Medium: {12, 17, 4},
	grid.Hard:   {6, 11, 6},
	grid.Expert: {0, 6, 8},
}

const (
	side     = 9
	maxGrids = 100_000
	maxMoves = 20 // on one grid
)

// Deal returns a 9×9 Sandwich with all its sums that needs a technique for sums from exactly
// level's tier. Its givens keep their pattern under a half turn. It depends on nothing but r.
func Deal(ctx context.Context, r *rand.Rand, level grid.Level) (Clues, digits.Grid, error) {
	style, ok := styles[level]
	if !ok {
		return Clues{}, digits.Grid{}, fmt.Errorf("a Sandwich is dealt at easy, medium, hard or expert, not %q", level)
	}
	dig := digits.Dig{Level: level, Fewest: style.fewest, Most: style.most, Moves: maxMoves}
	dig.Suits = func(p *digits.Puzzle, outcome digits.Outcome) bool {
		return outcome.RuleLevel == level && digits.Ambiguous(p) && p.ExplainedWithin(level, style.reasons)
	}
	for range maxGrids {
		if err := ctx.Err(); err != nil {
			return Clues{}, digits.Grid{}, err
		}
		solution, ok := digits.RandomGrid(r, digits.Boxes(side))
		if !ok {
			continue
		}
		clues := Clues{Side: side, Sums: SumsOf(side, &solution)}
		if p := clues.Puzzle(); dig.Seek(r, p, &solution) {
			clues.Givens = p.Givens
			return clues, solution, nil
		}
	}
	return Clues{}, digits.Grid{}, grid.ErrBudget
}
