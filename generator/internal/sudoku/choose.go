package sudoku

import (
	"iter"

	"fleetpress/generator/internal/grid"
)

// single is a digit that can be placed now.
type single struct {
	technique     technique
	square, digit int
	unit          unit // where a hidden single has no other place
}

func (s single) restsOn() (c Candidates) {
	if s.technique == nakedSingle {
		return gone(allDigits&^(1<<s.digit), alone[s.square])
	}
	c[s.digit] = squaresOf[s.unit].Without(alone[s.square])
	return c
}

// explainSingle places the single that takes the fewest eliminations to explain.
func (b *Board) explainSingle(tier grid.Level) (technique, bool) {
	var best single
	least := -1
	for s := range b.singles(tier) {
		// The first naked single must be one that the board needs, or its level would rise.
		if s.technique == nakedSingle && least >= 0 && b.used>>nakedSingle == 0 {
			break
		}
		if cost := b.journal.cost(b, s); least < 0 || cost < least {
			best, least = s, cost
		}
		if least == 0 {
			break
		}
	}
	if least < 0 {
		return 0, false
	}
	j := b.journal
	j.lastDigit = best.digit
	b.Conclude([]grid.Mark{{Square: uint8(best.square), Value: grid.Value(best.digit)}}, func() Why {
		reason := grid.Reason{Digits: j.bytes.keep(uint8(best.digit)), Squares: j.bytes.keep(uint8(best.square))}
		if best.technique == hiddenSingle {
			reason.Units = j.units.keep(best.unit.named())
		} else {
			reason.Units = j.units.keep(unitsOf[best.square][grid.Box].named())
		}
		return best.technique.why(reason, best.restsOn())
	})
	return best.technique, true
}

// singles yields the singles in the order in which people tend to see them:
// boxes before lines, the digit last placed before others, and naked ones last.
func (b *Board) singles(tier grid.Level) iter.Seq[single] {
	return func(yield func(single) bool) {
		if !b.hiddenSingles(yield) || tier < grid.Medium {
			return
		}
		naked := b.nakedSingles()
		for digit := 1; digit <= 9; digit++ {
			for square := range naked.And(b.allowed[digit]).All() {
				if !yield(single{technique: nakedSingle, square: square, digit: digit}) {
					return
				}
			}
		}
	}
}

func (b *Board) hiddenSingles(yield func(single) bool) bool {
	var found [3]Candidates // by kind of unit
	for _, kind := range [...]grid.UnitKind{grid.Box, grid.Row, grid.Column} {
		for turn := range 9 {
			digit := (b.journal.lastDigit-1+turn)%9 + 1
			if kind == grid.Box {
				found[grid.Row][digit], found[grid.Column][digit], found[grid.Box][digit] = b.Places(digit).aloneIn()
			}
			for square := range found[kind][digit].All() {
				if !yield(single{hiddenSingle, square, digit, unitsOf[square][kind]}) {
					return false
				}
			}
		}
	}
	return true
}
