package grid

// Group is a unit with its squares. Borders, highlights, the names in hints and
// the play script's peers all follow from a board's groups.
type Group struct {
	Unit
	Squares []uint8
	// Sum is what the group's digits add up to, where that is a clue.
	Sum int
}

// Lines returns the rows of a board, and then its columns.
func Lines(width, height int) []Group {
	rows := Groups(Row, width*height, func(square int) int { return square / width })
	return append(rows, Groups(Column, width*height, func(square int) int { return square % width })...)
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
