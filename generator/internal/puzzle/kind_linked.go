package puzzle

// linkedKind is Battleship Sudoku with numbered ships.
type linkedKind struct{ nineByNine }

func (linkedKind) Name() string { return "linked" }
