package linked

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// grounds collects what a deduction rests on.
type grounds struct {
	marks bitboard.Set // ships and water
	gone  digitSets    // candidates that had to be gone
	found bitboard.Set // found ships, whose digits are needed too
}

func (s *solver) explainMarks(t technique, sel selection, c *consensus, marks []grid.Mark) digits.Why {
	reason := grid.Reason{Label: c.text, Length: len(c.text), Evidence: s.tracer.Squares(c.reach)}
	var targets bitboard.Set
	for _, mark := range marks {
		targets = targets.With(cellAt[mark.Square])
	}
	reason.Targets = s.tracer.Squares(targets)
	switch t {
	case onlyPlace, oneWay:
		reason.Count = sel.labels[0].missing
	case noLabel:
		reason.Units = []grid.Unit{s.fullestLine(sel.through).Unit()}
	}
	return s.explain(t, sel, reason, func(fit) bool { return true })
}

func (s *solver) explainRemoval(t technique, sel selection, digit int) digits.Why {
	reason := grid.Reason{Digits: []uint8{uint8(digit)}, Count: 1}
	if t == squareDigits {
		cell := sel.through.First()
		return s.explain(t, sel, reason, func(f fit) bool {
			for i := range int(f.Length) {
				if f.Cell(i) == cell {
					return f.digit(i) == digit
				}
			}
			return false
		})
	}
	var c consensus
	c.gather(sel)
	reason.Label, reason.Length, reason.Evidence = c.text, len(c.text), s.tracer.Squares(c.reach)
	if t == shadow {
		reason.Squares = s.tracer.Squares(c.carrying[digit])
	}
	return s.explain(t, sel, reason, func(fit) bool { return true })
}

// explain completes a reason, and works out what rules out its rivals: the fits
// that would matter to the selection on an empty board, but are gone.
func (s *solver) explain(t technique, sel selection, reason grid.Reason, matters func(fit) bool) digits.Why {
	var g grounds
	switch t {
	case onlyLabel, squareOverlap, squareDigits:
		g.marks, reason.Squares = sel.through, s.tracer.Squares(sel.through)
	case onlyPlace, oneWay, labelOverlap, labelDigits, shadow:
		g.found = sel.labels[0].found // the sentence is about the ships that are left
	}
	for i := range sel.labels {
		s.ruleOutRivals(&g, &sel.labels[i], sel.through, matters)
	}
	why := digits.Why{Reason: reason, Needs: s.tracer.Needs(g.marks.Or(s.ships.Closed(g.found)))}
	for digit := 1; digit <= 9; digit++ {
		why.RestsOn[digit] = squaresOf(g.gone[digit])
		why.Needs = appendMarks(why.Needs, g.found.And(s.placed[digit]), grid.Value(digit))
	}
	return why
}

func (s *solver) ruleOutRivals(g *grounds, l *surveyed, through bitboard.Set, matters func(fit) bool) {
	rivals := l.spell(&[2]bitboard.Set{wholeBoard, wholeBoard}, &s.byGiven)
	for r := range rivals {
		rivals[r] = rivals[r].Minus(l.fits[r])
	}
	rivals = l.through(&rivals, through)
	for f := range l.each(&rivals) {
		if l.missing == 0 && l.found.Within(g.found) {
			return
		}
		if matters(f) && !s.ruleOut(g, f) {
			g.found = g.found.Or(l.found) // nothing is in the way, but these ships are elsewhere
		}
	}
}

// ruleOut adds the plainest cause that keeps a fit off the board, unless the
// grounds have one already. It reports false if there is none.
func (s *solver) ruleOut(g *grounds, f fit) bool {
	marks, blocked := s.ships.RuleOut(f.Place, g.marks)
	if blocked && !marks.Any() {
		return true
	}
	seen, eliminated := -1, -1
	for i := range int(f.Length) {
		switch cell, digit := f.Cell(i), f.digit(i); {
		case g.gone[digit].Has(cell):
			return true
		case s.may[digit].Has(cell):
		case !s.empty.Has(cell) || peers[cell].Meets(s.placed[digit]):
			seen = i
		default:
			eliminated = i
		}
	}
	if blocked {
		g.marks = g.marks.Or(marks)
		return true
	}
	if seen < 0 {
		seen = eliminated
	}
	if seen >= 0 {
		g.gone[f.digit(seen)] = g.gone[f.digit(seen)].With(f.Cell(seen))
	}
	return seen >= 0
}
