package digits

import "fleetpress/generator/internal/grid"

// Candidates holds a set of squares for each digit. Index 0 is not used.
type Candidates [10]Squares

// gone returns the candidates that pair each of digits with each of squares.
func gone(digits Set, squares Squares) (c Candidates) {
	for digit := range digits.All() {
		c[digit] = squares
	}
	return c
}

// goneFrom returns all that some squares have lost.
func (b *Board) goneFrom(squares Squares) (c Candidates) {
	for digit := range b.everyDigit().All() {
		c[digit] = squares.Without(b.places[digit])
	}
	return c
}

func (c *Candidates) add(more *Candidates) {
	for digit := range c {
		c[digit] = c[digit].Or(more[digit])
	}
}

// marks lists the candidates in reading order.
func (c *Candidates) marks() (marks []grid.Mark) {
	var squares Squares
	for digit := range c {
		squares = squares.Or(c[digit])
	}
	for square := range squares.All() {
		for digit := range c {
			if c[digit].Has(square) {
				marks = append(marks, grid.Mark{Square: uint8(square), Value: grid.Value(digit)})
			}
		}
	}
	return marks
}

// put adds a candidate, and reports whether it is new.
func (c *Candidates) put(one candidate) bool {
	if c[one.digit].Has(one.square) {
		return false
	}
	c[one.digit] = c[one.digit].With(one.square)
	return true
}

// all yields the candidates, digit by digit.
func (c *Candidates) all(yield func(candidate) bool) {
	for digit, squares := range c {
		for square := range squares.All() {
			if !yield(candidate{square, digit}) {
				return
			}
		}
	}
}
