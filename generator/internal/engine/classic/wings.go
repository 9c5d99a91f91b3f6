package classic

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// wing finds a pivot that sees two pincers, one with the candidates x and z and
// one with y and z. If the pivot can only be x or y (an XY-Wing), a pincer is z.
// If it can also be z (an XYZ-Wing), one of the three is.
func (b *Board) wing(t technique, pivots Squares, marks *pencilMarks) bool {
	for pivot := range pivots.All() {
		for pincers := marks.withTwo.And(peers[pivot]); pincers.Any(); pincers = pincers.rest() {
			first := pincers.first()
			for others := pincers.rest(); others.Any(); others = others.rest() {
				second := others.first()
				xz, yz := marks.digits[first], marks.digits[second]
				z := xz & yz
				if z != 0 && xz != yz && marks.digits[pivot]&^z == xz^yz && b.pinch(t, [3]int{pivot, first, second}, marks) {
					return true
				}
			}
		}
	}
	return false
}

// pinch rules z out of whatever sees every square of the wing that might hold it.
func (b *Board) pinch(t technique, wing [3]int, marks *pencilMarks) bool {
	if marks.digits[wing[1]] > marks.digits[wing[2]] { // so that the hint names x and y in order
		wing[1], wing[2] = wing[2], wing[1]
	}
	xz, yz := marks.digits[wing[1]], marks.digits[wing[2]]
	z := bits.TrailingZeros16(xz & yz)
	targets := peers[wing[1]].And(peers[wing[2]])
	if t == xyzWing {
		targets = targets.And(peers[wing[0]])
	}
	return b.Remove(z, targets, func() Why {
		x, y := bits.TrailingZeros16(xz&^yz), bits.TrailingZeros16(yz&^xz)
		reason := grid.Reason{Digits: []uint8{uint8(z), uint8(x), uint8(y)}}
		var restsOn Candidates
		for _, square := range wing {
			reason.Squares = append(reason.Squares, uint8(square))
			for digit := range members(allDigits &^ marks.digits[square]) {
				restsOn[digit] = restsOn[digit].Or(alone[square])
			}
		}
		return t.why(reason, restsOn)
	})
}
