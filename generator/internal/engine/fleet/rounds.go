package fleet

import (
	"fleetpress/generator/internal/engine/fleet/bitboard"
)

// consensus is what some places for a ship have in common. Places are rectangles,
// so they all cover a rectangle too, which four numbers keep track of.
type consensus struct {
	places                   int
	length                   int          // of the last
	top, left, bottom, right int          // of the squares that all cover; may be inside out
	reach                    bitboard.Set // covered by any
}

func (c *consensus) add(starts bitboard.Set, length int, d bitboard.Direction) {
	firstRow, firstCol, lastRow, lastCol := starts.Bounds()
	bottom, right := firstRow+1, firstCol+length
	if d == bitboard.Down {
		bottom, right = firstRow+length, firstCol+1
	}
	if c.places == 0 {
		c.bottom, c.right = bottom, right
	}
	c.top, c.left, c.bottom, c.right = max(c.top, lastRow), max(c.left, lastCol), min(c.bottom, bottom), min(c.right, right)
	c.places, c.length = c.places+starts.Len(), length
	for range length {
		c.reach, starts = c.reach.Or(starts), starts.Forth(d)
	}
}

// body returns the squares that every place covers.
func (c *consensus) body() bitboard.Set { return bitboard.Rect(c.top, c.left, c.bottom, c.right) }

// halo returns the squares that every place touches.
func (c *consensus) halo() bitboard.Set {
	if c.places == 0 {
		return none
	}
	return bitboard.Rect(max(c.top-1, 0), max(c.left-1, 0), c.bottom+1, c.right+1).Minus(c.reach)
}

// survey lists where the missing ships can still lie.
type survey struct {
	Board
	done    bitboard.Set // squares of finished ships
	missing census
	longest int // of the missing ships
	// starts holds the first squares of the places, by length and direction.
	starts [len(census{})][2]bitboard.Set
}

func (s *survey) take(b *Board) {
	s.Board = *b
	room := b.Room()
	s.done, s.missing = b.finishedShips()
	for length := 1; length <= b.longest; length++ {
		if s.missing[length] > 0 {
			s.longest = length
			starts := room.Starts(length)
			s.starts[length] = [2]bitboard.Set{starts[0].Minus(s.done), starts[1].Minus(s.done)}
		}
	}
}

// gather returns the consensus of the places, within a range of lengths, that cover
// any of some cells.
func (s *survey) gather(shortest, longest int, through bitboard.Set) (c consensus) {
	for _, d := range bitboard.Directions(longest) {
		near := through.StartsThrough(shortest, d)
		for length := shortest; length <= longest; length++ {
			if starts := s.starts[length][d].And(near); starts.Any() {
				c.add(starts, length, d)
			}
			near = near.Or(near.Back(d).And(s.all))
		}
	}
	return c
}

// finding is one conclusion of fleet reasoning. Its ship and water are open squares.
type finding struct {
	technique   technique
	ship, water bitboard.Set
	about       bitboard.Set // the one ship square whose ship is in question, if any
	length      int          // the length of ship in question, if any
	reach       bitboard.Set // the squares of the places in question
}

// findings yields every conclusion of one round.
func (s *survey) findings(yield func(finding) bool) {
	// Whatever covers one square of a run covers it all, so its first stands for it.
	for cell := range s.ship.Minus(s.done).Minus(s.ship.East()).Minus(s.ship.South()).Cells() {
		about := bitboard.Only(cell)
		c := s.gather(1, s.longest, about)
		only := onlyShip
		if c.length == s.longest && c.reach.Within(s.ship) {
			only = fullLength
		}
		if !s.agreed(&c, about, [...]technique{only, mustGrow, clearance}, yield) {
			return
		}
	}
	// A square beside a ship that nothing reaches is one that its places all touch.
	unreached := s.open.Minus(s.ship.Sides())
	for length := s.longest; length > 0; length-- {
		c := s.gather(length, length, s.all)
		unreached = unreached.Minus(c.reach)
		if !s.agreed(&c, none, [...]technique{onlyPlace, overlap, crowded}, yield) {
			return
		}
	}
	if unreached.Any() {
		yield(finding{technique: noRoom, water: unreached})
	}
}

// agreed yields what is new in a consensus. The techniques are those for a single
// place, for squares that several cover, and for squares that several touch.
func (s *survey) agreed(c *consensus, about bitboard.Set, names [3]technique, yield func(finding) bool) bool {
	ship, water := c.body().And(s.open), c.halo().And(s.open)
	if !ship.Or(water).Any() {
		return true
	}
	if c.places == 1 {
		return yield(finding{names[0], ship, water, about, c.length, c.reach})
	}
	return (!ship.Any() || yield(finding{names[1], ship, none, about, c.length, c.reach})) &&
		(!water.Any() || yield(finding{names[2], none, water, about, c.length, c.reach}))
}

// round takes every conclusion of fleet reasoning that is open on the board as it
// stands, so that the number of rounds does not depend on the order of steps.
func (b *Board) round() (progress bool) {
	var s survey
	s.take(b)
	for f := range s.findings {
		progress = b.apply(f.technique, f.ship, f.water) || progress
	}
	return progress
}
