package killer

import (
	"math/bits"
	"slices"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// Constraints returns the cages as the counter sees them. They share no deduction with the techniques.
func (c *Clues) Constraints() []digits.Constraint {
	l := c.layout()
	var constraints []digits.Constraint
	for _, cage := range c.Cages {
		constraints = append(constraints, newEquation(cage, true))
	}
	// These follow from the cages, but a search without them guesses many times as often.
	bands := [][]digits.Unit{}
	for first := range c.Side {
		bands = append(bands, l.Blocks()[first:first+1])
		for end := first + 1; end <= min(first+4, c.Side); end++ {
			bands = append(bands, l.Lines(grid.Row)[first:end], l.Lines(grid.Column)[first:end])
		}
	}
	met := map[Cage]bool{}
	for _, band := range bands {
		for _, implied := range c.implied(band) {
			if size := implied.Squares.Len(); size > 0 && size <= maxImplied && !met[implied] {
				constraints, met[implied] = append(constraints, newEquation(implied, allPeers(l, implied.Squares))), true
			}
		}
	}
	return constraints
}

// maxImplied is the size past which a sum costs more to keep up than it saves.
const maxImplied = 4

// implied returns the sums of what some units have beyond their whole cages, and of
// what their cages have beyond them.
func (c *Clues) implied(units []digits.Unit) [2]Cage {
	var band digits.Squares
	for _, u := range units {
		band = band.Or(u.Squares)
	}
	sum := len(units) * unitSum(c.Side)
	inner, outer, bare := Cage{sum, band}, Cage{Sum: -sum}, band
	for _, cage := range c.Cages {
		if cage.Squares.Within(band) {
			inner = Cage{inner.Sum - cage.Sum, inner.Squares.Without(cage.Squares)}
		}
		if cage.Squares.Meets(band) {
			outer, bare = Cage{outer.Sum + cage.Sum, outer.Squares.Or(cage.Squares.Without(band))}, bare.Without(cage.Squares)
		}
	}
	if bare.Any() {
		return [2]Cage{inner}
	}
	return [2]Cage{inner, outer}
}

func allPeers(l *digits.Layout, squares digits.Squares) bool {
	for square := range squares.All() {
		if !squares.Within(l.Peers(square).With(square)) {
			return false
		}
	}
	return true
}

// equation says that some squares add up to a sum.
type equation struct {
	cage     Cage
	list     []uint8
	distinct bool
}

func newEquation(cage Cage, distinct bool) *equation {
	return &equation{cage, cage.Squares.List(), distinct}
}

func (e *equation) Squares() digits.Squares { return e.cage.Squares }

func (e *equation) Cost() int { return 1 + len(e.list)/4 }

func (e *equation) Prune(options *digits.Pencil) (changed digits.Squares, ok bool) {
	if e.cage.Sum < 1 || e.cage.Sum > 45 {
		return changed, false
	}
	allowed := ^digits.Set(0)
	if e.distinct {
		allowed = e.digitsInUse(options)
	}
	// Bit n of before[i] says that the squares before i can add up to n.
	var before [10]uint64
	before[0] = 1
	for i, square := range e.list[:len(e.list)-1] {
		for rest := options[square] & allowed; rest != 0; rest &= rest - 1 {
			before[i+1] |= before[i] << (bits.TrailingZeros16(uint16(rest)) & 15)
		}
	}
	goals := uint64(1) << e.cage.Sum // what the squares up to i may add up to
	for i, square := range slices.Backward(e.list) {
		var kept digits.Set
		var earlier uint64
		for rest := options[square] & allowed; rest != 0; rest &= rest - 1 {
			if reached := goals >> (bits.TrailingZeros16(uint16(rest)) & 15) & before[i]; reached != 0 {
				kept, earlier = kept|rest&-rest, earlier|reached
			}
		}
		if kept == 0 {
			return changed, false
		}
		if kept != options[square] {
			options[square], changed = kept, changed.With(int(square))
		}
		goals = earlier
	}
	return changed, true
}

// digitsInUse returns the digits of the sets that hold all the settled digits, and no digit that no square can take.
func (e *equation) digitsInUse(options *digits.Pencil) (inUse digits.Set) {
	var settled, possible digits.Set
	for _, square := range e.list {
		if possible |= options[square]; options[square].Single() {
			settled |= options[square]
		}
	}
	for _, set := range digits.SetsOf(len(e.list), e.cage.Sum) {
		if set&^possible|settled&^set == 0 {
			inUse |= set
		}
	}
	return inUse
}
