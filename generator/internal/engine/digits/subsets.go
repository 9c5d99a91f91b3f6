package digits

import "fleetpress/generator/internal/grid"

// table gives each of up to ten things a mask of the options that it has: a
// square its digits, a digit its seats in a unit, or a line the lines that cross
// it at a digit's places. Subsets and fish are one pigeonhole argument on such a table.
type table [10]Set

// crowd finds size things (two or three) that have only size options between
// them, and so use those up, while some other thing still has one of the options.
func (t *table) crowd(size int) (things, options Set, ok bool) {
	var few Set
	for thing, mask := range t {
		// 1 if it has from one to size options. A branch here would often be mispredicted.
		few |= min(mask, Set(uint64(mask.Len()-size-1)>>63)) << thing
	}
	if few.Len() < size {
		return 0, 0, false
	}
	return t.grow(0, 0, few, size)
}

// grow adds to things, in every way, from those in rest.
func (t *table) grow(things, options, rest Set, size int) (Set, Set, bool) {
	if things.Len() == size {
		for other, mask := range t {
			if mask&options != 0 && !things.Has(other) {
				return things, options, true
			}
		}
		return 0, 0, false
	}
	for (things | rest).Len() >= size {
		thing := rest.Lowest()
		rest &= rest - 1
		if wider := options | t[thing]; wider.Len() <= size {
			if found, used, ok := t.grow(things|1<<thing, wider, rest, size); ok {
				return found, used, true
			}
		}
	}
	return 0, 0, false
}

func (u *Unit) at(seats Set) (squares Squares) {
	for seat := range seats.All() {
		squares = squares.With(int(u.seats[seat]))
	}
	return squares
}

func (b *Board) subset() bool {
	return b.nakedSubset(nakedPair, 2) || b.hiddenSubset(hiddenPair, 2) || b.nakedSubset(nakedTriple, 3) || b.hiddenSubset(hiddenTriple, 3)
}

// worthSearching reports whether a unit can hold a subset of this size that is
// not the other side of a smaller one, which would have been found first.
func (b *Board) worthSearching(u *Unit, size int) bool { return b.open.And(u.Squares).Len() >= 2*size }

// nakedSubset finds size squares of a unit that share size digits, and rules
// those digits out of the rest of the unit.
func (b *Board) nakedSubset(t Technique, size int) bool {
	few := b.withCandidates(2).Or(b.withCandidates(size))
	for units := &b.left.naked[size-2]; *units != 0; units.drop() {
		u := &b.layout.Units[units.first()]
		if few.And(u.Squares).Len() < size || !b.worthSearching(u, size) {
			continue
		}
		var digitsAt table
		for seat, square := range u.seats {
			digitsAt[seat] = b.Pencil[square]
		}
		if seats, digits, ok := digitsAt.crowd(size); ok {
			pattern := u.at(seats)
			return b.Remove(t, digits, u.Squares.Without(pattern), func() Why {
				return Why{Reason: u.subsetReason(digits, pattern), RestsOn: gone(b.everyDigit()&^digits, pattern)}
			})
		}
	}
	return false
}

// hiddenSubset finds size digits that share size squares of a unit, and rules
// the other digits out of those squares.
func (b *Board) hiddenSubset(t Technique, size int) bool {
	for units := &b.left.hidden[size-2]; *units != 0; units.drop() {
		u := &b.layout.Units[units.first()]
		if !b.worthSearching(u, size) {
			continue
		}
		scarce := b.scarceDigits(u, size)
		if scarce.Len() < size {
			continue
		}
		// The other digits matter only by being somewhere, so they share the entry for 0.
		var seatsOf table
		for seat, square := range u.seats {
			for digit := range (b.Pencil[square] & scarce).All() {
				seatsOf[digit] |= 1 << seat
			}
			seatsOf[0] |= min(b.Pencil[square]&^scarce, 1) << seat
		}
		if digits, seats, ok := seatsOf.crowd(size); ok {
			pattern := u.at(seats)
			return b.Remove(t, b.everyDigit()&^digits, pattern, func() Why {
				return Why{Reason: u.subsetReason(digits, pattern), RestsOn: gone(digits, u.Squares.Without(pattern))}
			})
		}
	}
	return false
}

// scarceDigits returns the digits that have places in a unit, but at most two or three.
func (b *Board) scarceDigits(u *Unit, most int) Set {
	var one, two, three, four Set // at least so many places
	for _, square := range u.seats {
		digits := b.Pencil[square]
		one, two, three, four = one|digits, two|one&digits, three|two&digits, four|three&digits
	}
	if most == 2 {
		return one &^ three
	}
	return one &^ four
}

func (u *Unit) subsetReason(digits Set, pattern Squares) grid.Reason {
	return grid.Reason{Units: []grid.Unit{u.Name}, Digits: digits.List(), Squares: pattern.List()}
}
