package fleet

import (
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// explainRound takes one conclusion of fleet reasoning. It uses up the round in
// progress before it begins another, so a trace has as many rounds as Advance.
func (t *Tracer) explainRound(d *deduction, tier grid.Level) bool {
	if t.rounds > 0 && t.explainFinding(d, &t.roundStart) {
		return true
	}
	start := t.Board
	if tier < start.roundTier() || !t.explainFinding(d, &start) {
		return false
	}
	t.roundStart = start
	t.rounds++
	return true
}

// explainFinding picks, among the conclusions that were open at the start of a
// round, the one after which the lower tiers get furthest, and of equals the
// simplest. A hint that leads nowhere only calls for another hint.
func (b *Board) explainFinding(d *deduction, start *Board) bool {
	var s survey
	s.take(start)
	var best finding
	most := -1
	for f := range s.findings {
		after := *b
		if !after.Mark(f.ship, f.water) {
			continue
		}
		after.Advance(grid.Medium)
		if gain := after.ship.Len(); gain > most || gain == most && f.technique < best.technique {
			best, most = f, gain
		}
	}
	if most < 0 {
		return false
	}
	best.ship, best.water = best.ship.And(b.open), best.water.And(b.open)
	s.explain(d, &best)
	return true
}

func (s *survey) explain(d *deduction, f *finding) {
	*d = deduction{
		technique: f.technique, ship: f.ship, water: f.water,
		needs: f.about, squares: f.about, evidence: f.reach, length: f.length,
	}
	// Where a sentence speaks of ships that are found, the player must have found them.
	switch f.technique {
	case fullLength:
		d.needs = f.reach.Or(s.closed(f.length+1, s.layout.longest))
	case onlyPlace:
		d.squares = bitboard.Only(f.reach.First()).With(f.reach.Nth(f.length - 1))
		d.count = f.length
		fallthrough
	case overlap, crowded:
		d.needs = s.closed(f.length, f.length)
	case noRoom:
		for d.length = 1; d.length < s.longest && s.missing[d.length] == 0; {
			d.length++
		}
		d.needs = s.closed(1, d.length-1)
		d.evidence = d.needs.And(s.ship)
	}
	d.needs = s.ruleOutRivals(f, d.needs)
}

// closed returns the marks that show the finished ships within a range of lengths.
func (s *survey) closed(shortest, longest int) bitboard.Set {
	var ships bitboard.Set
	for length := shortest; length <= longest; length++ {
		ships = ships.Or(s.finished(length))
	}
	return s.Closed(ships)
}

// ruleOutRivals adds to needs until they exclude every rival: each place that the
// finding would have had to weigh on an empty board, but did not.
func (s *survey) ruleOutRivals(f *finding, needs bitboard.Set) bitboard.Set {
	through, shortest, longest := f.about, 1, s.layout.longest
	switch f.technique {
	case noRoom:
		through = f.water
	case onlyPlace, overlap, crowded:
		through, shortest, longest = s.all, f.length, f.length
	}
	for length := longest; length >= shortest; length-- {
		closed := s.closed(length, length)
		if s.missing[length] == 0 && closed.Within(needs) {
			continue
		}
		for _, d := range bitboard.Directions(length) {
			rivals := s.all.Starts(length, d).And(through.StartsThrough(length, d)).Minus(s.starts[length][d])
			for start := range rivals.Cells() {
				marks, ok := s.RuleOut(bitboard.Place{Start: start, Length: uint8(length), Direction: d}, needs)
				if !ok {
					marks = closed // nothing is in the way, but the ships of that length are elsewhere
				}
				needs = needs.Or(marks)
			}
		}
	}
	return needs
}
