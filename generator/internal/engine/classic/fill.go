package classic

import (
	"math/bits"
	"math/rand/v2"
)

// RandomGrid returns a random solved grid. Any grid can come up.
func RandomGrid(r *rand.Rand) Digits {
	f := filler{r: r}
	f.fillFrom(0)
	return f.digits
}

const allDigits uint16 = 0b11_1111_1110

type filler struct {
	r      *rand.Rand
	digits Digits
	taken  [unitCount]uint16
}

// fillFrom backtracks in reading order, which meets a dead end within a few rows
// of its cause, and so takes some hundreds of steps.
func (f *filler) fillFrom(square int) bool {
	if square == len(f.digits) {
		return true
	}
	units := &unitsOf[square]
	for free := allDigits &^ (f.taken[units[0]] | f.taken[units[1]] | f.taken[units[2]]); free != 0; {
		bit := uint16(randomBit(f.r, uint64(free)))
		free &^= bit
		f.digits[square] = uint8(bits.TrailingZeros16(bit))
		f.toggle(units, bit)
		if f.fillFrom(square + 1) {
			return true
		}
		f.toggle(units, bit)
	}
	return false
}

func (f *filler) toggle(units *[3]unit, bit uint16) {
	for _, u := range units {
		f.taken[u] ^= bit
	}
}

// randomBit returns one of the set bits of a mask that has some.
func randomBit(r *rand.Rand, mask uint64) uint64 {
	for range r.IntN(bits.OnesCount64(mask)) {
		mask &= mask - 1
	}
	return mask & -mask
}
