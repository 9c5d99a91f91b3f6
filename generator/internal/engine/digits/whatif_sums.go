package digits

import (
	"slices"

	"fleetpress/generator/internal/grid"
)

// SumClue is one of a variant's further clues, as a what-if follows it.
type SumClue struct {
	Unit grid.Unit
	// Reads and Strike are those of an Argument that a player can check from this clue alone.
	Reads  Squares
	Strike func(p *Position, s *Strikes)
}

// bySums yields what the clues over some squares now say: that a square has one digit left, or none.
func (w *whatIf) bySums(changed Squares, yield func(consequence) bool) {
	for i := range w.sums {
		clue := &w.sums[i]
		if !clue.Reads.Meets(changed) || !clue.Reads.Meets(w.open) {
			continue
		}
		for _, c := range w.narrowedBy(clue) {
			if w.findCauses(&c); !yield(c) {
				return
			}
		}
	}
}

func (w *whatIf) narrowedBy(clue *SumClue) (found []consequence) {
	w.strikes.clear()
	clue.Strike(&w.Position, &w.strikes)
	for square := range w.strikes.Squares.And(w.open).All() {
		switch left := w.Pencil[square] &^ w.strikes.Digits[square]; {
		case left == w.Pencil[square]:
		case left == 0:
			return []consequence{{sentence: noSum, candidate: candidate{square: square}, clue: clue}}
		case left.Single():
			found = append(found, consequence{sentence: sumDigit, candidate: candidate{square, left.Lowest()}, clue: clue})
		}
	}
	return found
}

// findCauses starts from all the supposed digits that bear on a clue's squares, and drops
// those without which the clue says the same, the latest first.
func (w *whatIf) findCauses(c *consequence) {
	for square := range c.clue.Reads.All() {
		for digit := range (w.start.Pencil[square] &^ w.Pencil[square]).All() {
			w.blame(c, square, digit)
		}
	}
	c.restsOn = Squares{}
	for _, single := range slices.Backward(w.written) {
		switch fewer := c.causes.Without(Only(single.square)); {
		case fewer == c.causes:
		case w.followsFrom(fewer, c):
			c.causes = fewer
		default:
			c.restsOn = c.restsOn.Or(single.restsOn)
		}
	}
}

func (w *whatIf) followsFrom(supposed Squares, c *consequence) bool {
	trial := w.start.Position
	for square := range supposed.All() {
		trial.Digits[square], trial.Pencil[square] = w.Digits[square], 0
		for peer := range w.layout.peers[square].And(c.clue.Reads).All() {
			trial.Pencil[peer] &^= 1 << w.Digits[square]
		}
	}
	w.strikes.clear()
	c.clue.Strike(&trial, &w.strikes)
	return trial.Pencil[c.square]&^w.strikes.Digits[c.square]&^(1<<c.digit) == 0
}
