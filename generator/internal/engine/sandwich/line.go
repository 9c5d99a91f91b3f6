package sandwich

import (
	"math/bits"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// line is a row or a column that has a clue.
type line struct {
	endsOf
	side    int
	seats   []uint8
	sum     int
	lengths []int
}

// seats has a bit for each seat.
type seats = digits.Set

// reading is a line as it stands.
type reading struct {
	*line
	can       [9]digits.Set // by seat: the candidates, or the digit
	open      seats
	low, high seats      // where each end may be
	sure      seats      // what can be nothing but an end
	spare     digits.Set // the middle digits that the line still lacks
	sumBefore [10]int    // of the digits before each seat
}

func (r *reading) read(l *line, p *digits.Position) {
	r.line, r.spare = l, middle(l.side)
	for seat, square := range l.seats {
		can, digit := p.Pencil[square], p.Digits[square]
		if digit == 0 {
			r.open |= 1 << seat
		} else {
			can, r.spare = 1<<digit, r.spare&^(1<<digit)
		}
		r.can[seat], r.sumBefore[seat+1] = can, r.sumBefore[seat]+int(digit)
		r.low, r.high = r.low|can>>1&1<<seat, r.high|can>>l.side&1<<seat
		if can&^l.ends == 0 {
			r.sure |= 1 << seat
		}
	}
}

// gap is the seats of the two ends.
type gap struct{ first, last int }

func (g gap) ends() seats   { return 1<<g.first | 1<<g.last }
func (g gap) inside() seats { return 1<<g.last - 2<<g.first }

// gaps yields those of a length that the clue allows, with an end possible at both seats.
func (r *reading) gaps(yield func(gap) bool) {
	for _, length := range r.lengths {
		apart := length + 1
		for firsts := r.low&(r.high>>apart) | r.high&(r.low>>apart); firsts != 0; firsts &= firsts - 1 {
			first := bits.TrailingZeros16(uint16(firsts))
			if g := (gap{first, first + apart}); r.sure&^g.ends() == 0 && !yield(g) {
				return
			}
		}
	}
}

// sets returns the sets of any digits that would complete a gap's filling.
func (r *reading) sets(g gap) []digits.Set {
	return digits.SetsOf((g.inside() & r.open).Len(), r.sum-r.sumBefore[g.last]+r.sumBefore[g.first+1])
}

// adds reports whether digits that the line still lacks can complete a gap's filling.
func (r *reading) adds(g gap) bool {
	for _, set := range r.sets(g) {
		if set&^r.spare == 0 {
			return true
		}
	}
	return false
}

// takes reports whether each of some open seats has a candidate in a set, and each digit of it a seat.
func (r *reading) takes(among seats, set digits.Set) bool {
	var placeable digits.Set
	for seat := range among.All() {
		if r.can[seat]&set == 0 {
			return false
		}
		placeable |= r.can[seat]
	}
	return set&^placeable == 0
}

// fillings returns the digits of the sets that the candidates inside a gap leave, and whether there are any sets.
func (r *reading) fillings(g gap) (inAny digits.Set, found bool) {
	for _, set := range r.sets(g) {
		if set&^r.spare == 0 && r.takes(g.inside()&r.open, set) {
			inAny, found = inAny|set, true
		}
	}
	return inAny, found
}

// endsSeen gathers where some gaps put each end.
type endsSeen struct{ low, high seats }

func (e *endsSeen) add(r *reading, g gap) {
	first, last := seats(1)<<g.first, seats(1)<<g.last
	if r.low&first != 0 && r.high&last != 0 {
		e.low, e.high = e.low|first, e.high|last
	}
	if r.high&first != 0 && r.low&last != 0 {
		e.high, e.low = e.high|first, e.low|last
	}
}

// strikeOthers takes each end from the seats at which no gap put it.
func (e *endsSeen) strikeOthers(r *reading, s *digits.Strikes) {
	r.strike(r.low&^e.low, 1<<1, s)
	r.strike(r.high&^e.high, 1<<r.side, s)
}

func (r *reading) strike(among seats, lost digits.Set, s *digits.Strikes) {
	for seat := range (among & r.open).All() {
		s.Add(int(r.seats[seat]), r.can[seat]&lost)
	}
}

func (l *line) at(among seats) (squares digits.Squares) {
	for seat := range among.All() {
		squares = squares.With(int(l.seats[seat]))
	}
	return squares
}

// reason has what all the sentences about a line share: the clue as its sum,
// and the lengths that the clue allows as its sets.
func (l *line) reason(lost digits.Set) grid.Reason {
	reason := grid.Reason{Units: []grid.Unit{l.Name}, Digits: lost.List(), Sums: []int{l.sum}}
	for _, length := range l.lengths {
		reason.Sets = append(reason.Sets, []uint8{uint8(length)})
	}
	return reason
}
