package classic

import "fleetpress/generator/internal/grid"

// placeSingles places hidden singles or, failing that, naked ones.
func (b *Board) placeSingles(tier grid.Level) (technique, bool) {
	switch {
	case b.journal != nil:
		return b.explainSingle(tier)
	case b.placeHiddenSingles():
		return hiddenSingle, true
	}
	return nakedSingle, tier >= grid.Medium && b.placeNakedSingles()
}

func (b *Board) placeHiddenSingles() bool {
	before := b.open
	for digit := 1; digit <= 9; digit++ {
		if places := b.Places(digit); places.Any() {
			rows, columns, boxes := places.aloneIn()
			b.placeEach(digit, rows.Or(columns).Or(boxes))
		}
	}
	return b.open != before
}

func (b *Board) placeNakedSingles() bool {
	singles := b.nakedSingles()
	if !singles.Any() {
		return false
	}
	for digit := 1; digit <= 9; digit++ {
		b.placeEach(digit, singles.And(b.allowed[digit]))
	}
	return true
}

// placeEach checks every square afresh, since on a board with no answer two
// singles may clash.
func (b *Board) placeEach(digit int, squares Squares) {
	for squares.Any() {
		square := squares.first()
		b.place(square, digit)
		squares = squares.And(b.Places(digit))
	}
}

// nakedSingles returns the open squares that have one candidate.
func (b *Board) nakedSingles() Squares {
	var once, twice Squares
	for digit := 1; digit <= 9; digit++ {
		once, twice = once.Or(b.allowed[digit]), twice.Or(once.And(b.allowed[digit]))
	}
	return once.Without(twice).And(b.open)
}

// tally counts to two at every bit position at once.
type tally struct{ once, twice uint64 }

// fold adds to each position the counts that lie gap and 2×gap bits above it.
func (t tally) fold(gap uint) tally {
	second, third := t.once>>gap, t.once>>(2*gap)
	return tally{
		once:  t.once | second | third,
		twice: t.twice | t.twice>>gap | t.twice>>(2*gap) | t.once&second | (t.once|second)&third,
	}
}

// aloneIn returns the squares of s that are its only one in their row, in their
// column, and in their box. Two folds gather a unit's count at its first square,
// and multiplying by the unit's shape spreads the verdict back over the unit.
func (s Squares) aloneIn() (rows, columns, boxes Squares) {
	top, bottom := tally{once: s.top}.fold(1), tally{once: s.bottom}.fold(1)
	rows = s.Without(Squares{top.fold(3).twice & rowStarts * wholeRow, bottom.fold(3).twice & rowStarts * wholeRow})
	boxes = s.Without(Squares{top.fold(9).twice & boxCorners * wholeBox, bottom.fold(9).twice & boxCorners * wholeBox})

	middle := s.top >> 27
	stacked := tally{s.top | middle | s.bottom, s.top&middle | (s.top|middle)&s.bottom}
	crowded := stacked.fold(9).twice & wholeRow * rowStarts
	return rows, s.Without(Squares{crowded, crowded}), boxes
}
