package fleet

import (
	"fleetpress/generator/internal/fleet/bitboard"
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
	var places consensus
	most := -1
	for f := range s.findings {
		after := *b
		if !after.Mark(f.ship, f.water) {
			continue
		}
		after.Advance(grid.Medium)
		if gain := after.ship.Len(); gain > most || gain == most && f.technique < best.technique {
			best, places, most = *f, *f.places, gain
		}
	}
	if most < 0 {
		return false
	}
	best.ship, best.water, best.places = best.ship.And(b.open), best.water.And(b.open), &places
	s.explain(d, &best)
	return true
}

func (s *survey) explain(d *deduction, f *finding) {
	*d = deduction{
		technique: f.technique, ship: f.ship, water: f.water,
		needs: f.about, squares: f.about, evidence: f.places.reach, length: f.length,
	}
	// Where a sentence speaks of ships that are found, the player must have found them.
	switch f.technique {
	case fullLength:
		d.needs = f.places.body.Or(s.closed(f.length+1, s.layout.longest))
	case onlyPlace:
		d.squares = bitboard.Only(f.places.last.Start).With(f.places.last.End())
		d.count = f.length
		fallthrough
	case overlap, crowded:
		d.needs = s.closed(f.length, f.length)
	case noJoin:
		d.needs = f.water.Sides().And(s.ship)
		d.evidence = d.needs
	case noRoom:
		for d.length = 1; d.length < s.longest && s.missing[d.length] == 0; {
			d.length++
		}
		d.needs = s.closed(1, d.length-1)
		d.evidence = d.needs.And(s.ship)
	}
	d.needs = s.ruleOutRivals(f, d.needs)
}

// closed returns the finished ships within a range of lengths, and the water at their ends.
func (s *survey) closed(shortest, longest int) (cells bitboard.Set) {
	for length := shortest; length <= longest; length++ {
		ships := s.finished(length)
		flat := ships.And(ships.East().Or(ships.West()))
		upright := ships.And(ships.North().Or(ships.South()))
		notFlat, notUpright := ships.Minus(flat), ships.Minus(upright)
		cells = cells.Or(ships).Or(notUpright.East()).Or(notUpright.West()).Or(notFlat.North()).Or(notFlat.South())
	}
	return cells.And(s.all)
}

// ruleOutRivals adds to needs until they exclude every rival: each place that
// would, if a ship lay there, go against the finding.
func (s *survey) ruleOutRivals(f *finding, needs bitboard.Set) bitboard.Set {
	needs = needs.Or(s.shownShip).Or(s.shownWater)
	through, shortest, longest := f.about, 1, s.layout.longest
	switch f.technique {
	case noJoin, noRoom:
		through = f.water
	case onlyPlace, overlap, crowded:
		through, shortest, longest = s.all, f.length, f.length
	}
	for length := longest; length >= shortest; length-- {
		if s.fleet[length] == 0 {
			continue
		}
		for _, d := range bitboard.Directions(length) {
			for start := range s.all.Starts(length, d).And(s.startsThrough(through, length, d)).Cells() {
				rival := bitboard.Place{Start: start, Length: uint8(length), Direction: d}
				body := rival.Body()
				if !f.ship.Within(body) || !f.water.Within(rival.Zone().Minus(body)) || f.places.places == 0 {
					needs = needs.Or(s.ruleOut(rival, needs))
				}
			}
		}
	}
	return needs
}

// ruleOut returns marks that keep a missing ship from a place, or none if the
// known squares already do.
func (s *survey) ruleOut(place bitboard.Place, known bitboard.Set) bitboard.Set {
	length, line, body := int(place.Length), place.Line(), place.Body()
	counted := s.counted>>line&1 != 0
	if counted && length > int(s.counts[line]) || s.middles.Has(place.Start) || s.middles.Has(place.End()) {
		return none
	}
	wet, touched := body.And(s.Water()), place.Zone().Minus(body).And(s.ship)
	switch others := line.Cells().And(s.ship).Minus(body); {
	case wet.Or(touched).Meets(known):
		return none
	case s.missing[length] == 0 && s.closed(length, length).Within(known):
		return none
	case touched.Any():
		return bitboard.Only(touched.First())
	case wet.Any():
		// Places come in reading order, so the last square blocks most of those to come.
		return bitboard.Only(wet.Nth(wet.Len() - 1))
	case counted && others.Len()+length > int(s.counts[line]):
		return others
	}
	return s.closed(length, length)
}
