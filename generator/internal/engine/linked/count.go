package linked

import (
	"context"
	"slices"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// countBudget is the work that Count may do, a few seconds' worth. Trying one fit is
// a step, and the rest is priced to match.
const (
	countBudget  = 15_000_000
	positionCost = 40
	gridCost     = 2
)

// Count returns the number of answers, up to limit, and the first two. Ships whose
// labels are equal, or each other's reverse, are interchangeable. A search that
// cannot finish gives no count, but grid.ErrBudget or the context's error.
func Count(ctx context.Context, c *Clues, limit int) (n int, first, second Answer, err error) {
	s := search{ctx: ctx, limit: limit, labels: groupLabels(c.Labels)}
	s.progress = make([]progress, len(s.labels))
	var start position
	var possible bool
	start.ships, possible = fleet.NewPosition(c.fleetHalf())
	for digit := 1; digit <= 9; digit++ {
		start.may[digit] = wholeBoard
	}
	for square, digit := range c.Givens {
		possible = possible && (digit == 0 || start.write(cellAt[square], int(digit)))
	}
	if possible && !slices.ContainsFunc(s.labels, label.repeats) && limit > 0 && start.ships.Narrow() {
		s.visit(&start)
	}
	if s.err != nil {
		return 0, Answer{}, Answer{}, s.err
	}
	return s.found, s.answers[0], s.answers[1], nil
}

// search lays one labelled ship after another, writing its digits into the grid.
type search struct {
	ctx      context.Context
	labels   []label
	progress []progress // by label
	limit    int
	steps    int
	found    int
	answers  [2]Answer
	err      error
}

// progress is how far the search has come with the ships of one label. It lays
// them in rising order of rank, so that swapping two is not another answer.
type progress struct{ laid, lastRank int }

func rank(place bitboard.Place) int { return 1 + 2*int(place.Start) + int(place.Direction) }

// position is a grid and a fleet, each partly filled.
type position struct {
	ships  fleet.Position
	digits classic.Digits
	may    digitSets
}

// write puts a digit in a cell, and reports whether it may go there.
func (p *position) write(cell bitboard.Cell, digit int) bool {
	if !p.may[digit].Has(cell) {
		return false
	}
	if square := cell.Square(side); p.digits[square] == 0 {
		p.digits[square] = uint8(digit)
		for other := 1; other <= 9; other++ {
			p.may[other] = p.may[other].Without(cell)
		}
		p.may[digit] = p.may[digit].Minus(peers[cell]).With(cell)
	}
	return true
}

func (s *search) visit(p *position) {
	if s.steps += positionCost; s.steps > countBudget {
		s.err = grid.ErrBudget
	} else {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return
	}
	next, fits := s.choose(p)
	if next < 0 {
		s.finish(p)
		return
	}
	if fits.places() == 0 || !s.narrowDigits(p) {
		return
	}
	before := s.progress[next]
	for f := range s.labels[next].each(&fits) {
		if s.found >= s.limit || s.err != nil {
			break
		}
		if s.steps++; rank(f.Place) > before.lastRank && p.ships.Allows(f.Place) {
			s.progress[next] = progress{before.laid + 1, rank(f.Place)}
			s.visitWith(*p, f)
		}
	}
	s.progress[next] = before
}

// visitWith searches on with one more ship, if the counts and digits allow it.
func (s *search) visitWith(p position, f fit) {
	p.ships.Lay(f.Place)
	possible := p.ships.Narrow()
	for i := 0; i < int(f.Length) && possible; i++ {
		possible = p.write(f.Cell(i), f.digit(i))
	}
	if possible {
		s.visit(&p)
	}
}

// choose returns the label to lay next and its fits, or -1 if all are laid. It
// prefers few fits and a long ship, which writes many digits.
func (s *search) choose(p *position) (best int, fits fitSet) {
	best = -1
	least := 0
	free := p.ships.Free()
	for i, l := range s.labels {
		if s.progress[i].laid == l.ships {
			continue
		}
		length := len(l.text)
		own := l.spell(&[2]bitboard.Set{free.Starts(length, bitboard.Across), free.Starts(length, bitboard.Down)}, &p.may)
		if cost := own.places() << (side - length); best < 0 || cost < least {
			best, fits, least = i, own, cost
		}
	}
	return best, fits
}

// narrowDigits reports whether the grid can be completed, and completes it if
// there is only one way.
func (s *search) narrowDigits(p *position) bool {
	if !slices.Contains(p.digits[:], 0) {
		return true
	}
	var grids int
	var only classic.Digits
	if grids, only, _, s.err = classic.Count(&p.digits, 2); grids == 1 {
		for square, digit := range only {
			p.write(cellAt[square], int(digit))
		}
	}
	return grids > 0 && s.err == nil
}

// finish counts the grids that complete a whole fleet.
func (s *search) finish(p *position) {
	var n int
	var grids [2]classic.Digits
	n, grids[0], grids[1], s.err = classic.Count(&p.digits, s.limit-s.found)
	for i := 0; i < n && s.found+i < len(s.answers); i++ {
		s.answers[s.found+i] = Answer{grids[i], p.ships.Laid().Text(side, side)}
	}
	s.found += n
	s.steps += n * gridCost
}
