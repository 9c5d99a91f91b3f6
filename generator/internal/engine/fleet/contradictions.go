package fleet

import (
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// The sentences that end a what-if.
const (
	shipsTouch    grid.Technique = "fleet.link.touch"
	countPassed   grid.Technique = "fleet.link.count-passed"
	countTooHigh  grid.Technique = "fleet.link.out-of-reach"
	middleBlocked grid.Technique = "fleet.link.middle-blocked"
	runTooLong    grid.Technique = "fleet.link.too-long"
	oneTooMany    grid.Technique = "fleet.link.too-many"
	noPlace       grid.Technique = "fleet.link.no-place"
	noShip        grid.Technique = "fleet.link.no-ship"
)

// contradictions lists the ways in which a board breaks the rules. Those that take a
// look at the missing ships are harder to see, and count only if there is no other.
func (b *Board) contradictions() []link {
	if plain := append(b.countFaults(), b.shapeFaults()...); len(plain) > 0 {
		return plain
	}
	return b.fleetFaults()
}

func (b *Board) countFaults() (found []link) {
	var ships, room bitboard.Tally
	ships.Count(b.ship)
	room.Count(b.ship.Or(b.open))
	for line := range (b.counted &^ b.counts.AtLeast(&ships)).All() {
		cells := line.Cells().And(b.ship)
		found = append(found, link{deduction{needs: cells, squares: cells, lines: 1 << line, count: b.counts.Of(line)}, countPassed})
	}
	for line := range (b.counted &^ room.AtLeast(&b.counts)).All() {
		found = append(found, link{deduction{needs: line.Cells().And(b.Water()), lines: 1 << line, count: b.counts.Of(line)}, countTooHigh})
	}
	return found
}

func (b *Board) shapeFaults() (found []link) {
	for cell := range b.ship.And(b.ship.Corners()).Cells() {
		pair := bitboard.Only(bitboard.Only(cell).Corners().And(b.ship).First()).With(cell)
		found = append(found, link{deduction{needs: pair, squares: pair}, shipsTouch})
	}
	for cell := range b.blockedMiddles().Cells() {
		middle := bitboard.Only(cell)
		found = append(found, link{deduction{needs: middle.Sides().And(b.Water()), squares: middle}, middleBlocked})
	}
	for _, d := range bitboard.Directions(2) {
		for start := range b.ship.Starts(b.longest+1, d).Cells() {
			run := bitboard.Place{Start: start, Length: uint8(b.longest + 1), Direction: d}.Body()
			found = append(found, link{deduction{needs: run, squares: run, length: b.longest}, runTooLong})
		}
	}
	for length := 1; length <= b.longest; length++ {
		if ships := b.finished(length); ships.Len() > length*int(b.fleet[length]) {
			found = append(found, link{deduction{needs: b.Closed(ships), squares: ships, length: length}, oneTooMany})
		}
	}
	return found
}

// blockedMiddles returns the middles whose ship can lie neither across nor down.
func (b *Board) blockedMiddles() bitboard.Set {
	room := b.ship.Or(b.open)
	return b.middles.Minus(room.East().And(room.West())).Minus(room.North().And(room.South()))
}

// fleetFaults finds the missing ships that have no place, and the ship squares that none of them can cover.
func (b *Board) fleetFaults() (found []link) {
	var s survey
	s.take(b)
	unreached := s.ship.Minus(s.done)
	for length := 1; length <= s.longest; length++ {
		c := s.gather(length, length, s.all)
		if unreached = unreached.Minus(c.reach); s.missing[length] > 0 && c.places == 0 {
			var d deduction
			s.explain(&d, &finding{technique: overlap, length: length})
			d.evidence = d.needs.And(b.supposed)
			found = append(found, link{d, noPlace})
		}
	}
	for cell := range unreached.Cells() {
		var d deduction
		s.explain(&d, &finding{technique: mustGrow, about: bitboard.Only(cell)})
		found = append(found, link{d, noShip})
	}
	return found
}
