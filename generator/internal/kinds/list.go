package kinds

import (
	"fleetpress/generator/internal/kinds/battleships"
	"fleetpress/generator/internal/kinds/battleshipsudoku"
	"fleetpress/generator/internal/kinds/diagonal"
	"fleetpress/generator/internal/kinds/jigsaw"
	"fleetpress/generator/internal/kinds/killer"
	"fleetpress/generator/internal/kinds/linked"
	"fleetpress/generator/internal/kinds/sandwich"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// All is every kind, in the order in which they are listed to people.
var All = []*puzzle.Kind{
	battleshipsudoku.Kind,
	linked.Kind,
	battleships.Kind,
	sudoku.Kind,
	killer.Kind,
	sandwich.Kind,
	jigsaw.Kind,
	diagonal.Kind,
}
