package fleet

import (
	"math/bits"

	"fleetpress/generator/internal/fleet/bitboard"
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

// spare returns what follows from the count alone. With one open square to
// spare, one of any two is ship.
func (s strip) spare() agreement {
	room := s.ship | s.open
	if bits.OnesCount16(room) != s.count+1 {
		return agreement{}
	}
	return agreement{beside: room << 1 & (room >> 1)}
}

// plain reports whether every choice of open squares that meets the count is a way.
func (s strip) plain() bool {
	return s.middles == 0 && (s.count <= s.longest || !s.tooLong(s.ship|s.open))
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
	if spare := s.spare().beside & openBeside; spare != 0 || s.plain() {
		return spareSquare, agreement{beside: spare}
	}
	var overlong uint16
	for open := s.open; open != 0; open &= open - 1 {
		if next := open & -open; s.tooLong(s.ship | next) {
			overlong |= next
		}
	}
	if overlong != 0 {
		return longRun, agreement{water: overlong}
	}
	bare := s
	bare.middles = 0
	if !bare.plain() {
		a := bare.agree()
		if a.ship|a.water != 0 {
			return lineWays, agreement{ship: a.ship, water: a.water}
		}
		if a.beside&openBeside != 0 || s.middles == 0 {
			return lineSides, agreement{beside: a.beside & openBeside}
		}
	}
	a := s.agree()
	a.beside &= openBeside
	return lineMiddle, a
}

// lineFinding is a conclusion from one whole line.
type lineFinding struct {
	technique technique
	line      bitboard.Line
	strip     strip
	agreement agreement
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
	for line := range b.counted.All() {
		if open.Mask(line) == 0 {
			continue
		}
		s := strip{ship.Mask(line), open.Mask(line), middles.Mask(line), int(b.counts[line]), b.longest}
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
