package linked

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

const (
	// dealTries bounds the answers that one deal may try. A few are usually enough.
	dealTries = 2_000
	// firstBatch is the number of givens that digging first tries to take at once.
	firstBatch = 16
	// mostReasons is the longest chain of reasons that a dealt board asks a player
	// to follow for one mark.
	mostReasons = 5
)

// clueLimits is what a level's boards show. Digging stops at the least givens.
type clueLimits struct {
	leastGivens, mostGivens int
	counts                  bool
}

var limitsAt = map[grid.Level]clueLimits{
	grid.Easy:   {30, 30, true},
	grid.Medium: {23, 23, true},
	grid.Hard:   {16, 18, true},
	grid.Expert: {20, 24, false},
}

// Deal returns a puzzle that needs exactly the level's tier, and of which neither
// half has one answer alone. It fails with grid.ErrBudget or the context's error.
func Deal(ctx context.Context, r *rand.Rand, level grid.Level) (Clues, Answer, error) {
	limits, ok := limitsAt[level]
	if !ok {
		return Clues{}, Answer{}, fmt.Errorf("linked boards are not dealt at the level %sel", level)
	}
	for range dealTries {
		if err := ctx.Err(); err != nil {
			return Clues{}, Answer{}, err
		}
		c, answer := randomAnswer(r, limits.counts)
		if c.dig(r, level, limits.leastGivens) > limits.mostGivens || newQuickSolver(&c).level() != level {
			continue
		}
		if ok, _ := Interlocked(ctx, &c); ok && !c.needsLongChain(level) {
			return c, answer, nil
		}
	}
	return Clues{}, Answer{}, fmt.Errorf("dealing a linked board at the level %s: %w", level, grid.ErrBudget)
}

// needsLongChain reports whether a hint would be too long to follow. The tiers
// below Hard eliminate nothing, so each of their steps has one reason.
func (c *Clues) needsLongChain(level grid.Level) bool {
	tooLong := func(step grid.Step) bool { return len(step.Reasons) > mostReasons }
	return level >= grid.Hard && slices.ContainsFunc(Trace(c).Steps, tooLong)
}

// randomAnswer returns a random grid and fleet, with clues that give every water square.
func randomAnswer(r *rand.Rand, counts bool) (Clues, Answer) {
	digits := classic.RandomGrid(r)
	c := Clues{Givens: digits, Fleet: fleet.Usual(side), Rows: make([]int, side), Cols: make([]int, side)}
	ships, _ := fleet.Random(r, side, side, c.Fleet) // the usual fleet always fits
	var squares bitboard.Set
	for _, ship := range ships {
		var text []byte
		for cell := range ship.Body().Cells() {
			text = append(text, '0'+digits[cell.Square(side)])
			c.Givens[cell.Square(side)] = 0
			c.Rows[cell.Row()]++
			c.Cols[cell.Col()]++
		}
		label := string(text)
		if r.IntN(2) == 0 {
			label = Backwards(label)
		}
		c.Labels, squares = append(c.Labels, label), squares.Or(ship.Body())
	}
	for i := 0; i < side && !counts; i++ {
		c.Rows[i], c.Cols[i] = fleet.Hidden, fleet.Hidden
	}
	return c, Answer{digits, squares.Text(side, side)}
}

// dig takes givens away in random order while the tier still finishes the board,
// and returns how many are left.
func (c *Clues) dig(r *rand.Rand, tier grid.Level, least int) int {
	var order []int
	for _, square := range r.Perm(side * side) {
		if c.Givens[square] != 0 {
			order = append(order, square)
		}
	}
	left := len(order)
	// The first givens are seldom missed, so they go in batches that halve on a failure.
	for batch := firstBatch; len(order) > 0 && left > least; {
		n := min(batch, len(order), left-least)
		before := c.Givens
		for _, square := range order[:n] {
			c.Givens[square] = 0
		}
		switch {
		case newQuickSolver(c).finish(tier):
			order, left = order[n:], left-n
		case n == 1:
			c.Givens, order = before, order[1:]
		default:
			c.Givens, batch = before, n/2
		}
	}
	return left
}
