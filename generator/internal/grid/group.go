package grid

import (
	"slices"
	"sync"
)

// Group is a unit with its squares. Borders, highlights, the names in hints and
// the play script's peers all follow from a board's groups.
type Group struct {
	Unit
	Squares []uint8
	// Sum is what the group's digits add up to, where that is a clue.
	Sum int
}

var linesBySize sync.Map

// Lines returns the rows of a board, and then its columns. All boards of a size share them.
func Lines(width, height int) []Group {
	size := [2]int{width, height}
	lines, known := linesBySize.Load(size)
	if !known {
		rows := Groups(Row, width*height, func(square int) int { return square / width })
		cols := Groups(Column, width*height, func(square int) int { return square % width })
		lines, _ = linesBySize.LoadOrStore(size, slices.Clip(append(rows, cols...)))
	}
	return lines.([]Group)
}

// Groups sorts all the squares of a board into units of one kind.
func Groups(kind UnitKind, squares int, indexOf func(square int) int) []Group {
	groups := make([]Group, 0, 2*MaxSide)
	for square := range squares {
		index := indexOf(square)
		for len(groups) <= index {
			groups = append(groups, Group{Unit: Unit{Kind: kind, Index: uint8(len(groups))}, Squares: make([]uint8, 0, MaxSide)})
		}
		groups[index].Squares = append(groups[index].Squares, uint8(square))
	}
	return groups
}
