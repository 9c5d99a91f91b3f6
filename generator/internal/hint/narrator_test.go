package hint

import (
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
	"fleetpress/generator/internal/words"
)

func TestSentences(t *testing.T) {
	n := NewNarrator(&puzzle.Puzzle{Clues: &sudoku.Clues{Givens: strings.Repeat(".", 81)}}, wordfile.Builtin())
	row, col, box := grid.Unit{Kind: grid.Row, Index: 1}, grid.Unit{Kind: grid.Column, Index: 4}, grid.Unit{Kind: grid.Box, Index: 4}
	for _, c := range []struct {
		text   string
		reason grid.Reason
		want   string
	}{
		{"{unit} is full. {unit2} too", grid.Reason{Units: []grid.Unit{row, box}}, "Row 2 is full. The centre box too"},
		{"in {units}", grid.Reason{Units: []grid.Unit{row, {Index: 6}}}, "in rows 2 and 7"},
		{"in {units}", grid.Reason{Units: []grid.Unit{row, col}}, "in row 2 and column 5"},
		{"in {units}", grid.Reason{Units: []grid.Unit{row, col, {Kind: grid.Column, Index: 6}}}, "in row 2 and columns 5 and 7"},
		{"at {targets}", grid.Reason{Targets: []uint8{0, 10}}, "at row 1, column 1 and row 2, column 2"},
		{"at {targets}", grid.Reason{Targets: []uint8{1, 2, 13, 22, 80}}, "at row 1, columns 2 and 3; column 5, rows 2 and 3; and row 9, column 9"},
		{"in {unit}, {squares}", grid.Reason{Units: []grid.Unit{col}, Squares: []uint8{4, 22}}, "in column 5, rows 1 and 3"},
		{"a {ship}, {digits}", grid.Reason{Length: 3, Digits: []uint8{1, 5, 9}}, "a cruiser, 1, 5 and 9"},
		{"only {choices}, so {digit}", grid.Reason{Digits: []uint8{9, 1, 5}}, "only 1, 5 or 9, so 9"},
		{"at {targets}", grid.Reason{Targets: []uint8{1, 2, 3, 4}}, "at row 1, columns 2 to 5"},
		{"a {ship}", grid.Reason{Length: 7}, "a ship of 7 squares"},
		{"no {square3} or {", grid.Reason{Squares: []uint8{4}}, "no {square3} or {"},
	} {
		if got := n.fill(words.Cut(c.text), &c.reason); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}
