package digits

import (
	"slices"

	"fleetpress/generator/internal/grid"
)

// Tracer solves a plain 9×9 sudoku one explained deduction at a time. It keeps its
// eliminations from step to step, so a puzzle that contains a sudoku can add its own,
// through Board().Remove and Conclude.
type Tracer struct {
	// Steps is what has been concluded.
	Steps []grid.Step

	*journal
	neededNaked bool // whether a naked single has been taken yet
}

// NewTracer returns a tracer whose board holds only the givens.
func NewTracer(givens *Grid) *Tracer {
	p := Puzzle{Layout: Boxes(9), Givens: *givens}
	t := &Tracer{journal: newJournal(p.Board())}
	t.weigh = func(Technique) int { return 1 }
	t.board.classicOrder = true
	t.forget()
	return t
}

// Board returns the digits and the candidates so far.
func (t *Tracer) Board() *Board { return &t.scratch }

// Advance places the single that is simplest to explain, or else makes one elimination,
// with the techniques up to a tier. It reports false if it can do neither.
func (t *Tracer) Advance(tier grid.Level) bool {
	if !t.findSingle(tier) {
		return t.scratch.eliminateUpTo(tier)
	}
	t.Steps = t.appendMove(t.Steps, &t.best)
	t.takeSingle()
	return true
}

// Conclude takes a step that ends in marks. It places those that are digits, if they are
// candidates; ships and water only go into the step.
func (t *Tracer) Conclude(technique Technique, marks []grid.Mark, why Why) {
	why.Technique = technique.Name
	t.Steps = t.appendSteps(t.Steps, &part{Why: why, tier: technique.Tier}, marks)
	for _, mark := range marks {
		if square, digit := int(mark.Square), int(mark.Value); digit <= 9 && t.scratch.Pencil[square].Has(digit) {
			t.place(square, digit)
		}
	}
}

// Reveal takes a step that gives away one digit of the answer.
func (t *Tracer) Reveal(answer *Grid) {
	mark := t.scratch.worthRevealing(answer)
	t.Steps = append(t.Steps, grid.Revealing(mark))
	t.place(int(mark.Square), int(mark.Value))
}

func (t *Tracer) takeSingle() {
	t.place(t.best.square, t.best.digit)
	t.lastDigit, t.neededNaked = t.best.digit, t.neededNaked || t.best.technique == nakedSingle
}

func (t *Tracer) place(square, digit int) {
	t.write(square, digit)
	t.scratch.place(square, digit)
	// A chain speaks of the board as it stood, so one that has led nowhere cannot be told later.
	if slices.ContainsFunc(t.eliminations, func(e elimination) bool { return e.technique.Tier == grid.Beyond }) {
		t.forget()
	}
}

func (t *Tracer) finish() grid.Trace {
	t.Steps = make([]grid.Step, 0, t.board.open.Len())
	for t.board.open.Any() {
		if !t.Advance(grid.Expert) {
			return grid.Trace{Steps: t.Steps, Level: grid.Beyond}
		}
	}
	level := grid.Easy
	for i := range t.Steps {
		level = max(level, t.Steps[i].Tier)
	}
	return grid.Trace{Steps: t.Steps, Level: level}
}

// finishesWithin is ExplainedWithin.
func (t *Tracer) finishesWithin(tier grid.Level, reasons int) bool {
	for t.board.open.Any() {
		switch found := t.findSingle(tier); {
		case found && t.best.cost < reasons:
			t.takeSingle()
		case found || !t.scratch.eliminateUpTo(tier):
			return false
		}
	}
	return true
}

// findSingle sets t.best to the first of the singles that rest on the fewest eliminations.
func (t *Tracer) findSingle(tier grid.Level) bool {
	t.best = move{}
	// The first naked single must be one that the board needs, or its level would rise.
	if !t.offerHiddenSingles() && tier >= nakedSingle.Tier && (t.best.digit == 0 || t.neededNaked) {
		t.offerNakedSingles()
	}
	return t.best.digit != 0
}

// offerHiddenSingles goes in the order in which people tend to see them: boxes before lines, and
// the digit last placed before the others. It reports whether it met one that needs no elimination.
func (t *Tracer) offerHiddenSingles() bool {
	b, l := &t.scratch, t.scratch.layout
	for _, kind := range [...]grid.UnitKind{grid.Box, grid.Row, grid.Column} {
		for i := range l.Side {
			digit := (t.lastDigit-1+i)%l.Side + 1
			var singles Squares
			for u := range members(l.ofKind(kind) & b.stale[digit] &^ b.settled[digit]) {
				if places := b.places[digit].And(l.Units[u].Squares); places.Len() == 1 {
					singles = singles.Or(places)
				} else {
					b.stale[digit] &^= 1 << u
				}
			}
			for square := range singles.All() {
				if t.offer(move{technique: hiddenSingle, square: square, digit: digit, unit: l.unitOf(square, kind)}); t.best.cost == 0 {
					return true
				}
			}
		}
	}
	return false
}

func (t *Tracer) offerNakedSingles() {
	b := &t.scratch
	for digit := 1; digit <= b.layout.Side; digit++ {
		for square := range b.lone.And(b.places[digit]).All() {
			t.offer(move{technique: nakedSingle, square: square, digit: digit, unit: b.layout.unitOf(square, grid.Box)})
		}
	}
}
