package classic

import "fleetpress/generator/internal/grid"

// Board is a sudoku part-way through being reasoned out. Another puzzle that
// contains a sudoku can add deductions of its own with Remove and Conclude.
// A board that does not trace may be copied.
type Board struct {
	// allowed is where each digit is not ruled out by a peer or an elimination.
	// It says nothing about filled squares: mask it with open.
	allowed Candidates
	open    Squares
	digits  Digits
	used    uint16   // a bit for each entry of techniques
	journal *journal // nil unless the board traces
}

// Why is the justification of a deduction.
type Why struct {
	// Reason words it. If it has no Targets, each step that rests on it names
	// just those which that step uses.
	Reason grid.Reason
	Tier   grid.Level
	// RestsOn is the candidates that had to be gone already. The board works out
	// which digits and eliminations took them away.
	RestsOn Candidates
	// Needs is any further marks that it rests on, such as ships and water.
	Needs []grid.Mark
}

// NewBoard returns a board that reasons quickly, and keeps no steps.
func NewBoard(givens *Digits) Board {
	b := Board{open: allSquares}
	for digit := 1; digit <= 9; digit++ {
		b.allowed[digit] = allSquares
	}
	for square := range givens.filled().All() {
		digit := givens[square]
		if digit > 9 || !b.allowed[digit].Has(square) {
			return Board{open: allSquares, digits: *givens} // no candidates, so nothing follows
		}
		b.place(square, int(digit))
	}
	return b
}

// NewTracingBoard returns a board that places one digit at a time, and keeps the steps.
func NewTracingBoard(givens *Digits) Board {
	b := NewBoard(givens)
	b.journal = newJournal(&b)
	return b
}

// Digits returns the givens and the digits placed so far.
func (b *Board) Digits() *Digits { return &b.digits }

// Open returns the squares that have no digit yet.
func (b *Board) Open() Squares { return b.open }

// Places returns the open squares that might hold digit.
func (b *Board) Places(digit int) Squares { return b.allowed[digit].And(b.open) }

// Solved reports whether every square has its digit.
func (b *Board) Solved() bool { return !b.open.Any() }

// Steps returns what a tracing board has concluded.
func (b *Board) Steps() []grid.Step { return b.journal.Steps }

// Remove rules digit out of squares, and reports whether that is news. Only a
// tracing board calls why, and does so before anything changes.
func (b *Board) Remove(digit int, squares Squares, why func() Why) bool {
	return b.removeAll(1<<digit, squares, why)
}

// removeAll is Remove for a mask of digits.
func (b *Board) removeAll(digits uint16, squares Squares, why func() Why) bool {
	var lost Squares
	for digit := range members(digits) {
		lost = lost.Or(b.Places(digit).And(squares))
	}
	if !lost.Any() {
		return false
	}
	if b.journal != nil {
		b.journal.noteElimination(b, digits, squares, why())
	}
	for digit := range members(digits) {
		b.allowed[digit] = b.allowed[digit].Without(squares)
	}
	return true
}

// Conclude takes a step that ends in marks. It places those that are digits, if
// they are candidates; ships and water only go into the step. Only a tracing
// board calls why.
func (b *Board) Conclude(marks []grid.Mark, why func() Why) {
	if b.journal != nil {
		justification := why()
		b.journal.noteStep(b, marks, &justification)
	}
	for _, mark := range marks {
		if square, digit := int(mark.Square), int(mark.Value); digit <= 9 && b.Places(digit).Has(square) {
			b.place(square, digit)
			if b.journal != nil {
				b.journal.holders[digit] = b.journal.holders[digit].Or(alone[square])
			}
		}
	}
}

func (b *Board) place(square, digit int) {
	b.digits[square] = uint8(digit)
	b.open = b.open.Without(alone[square])
	b.allowed[digit] = b.allowed[digit].Without(peers[square])
}

// finish reasons until techniques up to tier find no more, and returns the
// hardest tier that it needed, or Beyond if squares are left.
func (b *Board) finish(tier grid.Level) grid.Level {
	hardest := grid.Easy
	for !b.Solved() {
		level, ok := b.Advance(tier)
		if !ok {
			return grid.Beyond
		}
		hardest = max(hardest, level)
	}
	return hardest
}
