package sandwich

import "fleetpress/generator/internal/engine/digits"

// Constraints returns the sums as the counter sees them. They share no deduction with the techniques.
func (c *Clues) Constraints() []digits.Constraint {
	l := digits.Boxes(c.Side)
	var constraints []digits.Constraint
	for i, sum := range c.Sums {
		if sum != NoClue {
			constraints = append(constraints, newClue(c.Side, l.Units[i].Squares, sum))
		}
	}
	return constraints
}

// clue is a line's sum, as the counter sees it.
type clue struct {
	squares digits.Squares
	list    []uint8
	sets    []digits.Set // every filling
}

func newClue(side int, squares digits.Squares, sum int) *clue {
	c := &clue{squares: squares, list: squares.List()}
	for length := range side - 1 {
		for _, set := range digits.SetsOf(length, sum) {
			if set&^middle(side) == 0 {
				c.sets = append(c.sets, set)
			}
		}
	}
	return c
}

func (c *clue) Squares() digits.Squares { return c.squares }

// Prune slides each filling along the line, and keeps the options that some position uses.
func (c *clue) Prune(options *digits.Pencil) (changed digits.Squares, ok bool) {
	side := len(c.list)
	var line, used [9]digits.Set
	var where [10]uint16 // by digit: a bit for each square of the line that can take it
	for i, square := range c.list {
		line[i] = options[square]
		for digit := range line[i].All() {
			where[digit] |= 1 << i
		}
	}
	for _, set := range c.sets {
		reach := set.Len() + 1
		rising, falling := where[1]&(where[side]>>reach), where[side]&(where[1]>>reach)
		for start := range digits.Set(rising | falling).All() {
			within := uint16(1<<(reach-1)-1) << (start + 1)
			without := uint16(1<<side-1) &^ (within<<1 | 3<<start)
			if !spreads(set, within, &where) || !spreads(middle(side)&^set, without, &where) {
				continue
			}
			up, down := digits.Set(rising>>start&1), digits.Set(falling>>start&1)
			used[start] |= up<<1 | down<<side
			used[start+reach] |= up<<side | down<<1
			for i := range digits.Set(within).All() {
				used[i] |= set
			}
			for i := range digits.Set(without).All() {
				used[i] |= middle(side) &^ set
			}
		}
	}
	for i, square := range c.list {
		if options[square] &= used[i]; options[square] == 0 {
			return changed, false
		} else if options[square] != line[i] {
			changed = changed.With(int(square))
		}
	}
	return changed, true
}

// spreads reports whether each digit of a set has a place among some squares, and each square a digit.
func spreads(set digits.Set, squares uint16, where *[10]uint16) bool {
	var covered uint16
	for digit := range set.All() {
		if where[digit]&squares == 0 {
			return false
		}
		covered |= where[digit]
	}
	return squares&^covered == 0
}
