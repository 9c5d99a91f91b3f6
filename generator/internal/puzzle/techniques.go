package puzzle

import (
	"slices"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/engine/linked"
	"fleetpress/generator/internal/grid"
)

// Techniques lists every technique of every solver, each solver's easiest first.
func Techniques() []grid.Technique {
	return slices.Concat(classic.Techniques, fleet.Techniques, linked.Techniques)
}
