package fleet

import (
	"slices"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// maxWhatIf is the most links that a what-if may have between its supposition and its contradiction.
const maxWhatIf = 15

// whatIfTechnique lies beyond the tiers: it explains, and never grades.
const whatIfTechnique grid.Technique = "fleet.what-if"

// The sentences of its links. A link that has none of these has that of its technique.
const (
	supposeShip  grid.Technique = "fleet.link.suppose-ship"
	supposeWater grid.Technique = "fleet.link.suppose-water"
	thenCorners  grid.Technique = "fleet.link.corners"
	thenMet      grid.Technique = "fleet.link.count-met"
	thenFilled   grid.Technique = "fleet.link.count-filled"
)

// link is a deduction within a what-if, or the contradiction that ends it.
type link struct {
	deduction
	sentence grid.Technique
}

// whatIf is a board on which one mark is supposed, and the techniques are followed from there.
type whatIf struct {
	Board
	inferences []inference
}

// inference is some marks that followed. Working out what they rest on takes far longer
// than finding them, so that waits until a contradiction wants some of them.
type inference struct {
	marked  bitboard.Set
	explain func(wanted bitboard.Set) link
}

// WhatIf takes the step of the shortest what-if, and of equals the one after which the tiers
// get furthest. It expects the tiers to have stalled.
func (t *Tracer) WhatIf() (grid.Step, bool) {
	var best []link
	limit, leastOpen := maxWhatIf, 0
	for cell := range t.open.Cells() {
		for _, supposed := range [...]deduction{{ship: bitboard.Only(cell)}, {water: bitboard.Only(cell)}} {
			links := t.refute(supposed, limit)
			if links == nil {
				continue
			}
			if open := t.openAfter(supposed.water, supposed.ship); len(links) != len(best) || open < leastOpen {
				best, limit, leastOpen = links, len(links)-2, open
			}
		}
	}
	if best == nil {
		return grid.Step{}, false
	}
	step := t.writeWhatIf(best)
	t.Mark(best[0].water, best[0].ship)
	return step, true
}

// openAfter counts the squares that the tiers leave open once they have some further marks.
func (b *Board) openAfter(ship, water bitboard.Set) int {
	after := *b
	after.Mark(ship, water)
	if after.Advance(grid.Expert); after.Done() {
		return 0
	}
	return after.open.Len()
}

// refute returns the links from a supposition to a contradiction, or nil if that takes more than limit between them.
func (b *Board) refute(supposed deduction, limit int) (shortest []link) {
	w := whatIf{Board: *b}
	first := link{supposed, supposeWater}
	if first.squares = supposed.ship.Or(supposed.water); supposed.ship.Any() {
		first.sentence = supposeShip
	}
	w.infer(supposed.ship, supposed.water, func(bitboard.Set) link { return first })
	for range limit + 1 {
		ends := w.contradictions()
		for _, end := range ends {
			if links := w.linksTo(end); len(links)-2 <= limit {
				shortest, limit = links, len(links)-3
			}
		}
		if len(ends) > 0 || !w.followCounts() && !w.followLines() && !w.followFleet() {
			break
		}
	}
	return shortest
}

func (w *whatIf) infer(ship, water bitboard.Set, explain func(wanted bitboard.Set) link) bool {
	marked := ship.Or(water).And(w.open)
	if !w.Mark(ship, water) {
		return false
	}
	w.supposed, w.inferences = w.supposed.Or(marked), append(w.inferences, inference{marked, explain})
	return true
}

// followCounts takes all that the first tier offers on the board as it stands, one line or square at
// a time. None of those conclusions rests on another, so each mark comes by a short way.
func (w *whatIf) followCounts() (progress bool) {
	before := w.Board
	take := func(sentence grid.Technique, d deduction) {
		progress = w.infer(d.ship, d.water, func(bitboard.Set) link { return link{d, sentence} }) || progress
	}
	for cell := range before.ship.And(before.open.Corners()).Cells() {
		source := bitboard.Only(cell)
		take(thenCorners, deduction{water: source.Corners(), needs: source, squares: source})
	}
	_, met, filled := before.tally()
	for line := range met.All() {
		ships := line.Cells().And(before.ship)
		take(thenMet, deduction{water: line.Cells(), needs: ships, lines: 1 << line, evidence: ships, count: before.counts.Of(line)})
	}
	for line := range filled.All() {
		take(thenFilled, before.filling(line))
	}
	for cell := range before.middles.Cells() {
		if d, ok := before.turning(cell); ok {
			take(Techniques[middleShape], d)
		}
	}
	return progress
}

func (w *whatIf) followLines() (progress bool) {
	before := w.Board
	for f := range before.lineFindings {
		ship, water := f.agreement.sets(f.line)
		progress = w.infer(ship, water, func(bitboard.Set) link { return link{before.lineDeduction(f), Techniques[f.technique]} }) || progress
	}
	return progress
}

func (w *whatIf) followFleet() (progress bool) {
	var s survey
	s.take(&w.Board)
	for f := range s.findings {
		progress = w.infer(f.ship, f.water, func(wanted bitboard.Set) link {
			narrowed := f
			narrowed.ship, narrowed.water = f.ship.And(wanted), f.water.And(wanted)
			l := link{sentence: Techniques[f.technique]}
			s.explain(&l.deduction, &narrowed)
			return l
		}) || progress
	}
	return progress
}

// linksTo works back from a contradiction, and leaves out every inference and mark that it does not rest on.
func (w *whatIf) linksTo(end link) []link {
	links, needs := []link{end}, end.needs
	for _, inferred := range slices.Backward(w.inferences) {
		if wanted := inferred.marked.And(needs); wanted.Any() {
			l := inferred.explain(wanted)
			l.ship, l.water = wanted.And(w.ship), wanted.Minus(w.ship)
			links, needs = append(links, l), needs.Or(l.needs)
		}
	}
	slices.Reverse(links)
	return links
}

func (t *Tracer) writeWhatIf(links []link) grid.Step {
	step := grid.Step{Tier: grid.Beyond}
	var needs, ships bitboard.Set
	for _, l := range links {
		needs, ships = needs.Or(l.needs), ships.Or(l.ship)
		step.Links = append(step.Links, grid.Link{
			Reason: t.reason(l.sentence, &l.deduction),
			From:   t.claims(l.needs.And(t.open), ships),
			Then:   t.claims(l.ship.Or(l.water), ships),
		})
	}
	square := links[0].squares
	step.Marks, step.Needs = t.marks(square, links[0].water), t.Needs(needs.Minus(t.open))
	step.Reasons = []grid.Reason{{Technique: whatIfTechnique, Squares: t.Squares(square), Targets: t.Squares(square)}}
	return step
}

func (t *Tracer) claims(cells, ship bitboard.Set) (claims []grid.Claim) {
	for _, mark := range t.marks(cells, ship) {
		claims = append(claims, grid.Claim{Mark: mark})
	}
	return claims
}
