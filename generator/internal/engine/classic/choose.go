package classic

import "fleetpress/generator/internal/grid"

// single is a digit that can be placed now.
type single struct {
	technique     technique
	square, digit int
	unit          unit // where a hidden single has no other place, or the box of a naked one
}

func (s single) restsOn() (c Candidates) {
	if s.technique == nakedSingle {
		return gone(allDigits&^(1<<s.digit), alone[s.square])
	}
	c[s.digit] = squaresOf[s.unit].Without(alone[s.square])
	return c
}

// choice keeps, of the singles offered, the first that takes the fewest
// eliminations to explain.
type choice struct {
	single
	cost int
	made bool
}

// offer reports whether the search can stop, because nothing could be simpler.
func (c *choice) offer(b *Board, s single) bool {
	if cost := b.journal.cost(b, s); !c.made || cost < c.cost {
		*c = choice{s, cost, true}
	}
	return c.cost == 0
}

// explainSingle places the single that is simplest to explain.
func (b *Board) explainSingle(tier grid.Level) (technique, bool) {
	var c choice
	simplest := c.amongHidden(b)
	// The first naked single must be one that the board needs, or its level would rise.
	if !simplest && tier >= grid.Medium && (!c.made || b.used&(1<<nakedSingle) != 0) {
		c.amongNaked(b)
	}
	if !c.made {
		return 0, false
	}
	j := b.journal
	j.lastDigit = c.digit
	b.Conclude([]grid.Mark{{Square: uint8(c.square), Value: grid.Value(c.digit)}}, func() Why {
		square := j.Bytes.Keep(uint8(c.square))
		reason := grid.Reason{
			Units:   j.Units.Keep(c.unit.named()),
			Digits:  j.Bytes.Keep(uint8(c.digit)),
			Squares: square,
			Targets: square,
			Count:   c.cost + 1, // of the step's reasons: a single that stands alone has its own words
		}
		return c.technique.why(reason, c.restsOn())
	})
	return c.technique, true
}

// amongHidden offers hidden singles in the order in which people tend to see
// them: boxes before lines, and the digit last placed before the others.
func (c *choice) amongHidden(b *Board) bool {
	var found [3]Candidates // by kind of unit
	for _, kind := range [...]grid.UnitKind{grid.Box, grid.Row, grid.Column} {
		digit := b.journal.lastDigit
		for range 9 {
			if places := b.Places(digit); kind == grid.Box && places.Any() {
				found[grid.Row][digit], found[grid.Column][digit], found[grid.Box][digit] = places.aloneIn()
			}
			for square := range found[kind][digit].All() {
				if c.offer(b, single{hiddenSingle, square, digit, unitsOf[square][kind]}) {
					return true
				}
			}
			digit = digit%9 + 1
		}
	}
	return false
}

func (c *choice) amongNaked(b *Board) {
	naked := b.nakedSingles()
	for digit := 1; digit <= 9; digit++ {
		for square := range naked.And(b.allowed[digit]).All() {
			if c.offer(b, single{nakedSingle, square, digit, unitsOf[square][grid.Box]}) {
				return
			}
		}
	}
}
