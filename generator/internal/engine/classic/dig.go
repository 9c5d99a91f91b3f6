package classic

import (
	"math/bits"
	"math/rand/v2"
)

// pairs is a set of pairs of squares that a half turn swaps. Bit n stands for
// squares n and 80-n.
type pairs uint64

const (
	centre         = 40
	allPairs pairs = 1<<centre - 1
)

func (p pairs) len() int   { return bits.OnesCount64(uint64(p)) }
func (p pairs) first() int { return bits.TrailingZeros64(uint64(p)) }

func (p pairs) pick(r *rand.Rand) pairs { return pairs(randomBit(r, uint64(p))) }

// dig is a symmetric choice of givens that always has just one answer.
type dig struct {
	r          *rand.Rand
	solution   *Digits
	given      pairs
	withCentre bool
	// traps holds, for each rival answer met so far, where it differs from the
	// solution. A puzzle needs a given in every trap, which rules out most moves
	// without a search.
	traps []pairs
}

// startingPairs is about the fewest random pairs that often have one answer.
const startingPairs = 17

// newDig starts with at least count givens, and an even number more.
func newDig(r *rand.Rand, solution *Digits, count int) dig {
	d := dig{r: r, solution: solution, withCentre: count%2 == 1, traps: make([]pairs, 0, 128)}
	for range max(count/2, startingPairs) {
		d.given |= (allPairs &^ d.given).pick(r)
	}
	for d.given != allPairs {
		givens := d.givens(d.given)
		n, answer, second, _ := Count(&givens, 2)
		if n == 1 {
			break
		}
		if answer == *solution {
			answer = second
		}
		d.given |= (d.learn(&answer) &^ d.given).pick(r)
	}
	return d
}

func (d *dig) givens(given pairs) (givens Digits) {
	for ; given != 0; given &= given - 1 {
		square := given.first()
		givens[square], givens[80-square] = d.solution[square], d.solution[80-square]
	}
	if d.withCentre {
		givens[centre] = d.solution[centre]
	}
	return givens
}

// replace swaps one pair of givens for another, or for none if mayDrop and the
// rest will do. It reports whether there was a way.
func (d *dig) replace(out pairs, mayDrop bool) bool {
	rest := d.given &^ out
	mends := allPairs // the pairs that lie in every trap that rest misses
	for _, trap := range d.traps {
		if trap&rest == 0 {
			mends &= trap
		}
	}
	for mends&^d.given != 0 {
		var in pairs
		if !mayDrop || mends != allPairs {
			in = (mends &^ d.given).pick(d.r)
		}
		// A second answer must differ at the pair taken out, or it would have been one before.
		givens := d.givens(rest | in)
		answer, found, err := rival(&givens, d.solution, out.first(), 80-out.first())
		if err != nil {
			return false
		}
		if !found {
			d.given = rest | in
			return true
		}
		mends &= d.learn(&answer)
	}
	return false
}

// learn notes and returns the trap that a rival answer reveals.
func (d *dig) learn(answer *Digits) (trap pairs) {
	for square := range centre {
		differs := (answer[square] ^ d.solution[square]) | (answer[80-square] ^ d.solution[80-square])
		trap |= pairs((differs+15)>>4) << square // 1 for any of 1–15, with no branch
	}
	d.traps = append(d.traps, trap)
	return trap
}
