package classic

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// directions pairs each kind of line with the kind that crosses it.
var directions = [2][2]grid.UnitKind{{grid.Row, grid.Column}, {grid.Column, grid.Row}}

// lines returns a digit's seats in each row, or in each column.
func (m *pencilMarks) lines(kind grid.UnitKind, digit int) (seats table) {
	for line := range 9 {
		seats[line] = m.seats[unitAt(kind, line)][digit]
	}
	return seats
}

func linesAt(kind grid.UnitKind, indexes uint16) (squares Squares) {
	for index := range members(indexes) {
		squares = squares.Or(squaresOf[unitAt(kind, index)])
	}
	return squares
}

// fish finds size lines whose places for a digit lie in size crossing lines,
// and rules the digit out of the rest of those: an X-Wing or a Swordfish.
func (b *Board) fish(t technique, size int, marks *pencilMarks) bool {
	for digit := 1; digit <= 9; digit++ {
		for _, kinds := range directions {
			seats := marks.lines(kinds[0], digit)
			lines, crossings, ok := seats.crowd(size)
			if !ok {
				continue
			}
			base, cover := linesAt(kinds[0], lines), linesAt(kinds[1], crossings)
			return b.Remove(digit, cover.Without(base), func() Why {
				reason := grid.Reason{Digits: digitList(1 << digit), Squares: b.Places(digit).And(base).list()}
				for line := range members(lines) {
					reason.Units = append(reason.Units, unitAt(kinds[0], line).named())
				}
				return t.why(reason, gone(1<<digit, base.Without(cover)))
			})
		}
	}
	return false
}

// skyscraper finds two parallel lines with two places each for a digit, one of
// each being level. Those two cannot both hold it, so one of the other two does.
func (b *Board) skyscraper(marks *pencilMarks) bool {
	for digit := 1; digit <= 9; digit++ {
		for _, kinds := range directions {
			seats := marks.lines(kinds[0], digit)
			for first := range 8 {
				if bits.OnesCount16(seats[first]) == 2 && b.skyscraperFrom(digit, kinds[0], first, &seats) {
					return true
				}
			}
		}
	}
	return false
}

func (b *Board) skyscraperFrom(digit int, kind grid.UnitKind, first int, seats *table) bool {
	for second := first + 1; second < 9; second++ {
		level := seats[first] & seats[second]
		if bits.OnesCount16(seats[second]) != 2 || bits.OnesCount16(level) != 1 {
			continue
		}
		one, other := unitAt(kind, first), unitAt(kind, second)
		top, otherTop := one.at(seats[first]&^level).first(), other.at(seats[second]&^level).first()
		if b.Remove(digit, peers[top].And(peers[otherTop]), func() Why {
			feet := one.at(level).Or(other.at(level))
			reason := grid.Reason{
				Units:   named(one, other),
				Digits:  digitList(1 << digit),
				Squares: feet.appendTo([]uint8{uint8(top), uint8(otherTop)}),
			}
			return skyscraper.why(reason, gone(1<<digit, squaresOf[one].Or(squaresOf[other]).Without(b.Places(digit))))
		}) {
			return true
		}
	}
	return false
}
