package fleet

import (
	"fleetpress/generator/internal/fleet/bitboard"
)

// consensus is what some places for a ship have in common.
type consensus struct {
	places int
	last   bitboard.Place
	body   bitboard.Set // covered by all
	halo   bitboard.Set // touched by all
	reach  bitboard.Set // covered by any
}

func (c *consensus) add(place bitboard.Place, body, halo bitboard.Set) {
	if c.places == 0 {
		c.body, c.halo = body, halo
	}
	c.places++
	c.last, c.body, c.halo, c.reach = place, c.body.And(body), c.halo.And(halo), c.reach.Or(body)
}

// survey lists where the missing ships can still lie.
type survey struct {
	*Board
	done    bitboard.Set // squares of finished ships
	missing census
	longest int // of the missing ships
	// starts holds the first squares of the places, by length and direction.
	starts [len(census{})][2]bitboard.Set
}

func (s *survey) take(b *Board) {
	s.Board = b
	s.done, s.missing = b.finishedShips()
	for length := 1; length <= b.longest; length++ {
		if s.missing[length] > 0 {
			s.longest = length
			for _, d := range bitboard.Directions(length) {
				s.starts[length][d] = b.Starts(length, d).Minus(s.done)
			}
		}
	}
}

// gather adds to c the places of one length that cover any of some cells.
func (s *survey) gather(c *consensus, length int, through bitboard.Set) {
	for _, d := range bitboard.Directions(length) {
		for start := range s.starts[length][d].And(through.StartsThrough(length, d)).Cells() {
			place := bitboard.Place{Start: start, Length: uint8(length), Direction: d}
			body := place.Body()
			c.add(place, body, place.Zone().Minus(body))
		}
	}
}

// finding is one conclusion of fleet reasoning. Its ship and water are open squares.
type finding struct {
	technique   technique
	ship, water bitboard.Set
	about       bitboard.Set // the one ship square whose ship is in question, if any
	length      int          // the length of ship in question, if any
	places      *consensus
}

// findings yields every conclusion of one round. A finding lasts until the next.
func (s *survey) findings(yield func(*finding) bool) {
	var f finding
	var c consensus
	offer := func(t technique, ship, water bitboard.Set) bool {
		f.technique, f.ship, f.water, f.places = t, ship.And(s.open), water.And(s.open), &c
		return !f.ship.Or(f.water).Any() || yield(&f)
	}
	agreed := func(one, ship, water technique) bool {
		if c.places == 1 {
			return offer(one, c.body, c.halo)
		}
		return offer(ship, c.body, none) && offer(water, none, c.halo)
	}
	// Whatever covers one square of a run covers it all, so its first stands for it.
	for cell := range s.ship.Minus(s.done).Minus(s.ship.East()).Minus(s.ship.South()).Cells() {
		c, f = consensus{}, finding{about: bitboard.Only(cell)}
		for length := 1; length <= s.longest; length++ {
			s.gather(&c, length, f.about)
		}
		one := onlyShip
		if f.length = int(c.last.Length); f.length == s.longest && c.body.Within(s.ship) {
			one = fullLength
		}
		if !agreed(one, mustGrow, clearance) {
			return
		}
	}
	unreached := s.open
	for length := s.longest; length > 0; length-- {
		c, f = consensus{}, finding{length: length}
		s.gather(&c, length, s.all)
		unreached = unreached.Minus(c.reach)
		if !agreed(onlyPlace, overlap, crowded) {
			return
		}
	}
	c, f = consensus{}, finding{}
	for cell := range unreached.And(s.ship.Sides()).Cells() {
		if !offer(noJoin, none, bitboard.Only(cell)) {
			return
		}
	}
	offer(noRoom, none, unreached.Minus(s.ship.Sides()))
}

// round takes every conclusion of fleet reasoning that is open on the board as it
// stands, so that the number of rounds does not depend on the order of steps.
func (b *Board) round() (progress bool) {
	before := *b
	var s survey
	s.take(&before)
	for f := range s.findings {
		progress = b.apply(f.technique, f.ship, f.water) || progress
	}
	return progress
}
