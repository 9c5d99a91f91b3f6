package digits

import "fleetpress/generator/internal/grid"

// directions pairs each kind of line with the kind that crosses it.
var directions = [2][2]grid.UnitKind{{grid.Row, grid.Column}, {grid.Column, grid.Row}}

// seatsByLine returns a digit's seats in each row, and in each column.
func (b *Board) seatsByLine(digit int) (seats [2]table) {
	side := uint8(b.layout.Side)
	for square := range b.places[digit].All() {
		row, column := uint8(square)/side, uint8(square)%side
		seats[grid.Row][row] |= 1 << column
		seats[grid.Column][column] |= 1 << row
	}
	return seats
}

func (l *Layout) linesAt(kind grid.UnitKind, indexes Set) (squares Squares) {
	for index := range indexes.All() {
		squares = squares.Or(l.Lines(kind)[index].Squares)
	}
	return squares
}

// fish finds size lines whose places for a digit lie in size crossing lines,
// and rules the digit out of the rest of those: an X-Wing or a Swordfish.
func (b *Board) fish(t Technique, size int, digits *queue) bool {
	for ; *digits != 0; digits.drop() {
		digit := digits.first()
		seats := b.seatsByLine(digit)
		for _, kinds := range directions {
			lines, crossings, ok := seats[kinds[0]].crowd(size)
			if !ok {
				continue
			}
			base, cover := b.layout.linesAt(kinds[0], lines), b.layout.linesAt(kinds[1], crossings)
			return b.Remove(t, 1<<digit, cover.Without(base), func() Why {
				reason := grid.Reason{Digits: []uint8{uint8(digit)}, Squares: b.places[digit].And(base).List()}
				for line := range lines.All() {
					reason.Units = append(reason.Units, grid.Unit{Kind: kinds[0], Index: uint8(line)})
				}
				return Why{Reason: reason, RestsOn: gone(1<<digit, base.Without(cover))}
			})
		}
	}
	return false
}

// skyscraper finds two parallel lines with two places each for a digit, one of
// each being level. Those two cannot both hold it, so one of the other two does.
func (b *Board) skyscraper() bool {
	for digits := &b.left.skyscraper; *digits != 0; digits.drop() {
		digit := digits.first()
		for kind, seats := range b.seatsByLine(digit) {
			lines := b.layout.Lines(grid.UnitKind(kind))
			for first := range lines {
				if seats[first].Len() == 2 && b.skyscraperFrom(digit, lines, first, &seats) {
					return true
				}
			}
		}
	}
	return false
}

func (b *Board) skyscraperFrom(digit int, lines []Unit, first int, seats *table) bool {
	for second := first + 1; second < len(lines); second++ {
		level := seats[first] & seats[second]
		if seats[second].Len() != 2 || !level.Single() {
			continue
		}
		one, other := &lines[first], &lines[second]
		top, otherTop := one.at(seats[first]&^level).First(), other.at(seats[second]&^level).First()
		if b.Remove(skyscraper, 1<<digit, b.layout.peers[top].And(b.layout.peers[otherTop]), func() Why {
			reason := grid.Reason{
				Units:   []grid.Unit{one.Name, other.Name},
				Digits:  []uint8{uint8(digit)},
				Squares: append([]uint8{uint8(top), uint8(otherTop)}, one.at(level).Or(other.at(level)).List()...),
			}
			return Why{Reason: reason, RestsOn: gone(1<<digit, one.Squares.Or(other.Squares).Without(b.places[digit]))}
		}) {
			return true
		}
	}
	return false
}

// wing finds a pivot that sees two pincers, one with the candidates x and z and
// one with y and z. If the pivot can only be x or y (an XY-Wing), a pincer is z.
// If it can also be z (an XYZ-Wing), one of the three is.
func (b *Board) wing(t Technique, pivotCandidates int) bool {
	withTwo := b.withCandidates(2)
	for pivot := range b.withCandidates(pivotCandidates).All() {
		for pincers := withTwo.And(b.layout.peers[pivot]).And(b.sharing(pivot, pivotCandidates)); pincers.Rest().Any(); pincers = pincers.Rest() {
			first := pincers.First()
			for second := range pincers.Rest().All() {
				xz, yz := b.Pencil[first], b.Pencil[second]
				if z := xz & yz; z.Single() && b.Pencil[pivot]&^z == xz^yz && b.pinch(t, [3]int{pivot, first, second}) {
					return true
				}
			}
		}
	}
	return false
}

// sharing returns the squares that have just one of a pivot's two candidates, or two of its three.
func (b *Board) sharing(pivot, candidates int) Squares {
	var once, twice Squares
	for digit := range b.Pencil[pivot].All() {
		once, twice = once.Or(b.places[digit]), twice.Or(once.And(b.places[digit]))
	}
	if candidates == 2 {
		return once.Without(twice)
	}
	return twice
}

// pinch rules z out of whatever sees every square of the wing that might hold it.
func (b *Board) pinch(t Technique, wing [3]int) bool {
	if b.Pencil[wing[1]] > b.Pencil[wing[2]] { // so that the hint names x and y in order
		wing[1], wing[2] = wing[2], wing[1]
	}
	xz, yz := b.Pencil[wing[1]], b.Pencil[wing[2]]
	targets := b.layout.peers[wing[1]].And(b.layout.peers[wing[2]])
	if t == xyzWing {
		targets = targets.And(b.layout.peers[wing[0]])
	}
	return b.Remove(t, xz&yz, targets, func() (why Why) {
		why.Digits = []uint8{uint8((xz & yz).Lowest()), uint8((xz &^ yz).Lowest()), uint8((yz &^ xz).Lowest())}
		for _, square := range wing {
			why.Squares = append(why.Squares, uint8(square))
			for digit := range (b.everyDigit() &^ b.Pencil[square]).All() {
				why.RestsOn[digit] = why.RestsOn[digit].With(square)
			}
		}
		return why
	})
}
