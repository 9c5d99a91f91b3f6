// Package puzzle is everything that depends on a puzzle's kind: dealing, proving,
// hints and drawing. The rest of the program sees only a Puzzle and a Kind.
package puzzle

import "fleetpress/generator/internal/grid"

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
