package fleet

import "fleetpress/generator/internal/engine/fleet/bitboard"

// This file finds single steps of the two lower tiers, with what each rests on.
// Each explain function fills in a deduction if it reports true.

func (b *Board) explainShape(d *deduction) bool {
	if subs := b.submarines.And(b.open.Grown()); subs.Any() {
		*d = deduction{technique: submarineShape, water: subs.Grown(), squares: subs, count: subs.Len()}
		return true
	}
	if ends := b.ends().And(b.open.Sides()); ends.Any() {
		end := bitboard.Only(ends.First())
		ship, water := b.besideEnds(end)
		*d = deduction{technique: endShape, ship: ship, water: water.Or(end.Corners()), squares: end}
		return true
	}
	for cell := range b.middles.Cells() {
		if turned, ok := b.turning(cell); ok {
			*d = turned
			return true
		}
	}
	return false
}

// turning is what follows from a middle that can lie only one way, if that is news.
func (b *Board) turning(cell bitboard.Cell) (deduction, bool) {
	mid := bitboard.Only(cell)
	d := deduction{technique: middleShape, ship: b.besideMiddles(mid), squares: mid}
	if !d.ship.Meets(b.open) {
		return d, false
	}
	// A middle that lies against the edge or shown water needs no mark.
	if start := b.board(); start.besideMiddles(mid) != d.ship {
		d.needs = bitboard.Only(mid.Sides().And(b.Water()).First())
	}
	d.evidence = d.needs.Or(mid.Sides().And(b.shownWater))
	return d, true
}

// explainCorners clears the corners of every ship square in one step.
func (b *Board) explainCorners(d *deduction) bool {
	sources := b.ship.And(b.open.Corners())
	if !sources.Any() {
		return false
	}
	*d = deduction{technique: corners, water: sources.Corners(), needs: sources, squares: sources, count: sources.Len()}
	return true
}

// explainCount clears every line whose count is met in one step, or else fills one line.
func (b *Board) explainCount(d *deduction) bool {
	switch empty, met, filled := b.tally(); {
	case empty != 0:
		*d = deduction{technique: emptyLine, water: empty.Cells(), lines: empty, count: empty.Len()}
	case met != 0:
		ships := met.Cells().And(b.ship)
		*d = deduction{technique: countMet, water: met.Cells(), needs: ships, lines: met, evidence: ships, count: met.Len()}
	case filled != 0:
		*d = b.filling(filled.First())
	default:
		return false
	}
	return true
}

// filling is what follows for a line that needs all its open squares.
func (b *Board) filling(line bitboard.Line) deduction {
	cells := line.Cells()
	return deduction{
		technique: countFilled, ship: cells, needs: cells.And(b.Water()),
		lines: 1 << line, evidence: cells.And(b.ship), count: b.counts.Of(line),
	}
}

// explainLine takes the simplest conclusion that any whole line offers.
func (b *Board) explainLine(d *deduction) bool {
	var best lineFinding
	found := false
	for f := range b.lineFindings {
		if !found || f.technique < best.technique {
			best, found = f, true
		}
	}
	if found {
		*d = b.lineDeduction(best)
	}
	return found
}

func (b *Board) lineDeduction(f lineFinding) deduction {
	s, line := f.strip, f.line
	d := deduction{technique: f.technique, lines: 1 << line, length: b.longest, count: s.count}
	d.ship, d.water = f.agreement.sets(line)
	switch f.technique {
	case spareSquare:
		d.needs, d.evidence = line.Cells().And(b.Water()), line.Set(s.ship|s.open)
	case longRun:
		d.needs = line.Set(s.runsBeside(f.agreement.water))
		d.evidence = d.needs
	default:
		d.needs, d.evidence = b.lineNeeds(f), line.Set(s.ship|s.open)
	}
	return d
}

// runsBeside returns the runs that end next to any of the squares.
func (s strip) runsBeside(squares uint16) (runs uint16) {
	for {
		grown := (squares | runs) << 1 & s.ship
		grown |= (squares | runs) >> 1 & s.ship
		if grown&^runs == 0 {
			return runs
		}
		runs |= grown
	}
}

// lineNeeds forgets a line's marks one by one, and returns those without which
// the ways would no longer agree.
func (b *Board) lineNeeds(f lineFinding) (needs bitboard.Set) {
	s := f.strip
	if f.technique != lineMiddle {
		s.middles = 0
	}
	marked := f.line.Cells().And(b.board().open).Minus(b.open)
	for cell := range marked.Cells() {
		bit := bitboard.Place{Start: cell, Length: 1, Direction: f.line.Direction()}.Mask()
		without := s
		without.ship, without.open = s.ship&^bit, s.open|bit
		if without.agree().covers(f.agreement) {
			s = without
		} else {
			needs = needs.With(cell)
		}
	}
	return needs
}
