package digits

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/grid"
)

const (
	maxGrids   = 50_000 // most 9×9 deals need one, and a hard 6×6 some hundreds
	maxReasons = 5      // in one hint: a player could hardly follow more without pencil marks
)

// movesAt is how long to stay with one grid, by side. A small one soon has nothing new to offer.
var movesAt = [...]int{4: 15, 6: 15, 9: 200}

// givensAt holds the fewest and the most givens at each level that is dealt.
type givensAt map[grid.Level][2]int

var (
	smallGivens = map[int]givensAt{
		4: {grid.Easy: {6, 8}},
		6: {grid.Easy: {16, 18}, grid.Medium: {12, 14}, grid.Hard: {10, 12}},
	}
	jigsawGivens   = givensAt{grid.Easy: {34, 36}, grid.Medium: {26, 29}, grid.Hard: {22, 26}, grid.Expert: {18, 24}}
	diagonalGivens = givensAt{grid.Easy: {32, 34}, grid.Medium: {26, 29}, grid.Hard: {22, 26}, grid.Expert: {18, 24}}
)

// classicGivens lists the numbers of givens that each level draws from at side 9. An expert
// board with 22 would take ten times as long to find, and need no harder technique.
var classicGivens = map[grid.Level][]int{
	grid.Easy:   {38},
	grid.Medium: {30},
	grid.Hard:   {27},
	grid.Expert: {23, 24, 24, 24, 25, 25, 25, 25},
}

// Dealt is a new board.
type Dealt struct {
	Givens, Solution Grid
	Regions          string // a jigsaw's letters, from A in the order of their first squares
}

// DealPlain returns a plain sudoku that needs exactly level's tier: easy or medium at side 4, easy to hard
// at side 6, and any at side 9. Like the other dealers, it depends on nothing but r.
func DealPlain(ctx context.Context, r *rand.Rand, side int, level grid.Level) (Dealt, error) {
	switch {
	case side == classic.Side:
		return dealClassic(ctx, r, level)
	case side == 4 && level == grid.Medium:
		return dealSmallestMedium(r)
	}
	return deal(ctx, r, level, smallGivens[side], func() (*Layout, string) { return Boxes(side), "" }, nil)
}

// dealClassic digs with the 9×9 counter, which is quicker than digging with the techniques.
func dealClassic(ctx context.Context, r *rand.Rand, level grid.Level) (Dealt, error) {
	counts, ok := classicGivens[level]
	if !ok {
		return Dealt{}, notDealtAt(level)
	}
	count := counts[r.IntN(len(counts))]
	suits := func(givens classic.Digits) bool {
		p := Puzzle{Layout: Boxes(classic.Side), Givens: Grid(givens)}
		return p.Try(level).Level == level && p.hasShortHints(level)
	}
	for range maxGrids {
		if err := ctx.Err(); err != nil {
			return Dealt{}, err
		}
		solution := classic.RandomGrid(r)
		if givens, ok := classic.Seek(r, &solution, count, suits); ok {
			return Dealt{Givens: Grid(givens), Solution: Grid(solution)}, nil
		}
	}
	return Dealt{}, grid.ErrBudget
}

func (p *Puzzle) hasShortHints(level grid.Level) bool {
	return level < grid.Hard || p.ExplainedWithin(level, maxReasons)
}

func notDealtAt(level grid.Level) error {
	return fmt.Errorf("boards of this kind and size are not dealt at %q", level)
}

// DealJigsaw returns a 9×9 jigsaw with regions of its own.
func DealJigsaw(ctx context.Context, r *rand.Rand, level grid.Level) (Dealt, error) {
	return deal(ctx, r, level, jigsawGivens, func() (*Layout, string) {
		letters := randomRegions(r)
		return Regions(9, letters), letters
	}, nil)
}

// DealDiagonal returns a 9×9 diagonal sudoku that has several answers without its diagonals.
func DealDiagonal(ctx context.Context, r *rand.Rand, level grid.Level) (Dealt, error) {
	return deal(ctx, r, level, diagonalGivens, func() (*Layout, string) { return Diagonals(9), "" }, Ambiguous)
}

// Ambiguous reports whether a puzzle's givens have several answers as a plain sudoku.
func Ambiguous(p *Puzzle) bool {
	tally, _ := Count(context.Background(), Boxes(p.Layout.Side), &p.Givens, 2)
	return tally.N > 1
}

func deal(ctx context.Context, r *rand.Rand, level grid.Level, givens givensAt, layout func() (*Layout, string), also func(*Puzzle) bool) (Dealt, error) {
	counts, ok := givens[level]
	if !ok {
		return Dealt{}, notDealtAt(level)
	}
	dig := Dig{Level: level, Fewest: counts[0], Most: counts[1], Suits: func(p *Puzzle, _ Outcome) bool {
		return (also == nil || also(p)) && p.hasShortHints(level)
	}}
	for range maxGrids {
		if err := ctx.Err(); err != nil {
			return Dealt{}, err
		}
		l, letters := layout()
		p := Puzzle{Layout: l}
		dig.Moves = movesAt[l.Side]
		if solution, ok := RandomGrid(r, l); ok && dig.Seek(r, &p, &solution) {
			return Dealt{Givens: p.Givens, Solution: solution, Regions: letters}, nil
		}
	}
	return Dealt{}, grid.ErrBudget
}
