package fleet

import (
	"context"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

const (
	// countBudget is the number of positions that Count may visit: a second or two.
	countBudget = 5_000_000
	// cancelEvery is the number of positions between looks at the context.
	cancelEvery = 1 << 12
)

// Count returns the number of answers, up to limit, and the first two as '#' and
// '.'. Ships of one length are interchangeable. A search that cannot finish gives
// no count, but grid.ErrBudget or the context's error.
func Count(ctx context.Context, c *Clues, limit int) (n int, first, second string, err error) {
	s := search{ctx: ctx, limit: limit}
	if start, possible := NewPosition(c); possible && limit > 0 {
		s.visit(&start)
	}
	if s.err != nil {
		return 0, "", "", s.err
	}
	if s.found > 0 {
		first = s.answers[0].Text(c.Width, c.Height)
	}
	if s.found > 1 {
		second = s.answers[1].Text(c.Width, c.Height)
	}
	return s.found, first, second, nil
}

// search lays whole ships one by one, and backs out when a line overflows or
// cannot be filled. It calls none of the techniques.
type search struct {
	ctx     context.Context
	limit   int
	steps   int
	found   int
	answers [2]bitboard.Set
	err     error
}

func (s *search) stopped() bool { return s.found >= s.limit || s.err != nil }

func (s *search) visit(p *Position) {
	if s.steps%cancelEvery == 0 {
		if s.err = s.ctx.Err(); s.err == nil && s.steps >= countBudget {
			s.err = grid.ErrBudget
		}
	}
	s.steps++
	switch {
	case s.err != nil || !p.Narrow():
	case p.longest == 0:
		if s.found < len(s.answers) {
			s.answers[s.found] = p.laid
		}
		s.found++
	case p.owed.Any():
		s.cover(p, p.owed.First())
	default:
		s.layLongest(p)
	}
}

// cover tries every ship that could lie on a cell.
func (s *search) cover(p *Position, cell bitboard.Cell) {
	for _, d := range bitboard.Directions(p.longest) {
		starts, reach := p.free, bitboard.Only(cell)
		for length := 1; length <= p.longest && starts.Meets(reach); length++ {
			if p.left[length] > 0 && (length > 1 || d == bitboard.Across) {
				for start := range starts.And(reach).Cells() {
					s.lay(p, bitboard.Place{Start: start, Length: uint8(length), Direction: d})
				}
			}
			starts, reach = starts.And(starts.Back(d)), reach.Or(reach.Back(d).And(p.free))
		}
	}
}

// layLongest tries every place for one of the longest ships left.
func (s *search) layLongest(p *Position) {
	for _, d := range bitboard.Directions(p.longest) {
		for start := range p.free.Starts(p.longest, d).Minus(p.tried[d]).Cells() {
			s.lay(p, bitboard.Place{Start: start, Length: uint8(p.longest), Direction: d})
			p.tried[d] = p.tried[d].With(start)
		}
	}
}

// lay searches on with one more ship, if the clues allow it there.
func (s *search) lay(p *Position, ship bitboard.Place) {
	if s.stopped() || int(ship.Length) == p.longest && p.tried[ship.Direction].Has(ship.Start) || !p.Allows(ship) {
		return
	}
	next := *p
	next.Lay(ship)
	s.visit(&next)
}
