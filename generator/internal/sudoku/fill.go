package sudoku

import (
	"math/bits"
	"math/rand/v2"
)

// RandomGrid returns a random solved grid.
func RandomGrid(r *rand.Rand) Digits {
	var f filler
	f.fill(r, 0)
	return f.digits
}

type filler struct {
	digits Digits
	taken  [unitCount]uint16
}

func (f *filler) fill(r *rand.Rand, square int) bool {
	if square == 81 {
		return true
	}
	u := &unitsOf[square]
	for free := allDigits &^ (f.taken[u[0]] | f.taken[u[1]] | f.taken[u[2]]); free != 0; {
		pick := free
		for range r.IntN(bits.OnesCount16(free)) {
			pick &= pick - 1
		}
		pick &= -pick
		free &^= pick
		f.digits[square] = uint8(bits.TrailingZeros16(pick))
		for _, u := range u {
			f.taken[u] ^= pick
		}
		if f.fill(r, square+1) {
			return true
		}
		for _, u := range u {
			f.taken[u] ^= pick
		}
	}
	return false
}
