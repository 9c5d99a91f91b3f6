package digits

import "math/bits"

// unsearched is where each technique has yet to look. One that found nothing for a digit, or in a
// unit, will find nothing there until that loses a candidate.
type unsearched struct {
	places Candidates // as they were at the last update

	// Digits.
	pointing, claiming, xWing, skyscraper, swordfish, colouring queue
	// Units, by the size of the subset less two.
	naked, hidden [2]queue
}

// update adds what has changed on the board.
func (u *unsearched) update(b *Board) {
	var digits, units queue
	var squares Squares
	for digit, places := range b.places {
		if before := u.places[digit]; before != places {
			digits, squares = digits|1<<digit, squares.Or(before.Without(places)).Or(places.Without(before))
		}
	}
	for square := range squares.All() {
		units |= queue(b.layout.unitsOf[square])
	}
	u.places = b.places
	for _, left := range [...]*queue{&u.pointing, &u.claiming, &u.xWing, &u.skyscraper, &u.swordfish, &u.colouring} {
		*left |= digits
	}
	for _, left := range [...]*queue{&u.naked[0], &u.naked[1], &u.hidden[0], &u.hidden[1]} {
		*left |= units
	}
}

// queue has a bit for each digit or unit that is still to be searched.
type queue uint32

func (q *queue) first() int { return bits.TrailingZeros32(uint32(*q)) }
func (q *queue) drop()      { *q &= *q - 1 }
