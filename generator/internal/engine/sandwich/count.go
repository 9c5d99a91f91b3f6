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

func (c *clue) Cost() int { return 3 + 3*len(c.sets)/2 }

// Prune slides each filling along the line, and keeps the options that some position uses.
func (c *clue) Prune(options *digits.Pencil) (changed digits.Squares, ok bool) {
	var where, used places
	for i, square := range c.list {
		for digit := range options[square].All() {
			where[digit] |= 1 << i
		}
	}
	for _, set := range c.sets {
		c.slide(set, &where, &used)
	}
	for digit := 1; digit <= len(c.list); digit++ {
		for i := range digits.Set(where[digit] &^ used[digit]).All() {
			square := c.list[i]
			if options[square] &^= 1 << digit; options[square] == 0 {
				return changed, false
			}
			changed = changed.With(int(square))
		}
	}
	return changed, true
}

// places has, for each digit, a bit for each square of a line.
type places [10]uint16

// slide tries one filling in each position, and adds the places that it could use.
func (c *clue) slide(set digits.Set, where, used *places) {
	side, reach := len(c.list), set.Len()+1
	rising, falling := where[1]&(where[side]>>reach), where[side]&(where[1]>>reach)
	if rising|falling == 0 {
		return
	}
	rest := middle(side) &^ set
	forSet, forRest := where.ofAny(set), where.ofAny(rest)
	var starts, inside, outside uint16
	for start := range digits.Set(rising | falling).All() {
		within := uint16(1<<(reach-1)-1) << (start + 1)
		without := uint16(1<<side-1) &^ (within<<1 | 3<<start)
		if within&^forSet|without&^forRest == 0 && where.eachAmong(set, within) && where.eachAmong(rest, without) {
			starts, inside, outside = starts|1<<start, inside|within, outside|without
		}
	}
	rising, falling = rising&starts, falling&starts
	used[1] |= rising | falling<<reach
	used[side] |= falling | rising<<reach
	used.add(set, inside)
	used.add(rest, outside)
}

// ofAny returns the squares that can take some digit of a set.
func (p *places) ofAny(set digits.Set) (squares uint16) {
	for digit := range set.All() {
		squares |= p[digit]
	}
	return squares
}

// eachAmong reports whether each digit of a set has a place among some squares.
func (p *places) eachAmong(set digits.Set, squares uint16) bool {
	for digit := range set.All() {
		if p[digit]&squares == 0 {
			return false
		}
	}
	return true
}

func (p *places) add(set digits.Set, squares uint16) {
	for digit := range set.All() {
		p[digit] |= squares
	}
}
