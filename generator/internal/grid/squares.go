package grid

import "math/bits"

// Squares is a set of squares, such as those that a hint highlights.
type Squares [(MaxSide*MaxSide + 63) / 64]uint64

// Add puts squares in the set.
func (s *Squares) Add(squares ...uint8) {
	for _, square := range squares {
		s[square/64] |= 1 << (square % 64)
	}
}

// Or returns the squares that are in either set.
func (s Squares) Or(other Squares) Squares {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// Has reports whether a square is in the set.
func (s *Squares) Has(square int) bool { return s[square/64]>>(square%64)&1 == 1 }

// Len counts the squares.
func (s Squares) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the squares in reading order.
func (s Squares) All(yield func(square int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
