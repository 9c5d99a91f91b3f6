// Package fleet solves, counts and deals hidden fleets: straight ships that never
// touch, on a rectangle whose lines may show how many ship squares they hold.
//
// Three parts stand side by side. Board applies human techniques in tiers:
// counts and corners, then whole lines, then rounds of fleet reasoning. Count
// searches every arrangement, and shares only geometry with Board, so that each
// checks the other. Deal draws fleets at random and shows just enough of one.
//
// A square is open until it is known to be ship or water. A run is a straight
// stretch of ship squares. A ship is finished when water or the edge closes its
// run, and missing until then.
package fleet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
)

// Hidden stands in Rows and Cols for a count that is not shown.
const Hidden = -1

// The letters of Clues.Shown.
const (
	unknown   = '.'
	anyShip   = '#'
	water     = '~'
	submarine = 'o'
	leftEnd   = 'L'
	rightEnd  = 'R'
	topEnd    = 'T'
	bottomEnd = 'B'
	middle    = 'M'

	letters = ".#~oLRTBM"
)

// Clues is a fleet puzzle. Everything that takes one expects it to pass Check.
type Clues struct {
	Width, Height int
	// Fleet is the length of each ship.
	Fleet []int
	// Rows and Cols count each line's ship squares, or are Hidden.
	Rows, Cols []int
	// Shown has a letter for each square, row by row, or is empty: '.' unknown,
	// '#' ship, '~' water, 'o' submarine, 'M' middle, and 'L', 'R', 'T' or 'B'
	// for a ship's left, right, top or bottom end.
	Shown string
}

// Check reports the first way in which the clues are malformed. Clues that are
// well formed may still have no answer.
func (c *Clues) Check() error {
	if err := checkFleet(c.Width, c.Height, c.Fleet); err != nil {
		return err
	}
	if err := checkCounts("rows", "row", c.Rows, c.Height, c.Width); err != nil {
		return err
	}
	if err := checkCounts("cols", "column", c.Cols, c.Width, c.Height); err != nil {
		return err
	}
	for _, letter := range c.Shown {
		if !strings.ContainsRune(letters, letter) {
			return fmt.Errorf("shown holds %q: use . for unknown, # for ship, ~ for water, or one of the shapes o, L, R, T, B and M", letter)
		}
	}
	if squares := c.Width * c.Height; c.Shown != "" && len(c.Shown) != squares {
		return fmt.Errorf("shown has %d characters: give one for each of the %d squares", len(c.Shown), squares)
	}
	return nil
}

func checkFleet(width, height int, fleet []int) error {
	if min(width, height) < 1 || max(width, height) > grid.MaxSide {
		return fmt.Errorf("the board has %d rows and %d columns: give from 1 to %d of each", height, width, grid.MaxSide)
	}
	if len(fleet) == 0 {
		return errors.New("the fleet is empty: list the length of each ship")
	}
	if len(fleet) > width*height {
		return fmt.Errorf("the fleet has %d ships, but the board has only %d squares", len(fleet), width*height)
	}
	for _, length := range fleet {
		if length < 1 || length > max(width, height) {
			return fmt.Errorf("the fleet has a ship of length %d: on this board, lengths run from 1 to %d", length, max(width, height))
		}
	}
	return nil
}

func checkCounts(field, line string, counts []int, lines, length int) error {
	if len(counts) != lines {
		return fmt.Errorf("%s has %d counts: give one for each of the %d %ss", field, len(counts), lines, line)
	}
	for i, count := range counts {
		if count < Hidden || count > length {
			return fmt.Errorf("%s %d has the count %d: give a number from 0 to %d, or null to hide it", line, i+1, count, length)
		}
	}
	return nil
}

// Each fleet covers between a fifth and three tenths of its board.
var usualFleets = map[int][]int{
	6:  {3, 2, 2, 1, 1, 1},
	7:  {4, 3, 2, 2, 1, 1, 1},
	8:  {4, 3, 2, 2, 2, 1, 1, 1, 1},
	9:  {4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
	10: {4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
	11: {5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
	12: {5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
}

// Usual returns the fleet that suits a square board, longest ship first, or nil if none does.
func Usual(size int) []int { return slices.Clone(usualFleets[size]) }
