package puzzle

import (
	"slices"

	"fleetpress/generator/internal/fleet"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/linked"
	"fleetpress/generator/internal/sudoku"
)

// Techniques lists every technique of every solver, each solver's easiest first.
func Techniques() []grid.Technique {
	return slices.Concat(sudoku.Techniques, fleet.Techniques, linked.Techniques)
}
