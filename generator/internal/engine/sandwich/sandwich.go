// Package sandwich counts, grades, explains and deals Sandwich sudokus, on the digit engine.
//
// A line's ends are its 1 and its highest digit, and its filling is the digits between
// them, whose sum is the line's clue. A gap is a way to place the two ends, and its length
// the number of squares between. A seat is a square's place along its line, from 0.
package sandwich

import "fleetpress/generator/internal/engine/digits"

// NoClue stands for a sum that is not shown.
const NoClue = -1

// Clues is a Sandwich of side 4, 6 or 9.
type Clues struct {
	Side   int
	Givens digits.Grid
	Sums   []int // for each row, and then for each column
}

// Puzzle returns the Sandwich as the techniques see it.
func (c *Clues) Puzzle() *digits.Puzzle {
	l := digits.Boxes(c.Side)
	return &digits.Puzzle{Layout: l, Givens: c.Givens, Rule: newRule(l, c.Sums)}
}

// middle returns the digits that are not ends.
func middle(side int) digits.Set { return digits.UpTo(side-1) &^ (1 << 1) }

// Lengths returns the numbers of squares that a filling with this sum can have. It is
// empty if no filling has the sum.
func Lengths(side, sum int) (lengths []int) {
	for length := range side - 1 {
		for _, set := range digits.SetsOf(length, sum) {
			if set&^middle(side) == 0 {
				lengths = append(lengths, length)
				break
			}
		}
	}
	return lengths
}

// SumsOf returns the clues of a solved grid.
func SumsOf(side int, solution *digits.Grid) []int {
	sums := make([]int, 2*side)
	for i := range sums {
		inside := false
		for square := range digits.Boxes(side).Units[i].Squares.All() {
			if digit := int(solution[square]); digit == 1 || digit == side {
				inside = !inside
			} else if inside {
				sums[i] += digit
			}
		}
	}
	return sums
}
