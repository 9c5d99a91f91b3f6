// Package puzzle is everything that depends on a puzzle's kind: dealing, proving,
// hints and drawing. The rest of the program sees only a Puzzle and a Kind.
package puzzle

import (
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
)

// Puzzle is a board in its stored form. Grids are strings of one character a
// square, row by row. A kind leaves out what it does not use.
type Puzzle struct {
	ID       string     `json:"id,omitempty"`
	Kind     string     `json:"kind"`
	Level    grid.Level `json:"level,omitempty"`
	Givens   string     `json:"givens,omitempty"`
	Fleet    []int      `json:"fleet,omitempty"`
	Rows     []*int     `json:"rows,omitempty"` // nil is a hidden count
	Cols     []*int     `json:"cols,omitempty"`
	Shown    string     `json:"shown,omitempty"`
	Labels   []string   `json:"labels,omitempty"`
	Solution Solution   `json:"solution,omitzero"`
}

// Solution is a board's one answer.
type Solution struct {
	Digits string `json:"digits,omitempty"`
	Ships  string `json:"ships,omitempty"` // '#' for ship, '.' for water
}

// The letters of a grid, other than digits.
const (
	empty = '.' // no given, nothing shown, or in an answer water
	ship  = '#' // a ship square of any shape
	water = '~'
)

// side is the number of rows and of columns in a grid of digits.
const side = 9

// Size returns the number of columns and of rows.
func (p *Puzzle) Size() (width, height int) {
	if p.HasFleet() {
		return len(p.Cols), len(p.Rows)
	}
	return side, side
}

// HasDigits reports whether the player fills in digits.
func (p *Puzzle) HasDigits() bool { return p.Givens != "" }

// HasFleet reports whether the player looks for ships.
func (p *Puzzle) HasFleet() bool { return len(p.Fleet) > 0 }

// Clues counts the given digits, the shown squares and the hidden counts.
func (p *Puzzle) Clues() (givens, shown, hiddenCounts int) {
	for _, count := range slices.Concat(p.Rows, p.Cols) {
		if count == nil {
			hiddenCounts++
		}
	}
	return filled(p.Givens), filled(p.Shown), hiddenCounts
}

func filled(squares string) int { return len(squares) - strings.Count(squares, string(empty)) }

// listedShip is an entry in the fleet list.
type listedShip struct {
	length int
	label  string // "" unless ships are numbered
}

// fleetList returns the ships, longest first.
func (p *Puzzle) fleetList() []listedShip {
	ships := make([]listedShip, len(p.Fleet))
	for i, length := range p.Fleet {
		ships[i].length = length
		if i < len(p.Labels) {
			ships[i] = listedShip{length: len(p.Labels[i]), label: p.Labels[i]}
		}
	}
	slices.SortStableFunc(ships, func(a, b listedShip) int { return b.length - a.length })
	return ships
}

// blank returns a grid of the puzzle's size with nothing in it.
func (p *Puzzle) blank() string {
	width, height := p.Size()
	return strings.Repeat(string(empty), width*height)
}
