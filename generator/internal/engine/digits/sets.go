package digits

import (
	"iter"
	"math/bits"
	"math/rand/v2"
)

// Set is a set of digits: bit d stands for d.
type Set uint16

// UpTo returns the digits from 1 to highest.
func UpTo(highest int) Set { return 2<<highest - 2 }

// Has reports whether digit is in the set.
func (s Set) Has(digit int) bool { return s>>(digit&15)&1 != 0 }

// Len counts the digits.
func (s Set) Len() int { return bits.OnesCount16(uint16(s)) }

// Single reports whether the set has exactly one digit.
func (s Set) Single() bool { return s^(s-1) > s-1 }

// Lowest returns the least digit of a set that is not empty.
func (s Set) Lowest() int { return bits.TrailingZeros16(uint16(s)) }

// Highest returns the greatest digit of a set that is not empty.
func (s Set) Highest() int { return bits.Len16(uint16(s)) - 1 }

// All yields the digits in rising order.
func (s Set) All() iter.Seq[int] { return members(uint32(s)) }

// List returns the digits in rising order.
func (s Set) List() []uint8 {
	list := make([]uint8, 0, s.Len())
	for digit := range s.All() {
		list = append(list, uint8(digit))
	}
	return list
}

// members yields the positions of a mask's set bits.
func members(mask uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := mask; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(rest)) {
				return
			}
		}
	}
}

// Squares is a set of squares. The zero value is empty.
type Squares struct{ low, high uint64 }

// Only returns the set of one square.
func Only(square int) Squares { return alone[square&127] }

var alone = func() (sets [128]Squares) {
	for bit := range 64 {
		sets[bit].low, sets[64+bit].high = 1<<bit, 1<<bit
	}
	return sets
}()

// SquaresOf returns the set of the squares in a list.
func SquaresOf[T int | uint8](list []T) (s Squares) {
	for _, square := range list {
		s = s.With(int(square))
	}
	return s
}

// And returns the squares that are in both sets.
func (s Squares) And(t Squares) Squares { return Squares{s.low & t.low, s.high & t.high} }

// Or returns the squares that are in either set.
func (s Squares) Or(t Squares) Squares { return Squares{s.low | t.low, s.high | t.high} }

// Without returns the squares of s that are not in t.
func (s Squares) Without(t Squares) Squares { return Squares{s.low &^ t.low, s.high &^ t.high} }

// With returns the set with one more square.
func (s Squares) With(square int) Squares { return s.Or(Only(square)) }

// Any reports whether the set has a square.
func (s Squares) Any() bool { return s.low|s.high != 0 }

// Meets reports whether the sets share a square.
func (s Squares) Meets(t Squares) bool { return s.low&t.low|s.high&t.high != 0 }

// Within reports whether every square of s is in t.
func (s Squares) Within(t Squares) bool { return s.low&^t.low|s.high&^t.high == 0 }

// Has reports whether square is in the set.
func (s Squares) Has(square int) bool { return s.Meets(Only(square)) }

// Len counts the squares.
func (s Squares) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the lowest square of a set that is not empty.
func (s Squares) First() int {
	word, offset := s.low, 0
	if word == 0 {
		word, offset = s.high, 64
	}
	return offset + bits.TrailingZeros64(word)
}

// Rest returns the set without its first square.
func (s Squares) Rest() Squares {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return Squares{s.low & low, s.high & (s.high - borrow)}
}

// All yields the squares in reading order.
func (s Squares) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest.Any(); rest = rest.Rest() {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// List returns the squares in reading order.
func (s Squares) List() []uint8 {
	list := make([]uint8, 0, s.Len())
	for square := range s.All() {
		list = append(list, uint8(square))
	}
	return list
}

// Pick returns a random square of a set that is not empty.
func (s Squares) Pick(r *rand.Rand) int {
	for range r.IntN(s.Len()) {
		s = s.Rest()
	}
	return s.First()
}
