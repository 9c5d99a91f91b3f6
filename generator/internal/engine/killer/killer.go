// Package killer counts, grades, explains and deals Killer sudokus, on the digit engine.
//
// A cage is a group of squares with a sum, in which no digit repeats. A set is the
// digits that a cage might hold, in any order. An area is a few whole units, so its sum
// is known too. Its innies are its squares that lie in no cage wholly inside it, and its
// outies the squares by which the cages that cover it stick out.
package killer

import "fleetpress/generator/internal/engine/digits"

// Cage is some squares and the sum of their digits.
type Cage struct {
	Sum     int
	Squares digits.Squares
}

// Clues is a Killer of side 4, 6 or 9. Its cages do not overlap, have at most Side
// squares each, and may leave gaps.
type Clues struct {
	Side   int
	Givens digits.Grid
	Cages  []Cage
}

// Puzzle returns the Killer as the techniques see it.
func (c *Clues) Puzzle() *digits.Puzzle {
	l := c.layout()
	return &digits.Puzzle{Layout: l, Givens: c.Givens, Rule: newRule(l, c.Cages)}
}

func (c *Clues) layout() *digits.Layout {
	cages := make([]digits.Squares, len(c.Cages))
	for i, cage := range c.Cages {
		cages[i] = cage.Squares
	}
	return digits.Boxes(c.Side).WithCages(cages)
}

// unitSum is what the digits of a row, a column or a box add up to.
func unitSum(side int) int { return side * (side + 1) / 2 }
