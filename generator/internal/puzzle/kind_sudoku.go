package puzzle

// sudokuKind is the digits alone.
type sudokuKind struct{ nineByNine }

func (sudokuKind) Name() string { return "sudoku" }
