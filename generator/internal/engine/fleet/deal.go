package fleet

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

const (
	// dealTries bounds the fleets that one deal may try: a few seconds at most.
	dealTries = 20_000
	// redrawSweeps is how often each ship moves between tries. The fleet is already
	// random, and has only to become another one.
	redrawSweeps = 2
)

// Request says what to deal.
type Request struct {
	Width, Height int
	Fleet         []int
	Level         grid.Level
	// Shapes asks for clues as magazines print them: as few shapes as will do, a
	// little water, and at the higher levels some counts hidden. Without it, every
	// count is given, and three in ten ship squares are shown, with no shape.
	Shapes bool
	// Barred marks the squares that may not be shown. It may be nil.
	Barred []bool
}

// Deal returns a puzzle that needs exactly the level's tier, and its answer as '#'
// and '.'. It fails with grid.ErrBudget if the fleet does not fit, or the level is too rare.
func Deal(ctx context.Context, r *rand.Rand, req Request) (clues Clues, ships string, err error) {
	if err := checkFleet(req.Width, req.Height, req.Fleet); err != nil {
		return Clues{}, "", err
	}
	unreachable := fmt.Errorf("found no %s board of size %d×%d (%w): choose another level or a larger size", req.Level, req.Width, req.Height, grid.ErrBudget)
	d := dealer{Request: req, mixer: newMixer(r, req.Width, req.Height, req.Fleet)}
	if req.Level < grid.Easy || req.Level > grid.Expert || !d.lay() {
		return Clues{}, "", unreachable
	}
	d.bare.setFleet(req.Width, req.Height, req.Fleet)
	d.allowed = d.all
	for square, barred := range req.Barred {
		if barred {
			d.allowed = d.allowed.Without(bitboard.CellOf(square, req.Width))
		}
	}
	d.mix(mixSweeps)
	for range dealTries {
		if err := ctx.Err(); err != nil {
			return Clues{}, "", err
		}
		if shown, ok := d.try(); ok {
			return d.clues(shown), d.squares.Text(req.Width, req.Height), nil
		}
		d.mix(redrawSweeps)
	}
	return Clues{}, "", unreachable
}
