package fleet

import (
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// census counts ships by length.
type census [grid.MaxSide + 1]uint8

// layout is the clues in the form that the techniques read.
type layout struct {
	width   int
	all     bitboard.Set
	counts  bitboard.Tally
	counted bitboard.LineSet
	fleet   census
	longest int
	total   int // ship squares

	shownShip, shownWater bitboard.Set
	submarines, middles   bitboard.Set
	// heads are left and top ends, and tails right and bottom ends, by direction.
	heads, tails [2]bitboard.Set
}

func (l *layout) setFleet(width, height int, fleet []int) {
	l.width, l.all = width, bitboard.Rect(0, 0, height, width)
	for _, length := range fleet {
		l.fleet[length]++
		l.longest = max(l.longest, length)
		l.total += length
	}
}

func (l *layout) setCounts(first bitboard.Line, counts []int) {
	for i, count := range counts {
		if line := first + bitboard.Line(i); count != Hidden {
			l.counts.Raise(line, count)
			l.counted |= 1 << line
		}
	}
}

func (l *layout) show(cell bitboard.Cell, letter byte) {
	if letter == water {
		l.shownWater = l.shownWater.With(cell)
		return
	}
	l.shownShip = l.shownShip.With(cell)
	switch letter {
	case submarine:
		l.submarines = l.submarines.With(cell)
	case middle:
		l.middles = l.middles.With(cell)
	case leftEnd:
		l.heads[bitboard.Across] = l.heads[bitboard.Across].With(cell)
	case topEnd:
		l.heads[bitboard.Down] = l.heads[bitboard.Down].With(cell)
	case rightEnd:
		l.tails[bitboard.Across] = l.tails[bitboard.Across].With(cell)
	case bottomEnd:
		l.tails[bitboard.Down] = l.tails[bitboard.Down].With(cell)
	}
}

func (l *layout) ends() bitboard.Set { return l.heads[0].Or(l.heads[1]).Or(l.tails[0]).Or(l.tails[1]) }

// Board is a puzzle part-way through being solved by human techniques. A copy is
// independent of its original.
type Board struct {
	*layout
	ship, open bitboard.Set
	supposed   bitboard.Set // the marks that hold only within a what-if
	used       uint32       // a bit for each technique
	level      grid.Level   // the highest tier used so far
	rounds     int
}

// NewBoard returns a board that holds only the clues.
func NewBoard(c *Clues) Board {
	l := &layout{}
	l.setFleet(c.Width, c.Height, c.Fleet)
	l.setCounts(bitboard.Row(0), c.Rows)
	l.setCounts(bitboard.Column(0), c.Cols)
	for square, letter := range []byte(c.Shown) {
		if letter != unknown {
			l.show(bitboard.CellOf(square, c.Width), letter)
		}
	}
	return l.board()
}

func (l *layout) board() Board {
	return Board{layout: l, ship: l.shownShip, open: l.all.Minus(l.shownShip).Minus(l.shownWater), level: grid.Easy}
}

// Ships returns the squares known to be ship.
func (b *Board) Ships() bitboard.Set { return b.ship }

// Open returns the squares that are not yet known.
func (b *Board) Open() bitboard.Set { return b.open }

// Water returns the squares known to be water.
func (b *Board) Water() bitboard.Set { return b.all.Minus(b.ship).Minus(b.open) }

// Counted returns the lines that show their count.
func (b *Board) Counted() bitboard.LineSet { return b.counted }

// Used lists the techniques that have marked a square.
func (b *Board) Used() []grid.Technique { return grid.Chosen(Techniques, b.used) }

// Mark settles those of the squares that are open, and reports whether any was.
func (b *Board) Mark(ship, water bitboard.Set) bool {
	settled := ship.Or(water).And(b.open)
	b.ship, b.open = b.ship.Or(ship.And(b.open)), b.open.Minus(settled)
	return settled.Any()
}

// apply is Mark for the conclusions of a technique.
func (b *Board) apply(t technique, ship, water bitboard.Set) bool {
	if !b.Mark(ship, water) {
		return false
	}
	b.used |= 1 << t
	return true
}

// Done reports whether every ship square is found. Water need not be.
func (b *Board) Done() bool { return b.ship.Len() >= b.total }

// Advance applies the techniques up to a tier until they stall or the board is
// done. Hard allows one round of fleet reasoning in all, and Expert any number.
func (b *Board) Advance(tier grid.Level) {
	for {
		b.countsAndCorners()
		switch {
		case b.Done():
			return
		case tier >= grid.Medium && b.wholeLines():
			b.level = max(b.level, grid.Medium)
		case tier >= b.roundTier() && b.round():
			b.level = b.roundTier()
			b.rounds++
		default:
			return
		}
	}
}

// roundTier returns the tier to which the next round of fleet reasoning belongs.
func (b *Board) roundTier() grid.Level {
	if b.rounds == 0 {
		return grid.Hard
	}
	return grid.Expert
}

// Solved reports whether the ship squares are an answer. On clues that have none,
// the techniques may be Done with something that is not.
func (b *Board) Solved() bool {
	var ships bitboard.Tally
	ships.Count(b.ship)
	if b.ship.Len() != b.total || b.ship.Corners().Meets(b.ship) || b.counted&^b.counts.Equal(&ships) != 0 {
		return false
	}
	closed := Board{layout: b.layout, ship: b.ship}
	_, missing := closed.finishedShips()
	_, water := b.besideEnds(b.all)
	return missing == census{} && !water.Or(b.submarines.Sides()).Meets(b.ship) &&
		b.middles.Within(b.ship.East().And(b.ship.West()).Or(b.ship.North().And(b.ship.South()))) &&
		b.ends().Within(b.ship.Sides())
}

// outcome returns the tier that solved the board, or Beyond.
func (b *Board) outcome() grid.Level {
	if !b.Solved() {
		return grid.Beyond
	}
	return b.level
}

// Grade returns the lowest tier that finishes a puzzle, and the ship squares that
// the techniques reached, as '#' among '.'.
func Grade(c *Clues) (grid.Grade, string) {
	b := NewBoard(c)
	b.Advance(grid.Expert)
	return grid.Grade{Level: b.outcome(), Techniques: b.Used()}, b.ship.Text(c.Width, c.Height)
}
