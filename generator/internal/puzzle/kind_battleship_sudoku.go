package puzzle

// battleshipSudoku is a sudoku and a fleet that share a grid and nothing else.
type battleshipSudoku struct{ nineByNine }

func (battleshipSudoku) Name() string { return "battleship-sudoku" }
