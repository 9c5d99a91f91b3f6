// Package digits counts, grades, explains and deals sudokus of side 4, 6 or 9,
// whatever their units: boxes, jigsaw regions or diagonals.
//
// A unit is a group of squares that holds each digit once. Two squares are
// peers, and see each other, when they cannot hold the same digit. A candidate
// is a digit that a square might still hold.
//
// There are two solvers, which share no deduction, so that each checks the
// other. Count searches exhaustively. Board reasons as a person does, and never
// guesses; Grade, Trace and the dealers are built on it. A variant with further
// clues gives the first its Constraints and the second its Rule.
package digits

import "fleetpress/generator/internal/grid"

// Grid is a board's digits, row by row. An empty square is 0, and so is all that
// lies past the end of a small board.
type Grid [81]uint8

// ParseGrid reads a character for each square. Any but 1 to 9 is an empty square.
func ParseGrid(text string) (g Grid) {
	for square := range min(len(text), len(g)) {
		if digit := text[square] - '0'; digit <= 9 {
			g[square] = digit
		}
	}
	return g
}

// Text writes a board of the given side, with a dot for an empty square.
func (g *Grid) Text(side int) string {
	text := make([]byte, side*side)
	for square := range text {
		text[square] = ".123456789"[g[square]]
	}
	return string(text)
}

// Only returns the grid with all but these squares emptied.
func (g *Grid) Only(squares Squares) (kept Grid) {
	for square := range squares.All() {
		kept[square] = g[square]
	}
	return kept
}

// Puzzle is a sudoku as the techniques see it.
type Puzzle struct {
	Layout *Layout
	Givens Grid
	Rule   Rule // nil if there are no further clues
}

// Grade finds the lowest tier that finishes the puzzle, and the digits reached.
// One with several answers is Beyond.
func (p *Puzzle) Grade() (grid.Grade, Grid) {
	b := p.Board()
	var used []grid.Technique
	b.ListTechniques(&used)
	level := b.finish(grid.Expert).Level
	if p.isSmallest() {
		level = p.traceSmallest().Level
	}
	return grid.Grade{Level: level, Techniques: used}, b.Digits
}

// Outcome is how far the techniques got.
type Outcome struct {
	// Level is the lowest tier that finishes, or Beyond.
	Level grid.Level
	// RuleLevel is the highest tier of the Rule that was needed, with all the
	// plain techniques of that tier to help.
	RuleLevel grid.Level
	// Open is the squares that were left empty.
	Open Squares
}

// Try uses the techniques up to tier. It is Grade for dealers, who need no list of them,
// and it finds every 4×4 sudoku easy.
func (p *Puzzle) Try(tier grid.Level) Outcome { return p.Board().finish(tier) }
