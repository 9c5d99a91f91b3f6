package fleet

import (
	"math/bits"

	"fleetpress/generator/internal/engine/fleet/bitboard"
)

// strip is one counted line, as masks. A way for its count to fall is a choice of
// open squares that meets the count, makes no run longer than the longest ship,
// and gives each middle both of its neighbours in the line or neither.
type strip struct {
	ship, open, middles uint16
	count, longest      int
}

// agreement is what every way has in common. beside marks the positions at which
// both neighbouring lines are water.
type agreement struct{ ship, water, beside uint16 }

func (a agreement) covers(other agreement) bool {
	return other.ship&^a.ship|other.water&^a.water|other.beside&^a.beside == 0
}

// sets returns the agreement's squares on the board.
func (a agreement) sets(line bitboard.Line) (ship, water bitboard.Set) {
	beside, d := line.Set(a.beside), line.Direction().Turned()
	return line.Set(a.ship), line.Set(a.water).Or(beside.Back(d)).Or(beside.Forth(d))
}

func (s strip) tooLong(ships uint16) bool {
	for range s.longest {
		ships &= ships >> 1
	}
	return ships != 0
}

// spare returns the positions beside the line that the count alone makes water.
// With one open square to spare, one of any two is ship.
func (s strip) spare() uint16 {
	room := s.ship | s.open
	if bits.OnesCount16(room) != s.count+1 {
		return 0
	}
	return room << 1 & (room >> 1)
}

// roomy reports whether the line could hold two ship squares more than its count.
// Then, middles aside, it can do without any two of its open squares.
func (s strip) roomy() bool {
	most := s.ship
	for open := s.open; open != 0; open &= open - 1 {
		if more := most | open&-open; !s.tooLong(more) {
			most = more
		}
	}
	return bits.OnesCount16(most) >= s.count+2
}

// overlong returns the open squares that would make a run too long.
func (s strip) overlong() (squares uint16) {
	for open := s.open & (s.ship<<1 | s.ship>>1); open != 0; open &= open - 1 {
		if next := open & -open; s.tooLong(s.ship | next) {
			squares |= next
		}
	}
	return squares
}

// agree lists the ways. It agrees on nothing if there is none.
func (s strip) agree() agreement {
	anything := agreement{ship: ^uint16(0), water: s.open, beside: ^uint16(0)}
	a := anything
	s.extend(s.ship, s.open, s.count-bits.OnesCount16(s.ship), &a)
	if a == anything {
		return agreement{}
	}
	a.ship &= s.open
	return a
}

func (s strip) extend(way, open uint16, need int, a *agreement) {
	if need < 0 || s.count > s.longest && s.tooLong(way) {
		return
	}
	if need == 0 {
		if (way<<1^way>>1)&s.middles == 0 {
			a.ship, a.water, a.beside = a.ship&way, a.water&^way, a.beside&(way<<1|way>>1)
		}
		return
	}
	for left := bits.OnesCount16(open); left >= need; left-- {
		next := open & -open
		open &^= next
		s.extend(way|next, open, need-1, a)
	}
}

// conclude returns the simplest technique that settles something in the line or,
// where openBeside has a bit, next to it.
func (s strip) conclude(openBeside uint16) (technique, agreement) {
	if spare := s.spare() & openBeside; spare != 0 {
		return spareSquare, agreement{beside: spare}
	}
	if s.count > s.longest && s.tooLong(s.ship|s.open) {
		if overlong := s.overlong(); overlong != 0 {
			return longRun, agreement{water: overlong}
		}
		if !s.roomy() {
			a := strip{s.ship, s.open, 0, s.count, s.longest}.agree()
			if a.ship|a.water != 0 {
				return lineWays, agreement{ship: a.ship, water: a.water}
			}
			if a.beside&openBeside != 0 {
				return lineSides, agreement{beside: a.beside & openBeside}
			}
		}
	}
	var a agreement
	if s.middles&(s.open<<1|s.open>>1) != 0 {
		a = s.agree()
		a.beside &= openBeside
	}
	return lineMiddle, a
}

// lineFinding is a conclusion from one whole line.
type lineFinding struct {
	technique technique
	line      bitboard.Line
	strip     strip
	agreement agreement
}

// tightLines returns the counted lines whose ways might agree on something: those
// with one square to spare, a count above the longest ship, or a middle.
func (b *Board) tightLines() bitboard.LineSet {
	var room, short, middles bitboard.Tally
	room.Count(b.ship.Or(b.open))
	spare := b.counts
	spare.AddToAll(1)
	short.AddToAll(b.longest)
	if b.middles.Any() {
		middles.Count(b.middles)
	}
	return b.counted & (room.Equal(&spare) | ^short.AtLeast(&b.counts) | ^middles.Zero())
}

// lineFindings yields a conclusion from each line that has one. They all rest on
// the board as it stood at the start.
func (b *Board) lineFindings(yield func(lineFinding) bool) {
	var ship, open, middles bitboard.Lines
	ship.Read(b.ship)
	open.Read(b.open)
	if b.middles.Any() {
		middles.Read(b.middles)
	}
	for line := range b.tightLines().All() {
		if open.Mask(line) == 0 {
			continue
		}
		s := strip{ship.Mask(line), open.Mask(line), middles.Mask(line), b.counts.Of(line), b.longest}
		// Before the first line of each direction lies a spare one, which is empty.
		t, a := s.conclude(open.Mask(line-1) | open.Mask(line+1))
		if a != (agreement{}) && !yield(lineFinding{t, line, s, a}) {
			return
		}
	}
}

// wholeLines applies the second tier once to every line.
func (b *Board) wholeLines() (progress bool) {
	for found := range b.lineFindings {
		ship, water := found.agreement.sets(found.line)
		progress = b.apply(found.technique, ship, water) || progress
	}
	return progress
}
