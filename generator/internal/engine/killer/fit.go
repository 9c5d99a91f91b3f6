package killer

import (
	"math/bits"

	"fleetpress/generator/internal/engine/digits"
)

// strikeMisfits strikes each candidate of two to four open squares that has no part in
// any way of making their sum. Squares that do not see each other may repeat a digit.
func strikeMisfits(l *digits.Layout, rest *digits.Rest, s *digits.Strikes) {
	f := fitting{count: rest.Count}
	for i, square := range rest.Open[:rest.Count] {
		for k, later := range rest.Open[:rest.Count] {
			if k > i && l.Peers(int(square)).Has(int(later)) {
				f.apart[i][k] = ^digits.Set(0)
			}
		}
	}
	f.try(0, [4]digits.Set(rest.Can[:4]), rest.Sum)
	for i, square := range rest.Open[:rest.Count] {
		s.Add(int(square), rest.Can[i]&^f.fits[i])
	}
}

type fitting struct {
	count int
	apart [4][4]digits.Set // every digit, if a square sees a later one
	fits  [4]digits.Set
}

// try notes the ways in which the squares from i on make sum, and reports whether there are any.
func (f *fitting) try(i int, can [4]digits.Set, sum int) (found bool) {
	if i == f.count-2 {
		// The last two are matched all at once.
		first := can[i] & complements(can[i+1], sum)
		if sum%2 == 0 && first != 0 {
			first &^= f.apart[i][i+1] & (1 << (sum / 2))
		}
		f.fits[i], f.fits[i+1] = f.fits[i]|first, f.fits[i+1]|complements(first, sum)
		return first != 0
	}
	for digit := range can[i].All() {
		bit, apart := digits.Set(1)<<digit, &f.apart[i]
		if f.try(i+1, [4]digits.Set{1: can[1] &^ (bit & apart[1]), can[2] &^ (bit & apart[2]), can[3] &^ (bit & apart[3])}, sum-digit) {
			f.fits[i], found = f.fits[i]|bit, true
		}
	}
	return found
}

// complements returns sum less each of the digits. Some of the results may be no digits.
func complements(set digits.Set, sum int) digits.Set {
	if sum < 2 || sum > 18 {
		return 0
	}
	return digits.Set(bits.Reverse32(uint32(set)) >> (31 - sum))
}
