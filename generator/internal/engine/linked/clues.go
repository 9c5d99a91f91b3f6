// Package linked solves, counts and deals Battleship Sudoku under its original
// rule, in which digits and ships depend on each other. Every ship carries a label
// of digits, and lies where the grid holds them, across or down, forwards or
// backwards. Given digits are water.
//
// A fit is one way for a labelled ship to lie: a place, and the end at which its
// label starts. A ship is found once it is finished and its digits are in.
//
// Grade and Trace drive the techniques of packages digits and fleet, and add those
// that ask where each label fits. Count uses only the exact searches of classic and fleet.
package linked

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/fleet"
)

// side is the number of rows and of columns.
const side = 9

// Clues is a linked puzzle. Everything that takes one expects it to pass Check.
type Clues struct {
	Givens classic.Digits
	// Fleet, Rows, Cols and Shown are as in fleet.Clues.
	Fleet, Rows, Cols []int
	// Labels holds the digits of each ship in Fleet.
	Labels []string
	Shown  string
}

// Answer is a grid and its ship squares, as '#' among '.'.
type Answer struct {
	Digits classic.Digits
	Ships  string
}

// Check reports the first way in which the clues are malformed. Clues that are
// well formed may still have no answer.
func (c *Clues) Check() error {
	ships := fleet.Clues{Width: side, Height: side, Fleet: c.Fleet, Rows: c.Rows, Cols: c.Cols, Shown: c.Shown}
	if err := ships.Check(); err != nil {
		return err
	}
	if len(c.Labels) != len(c.Fleet) {
		return fmt.Errorf("there are %d labels: give one for each of the %d ships", len(c.Labels), len(c.Fleet))
	}
	for i, label := range c.Labels {
		if strings.Trim(label, "123456789") != "" {
			return fmt.Errorf("the label %sel is not all digits: use only 1 to 9", label)
		}
		if len(label) != c.Fleet[i] {
			return fmt.Errorf("the label %sel belongs to a ship of length %d: give a digit for each square, and list the labels in the fleet's order", label, c.Fleet[i])
		}
	}
	for square, digit := range c.Givens {
		row, col := square/side+1, square%side+1
		if digit > 9 {
			return fmt.Errorf("row %d, column %d is given as %d: use 1 to 9", row, col, digit)
		}
		if digit != 0 && c.Shown != "" && c.Shown[square] != '.' && c.Shown[square] != '~' {
			return fmt.Errorf("row %d, column %d shows a ship, but given digits are water: remove one of the two", row, col)
		}
	}
	return nil
}

// fleetHalf returns the fleet puzzle by itself, with the givens shown as water.
func (c *Clues) fleetHalf() *fleet.Clues {
	shown := bytes.Repeat([]byte{'.'}, side*side)
	copy(shown, c.Shown)
	for square, digit := range c.Givens {
		if digit != 0 {
			shown[square] = '~'
		}
	}
	return &fleet.Clues{Width: side, Height: side, Fleet: c.Fleet, Rows: c.Rows, Cols: c.Cols, Shown: string(shown)}
}

// Interlocked reports whether neither half has one answer alone: not the sudoku
// from its givens, nor the fleet from its counts with the givens taken as water.
func Interlocked(ctx context.Context, c *Clues) (bool, error) {
	grids, _, _, err := classic.Count(&c.Givens, 2)
	if err != nil || grids < 2 {
		return false, err
	}
	fleets, _, _, err := fleet.Count(ctx, c.fleetHalf(), 2)
	return fleets == 2, err
}
