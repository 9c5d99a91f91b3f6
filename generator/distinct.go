package generator

import (
	"context"
	"errors"
	"iter"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/needs"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/puzzle"
)

// mostRepeats is how often in a row a board may turn out to be taken. Luck cannot
// get there until most of the boards that a request can give are used up.
const mostRepeats = 24

var errNoNewBoard = errors.New("no more boards can be found that differ from the others")

// order asks for one board. Its seed and its name choose the random stream.
type order struct {
	kinds.Request
	technique  grid.Technique // that the board must need, if any
	seed, name string
}

func dealOrder(ctx context.Context, o order) (*puzzle.Puzzle, error) {
	return needs.Deal(ctx, grid.NewRandom(o.seed, o.name), needs.Request{Request: o.Request, Technique: o.technique})
}

// dealDistinct deals a board for each order, and hands them to accept in order.
// No board has a key that is in taken, to which their own keys are added. Of two
// orders that draw one board the later draws again, whichever finished first.
// After an error, the order at fault is the first that was not accepted.
func dealDistinct(ctx context.Context, jobs int, orders iter.Seq[order], taken map[string]bool,
	deal func(context.Context, order) (*puzzle.Puzzle, error), accept func(*puzzle.Puzzle) error,
) error {
	return parallel.InOrder(ctx, jobs, orders, deal, func(o order, p *puzzle.Puzzle) (err error) {
		for repeat := 1; repeat <= mostRepeats; repeat++ {
			if key := p.Key(); !taken[key] {
				taken[key] = true
				return accept(p)
			}
			again := o
			again.name += "\x00repeat " + strconv.Itoa(repeat)
			if p, err = deal(ctx, again); err != nil {
				return err
			}
		}
		return errNoNewBoard
	})
}
