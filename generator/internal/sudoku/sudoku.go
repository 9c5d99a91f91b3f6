// Package sudoku counts, grades, explains and deals 9×9 sudokus.
//
// A unit is a row, a column or a box, and a band is three boxes side by side.
// Two squares are peers, and see each other, when they share a unit. A
// candidate is a digit that a square might still hold.
//
// There are two solvers, which share no deduction, so that each checks the
// other. Count searches exhaustively. Board reasons as a person does, and never
// guesses; Grade, Trace and Deal are built on it.
package sudoku

import "fleetpress/generator/internal/grid"

// Digits is a grid, row by row. An empty square is 0.
type Digits [81]uint8

// Grade finds the lowest tier that finishes a sudoku, and the digits reached.
// One with no answer or several is Beyond.
func Grade(givens *Digits) (grid.Grade, Digits) {
	board := NewBoard(givens)
	level := board.finish(grid.Expert)
	return grid.Grade{Level: level, Techniques: board.Used()}, board.digits
}

// Trace solves a sudoku one digit at a time, with the reasons for each.
func Trace(givens *Digits) grid.Trace {
	board := NewTracingBoard(givens)
	level := board.finish(grid.Expert)
	return grid.Trace{Steps: board.Steps(), Level: level}
}
