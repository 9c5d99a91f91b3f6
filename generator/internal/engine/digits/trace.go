package digits

import (
	"math"

	"fleetpress/generator/internal/grid"
)

// Trace solves the puzzle one digit at a time, with the reasons for each.
//
// A hint cannot count on the player's pencil marks, so each step starts afresh from
// the digits on the board, and looks for the digit that takes the least explaining.
func (p *Puzzle) Trace() grid.Trace {
	switch {
	case p.isClassic():
		return NewTracer(&p.Givens).finish()
	case p.isSmallest():
		return p.traceSmallest()
	}
	trace := grid.Trace{Level: p.Try(grid.Expert).Level}
	j := newJournal(p.Board())
	trace.Steps = make([]grid.Step, 0, j.board.open.Len())
	for j.findMove(min(trace.Level, grid.Expert)) {
		trace.Steps = j.appendMove(trace.Steps, &j.best)
		j.make(&j.best)
	}
	return trace
}

// ExplainedWithin reports whether the Trace of a puzzle of this level finishes, with no
// more than so many reasons in any step. It spares the work of wording them.
func (p *Puzzle) ExplainedWithin(level grid.Level, reasons int) bool {
	if p.isClassic() {
		return NewTracer(&p.Givens).finishesWithin(level, reasons)
	}
	j := newJournal(p.Board())
	for j.findMove(level) {
		count := 1
		if j.best.unit != nil && j.best.cost > 0 {
			j.workBack(new(j.best.restsOn(p.Layout)), math.MaxInt, func(e *elimination) {
				for range j.groups(e) {
					count++
				}
			})
		}
		if count > reasons {
			return false
		}
		j.make(&j.best)
	}
	return !j.board.open.Any()
}

// isClassic reports whether the puzzle is a plain 9×9 sudoku. Those are the most common by far,
// and their eliminations are few, so a Tracer explains them as briefly and sooner. The dealers
// go by the length of the steps: to trace a kind the other way would change what its seeds deal.
func (p *Puzzle) isClassic() bool { return p.Layout == Boxes(9) && p.Rule == nil }

// move is a digit that can be placed now.
type move struct {
	technique     Technique
	square, digit int
	cost          int
	unit          *Unit // where a hidden single has no other place, or the box of a naked one

	// A Rule's conclusion has these instead of a unit.
	read   Squares
	reason grid.Reason
}

// weight is the effort of following one reason.
func weight(t Technique) int {
	return [...]int{grid.Easy: 2, grid.Medium: 3, grid.Hard: 4, grid.Expert: 7, grid.Beyond: 20}[t.Tier]
}

// findMove sets j.best, and reports whether the techniques up to tier find any move.
func (j *journal) findMove(tier grid.Level) bool {
	j.best, j.eliminations = move{}, j.eliminations[:0]
	if j.offerPlainSingle(tier) || !j.board.open.Any() {
		return j.best.digit != 0
	}
	j.forget()
	b := &j.scratch
	b.stale, b.lone = [10]uint32{}, Squares{}
	// The longer the search has gone on, the longer a step it settles for.
	patience := 0
	for changed := b.layout.all; ; changed = b.touched {
		b.touched = Squares{}
		if b.rule != nil {
			// Every argument of a round sees the board as the round found it, so that
			// none comes to rest on another that merely went first.
			view := b.Position
			j.view = &view
			for now := grid.Easy; now <= min(tier, grid.Expert); now++ {
				b.rule.Apply(b, now, changed)
				if patience += 2; j.offerNewSingles(b) && j.best.cost <= patience {
					return true
				}
			}
		}
		if b.touched.Any() {
			continue
		}
		if j.best.digit != 0 || !b.eliminateUpTo(tier) {
			return j.best.digit != 0
		}
		if j.offerNewSingles(b) {
			return true
		}
	}
}

func (b *Board) eliminateUpTo(tier grid.Level) bool {
	for now := grid.Hard; now <= tier; now++ {
		if b.eliminate(now) {
			return true
		}
	}
	return false
}

// offerPlainSingle looks for a single that needs no elimination, in the order in which
// people tend to see them: boxes before lines, and the digit last placed before the others.
func (j *journal) offerPlainSingle(tier grid.Level) bool {
	b := j.board
	l := b.layout
	blocks := l.ofKind(grid.Box)
	for _, units := range [...]uint32{blocks, l.everyUnit() &^ blocks} {
		for i := range l.Side {
			digit := (j.lastDigit-1+i)%l.Side + 1
			for u := range members(units & b.stale[digit] &^ b.settled[digit]) {
				if places := b.places[digit].And(l.Units[u].Squares); places.Len() == 1 {
					j.best = move{technique: hiddenSingle, square: places.First(), digit: digit, unit: &l.Units[u]}
					return true
				}
				b.stale[digit] &^= 1 << u
			}
		}
	}
	for square := range b.lone.All() {
		if b.Pencil[square] != 0 && tier >= b.nakedSingleTier() {
			j.best = move{technique: nakedSingle, square: square, digit: b.Pencil[square].Lowest(), unit: l.unitOf(square, grid.Box)}
			return true
		}
	}
	return false
}

// offerNewSingles weighs the singles that the latest eliminations have made, and
// reports whether there is any move so far.
func (j *journal) offerNewSingles(b *Board) bool {
	l := b.layout
	for square := range b.lone.All() {
		if b.Pencil[square] != 0 {
			j.offer(move{technique: nakedSingle, square: square, digit: b.Pencil[square].Lowest(), unit: l.unitOf(square, grid.Box)})
		}
	}
	for digit := 1; digit <= l.Side; digit++ {
		for u := range members(b.stale[digit] &^ b.settled[digit]) {
			if places := b.places[digit].And(l.Units[u].Squares); places.Len() == 1 {
				j.offer(move{technique: hiddenSingle, square: places.First(), digit: digit, unit: &l.Units[u]})
			}
		}
	}
	b.stale, b.lone = [10]uint32{}, Squares{}
	return j.best.digit != 0
}

func (j *journal) offer(m move) {
	bound := math.MaxInt
	if j.best.digit != 0 {
		bound = j.best.cost
	}
	if m.cost = j.workBack(new(m.restsOn(j.board.layout)), bound, nil); m.cost < bound {
		j.best = m
	}
}

// restsOn returns the candidates that a single needs to be gone.
func (m *move) restsOn(l *Layout) Candidates {
	if m.technique == nakedSingle {
		return gone(UpTo(l.Side)&^(1<<m.digit), Only(m.square))
	}
	return gone(1<<m.digit, m.unit.Squares.Without(Only(m.square)))
}
