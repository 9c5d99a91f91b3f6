package classic

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// table gives each of up to ten things a mask of the options that it has: a
// square its digits, a digit its seats, or a line the lines that cross it at a
// digit's places. Subsets and fish are one pigeonhole argument on such a table.
type table [10]uint16

// crowd finds size things (two or three) that have only size options between
// them, and so use those up, while some other thing still has one of the options.
func (t *table) crowd(size int) (things, options uint16, ok bool) {
	var few uint16
	for thing, mask := range t {
		if uint(bits.OnesCount16(mask)-1) < uint(size) {
			few |= 1 << thing
		}
	}
	if bits.OnesCount16(few) < size {
		return 0, 0, false
	}
	return t.grow(0, 0, few, size)
}

// grow adds to things, in every way, from those in rest.
func (t *table) grow(things, options, rest uint16, size int) (uint16, uint16, bool) {
	if bits.OnesCount16(things) == size {
		return things, options, t.optionsOf(^things)&options != 0
	}
	for thing := range members(rest) {
		rest &= rest - 1
		if wider := options | t[thing]; bits.OnesCount16(wider) <= size {
			if found, used, ok := t.grow(things|1<<thing, wider, rest, size); ok {
				return found, used, true
			}
		}
	}
	return 0, 0, false
}

func (t *table) optionsOf(things uint16) (options uint16) {
	for thing, mask := range t {
		options |= mask * (things >> thing & 1)
	}
	return options
}

func (u unit) at(seats uint16) (squares Squares) {
	for seat := range members(seats) {
		squares = squares.Or(alone[seated[u][seat]])
	}
	return squares
}

// worthSearching reports whether a unit can hold a subset of this size that is
// not the other side of a smaller one, which would have been found first.
func (b *Board) worthSearching(u unit, size int) bool {
	return b.open.And(squaresOf[u]).Len() >= 2*size
}

// nakedSubset finds size squares of a unit that share size digits, and rules
// those digits out of the rest of the unit.
func (b *Board) nakedSubset(t technique, size int, marks *pencilMarks) bool {
	for u := range unit(unitCount) {
		if !b.worthSearching(u, size) {
			continue
		}
		var digitsAt table
		for seat, square := range seated[u] {
			digitsAt[seat] = marks.digits[square]
		}
		if seats, digits, ok := digitsAt.crowd(size); ok {
			pattern := u.at(seats)
			return b.removeAll(digits, squaresOf[u].Without(pattern), func() Why {
				reason := grid.Reason{Units: named(u), Digits: digitList(digits), Squares: pattern.list()}
				return t.why(reason, gone(allDigits&^digits, pattern))
			})
		}
	}
	return false
}

// hiddenSubset finds size digits that share size squares of a unit, and rules
// the other digits out of those squares.
func (b *Board) hiddenSubset(t technique, size int, marks *pencilMarks) bool {
	for u := range unit(unitCount) {
		if !b.worthSearching(u, size) {
			continue
		}
		if digits, seats, ok := marks.seats[u].crowd(size); ok {
			pattern := u.at(seats)
			return b.removeAll(allDigits&^digits, pattern, func() Why {
				reason := grid.Reason{Units: named(u), Digits: digitList(digits), Squares: pattern.list()}
				return t.why(reason, gone(digits, squaresOf[u].Without(pattern)))
			})
		}
	}
	return false
}
