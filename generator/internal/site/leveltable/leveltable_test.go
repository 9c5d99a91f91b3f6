package leveltable

import (
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/wordfile"
)

func TestATechniqueStandsAtItsOwnLevel(t *testing.T) {
	board := func(level grid.Level, techniques ...grid.Technique) *catalog.Board {
		p, _ := sudoku.New(strings.Repeat(".", 81))
		p.Level = level
		return &catalog.Board{Puzzle: &p, Techniques: techniques}
	}
	rows := Measure([]*catalog.Board{
		board(grid.Hard, "digits.hidden-single", "digits.pointing"),
		board(grid.Expert, "digits.x-wing", "digits.naked-pair"),
	}, wordfile.Builtin()).Rows
	if !slices.Equal(rows[0].Techniques, []string{"Hidden single", "Pointing", "Naked pair"}) || !slices.Equal(rows[1].Techniques, []string{"X-Wing"}) {
		t.Errorf("got %v and %v", rows[0].Techniques, rows[1].Techniques)
	}
}
