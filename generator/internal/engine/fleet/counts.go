package fleet

import "fleetpress/generator/internal/engine/fleet/bitboard"

// none is the empty set.
var none bitboard.Set

// countsAndCorners applies the first tier until it stalls.
func (b *Board) countsAndCorners() {
	if b.submarines.Any() {
		b.apply(submarineShape, none, b.submarines.Sides())
	}
	if b.ends().Any() {
		ship, water := b.besideEnds(b.all)
		b.apply(endShape, ship, water)
	}
	for b.open.Any() {
		b.apply(corners, none, b.ship.Corners())
		turned := b.middles.Any() && b.apply(middleShape, b.besideMiddles(b.middles), none)
		if !b.applyCounts() && !turned {
			return
		}
	}
}

// besideEnds returns what the ends shown among some cells say of their
// neighbours: the ship goes on one way, and the other three sides are water.
func (l *layout) besideEnds(among bitboard.Set) (ship, water bitboard.Set) {
	for _, d := range bitboard.Directions(2) {
		heads, tails := l.heads[d].And(among), l.tails[d].And(among)
		ends := heads.Or(tails)
		if !ends.Any() {
			continue
		}
		ship = ship.Or(heads.Forth(d)).Or(tails.Back(d))
		water = water.Or(heads.Back(d)).Or(tails.Forth(d)).Or(ends.Back(d.Turned())).Or(ends.Forth(d.Turned()))
	}
	return ship, water
}

// besideMiddles returns the ship squares on either side of those middles that
// water or the edge keeps from lying the other way.
func (b *Board) besideMiddles(middles bitboard.Set) (ship bitboard.Set) {
	room := b.ship.Or(b.open)
	upright := middles.Minus(room.East().And(room.West()))
	flat := middles.Minus(room.North().And(room.South()))
	return upright.North().Or(upright.South()).Or(flat.East()).Or(flat.West())
}

// tally sorts the lines that their count settles: those that have all their ship
// squares, and those that need all their open squares.
func (b *Board) tally() (empty, met, filled bitboard.LineSet) {
	var ships, open bitboard.Tally
	ships.Count(b.ship)
	open.Count(b.open)
	live := b.counted &^ open.Zero()
	if met = live & b.counts.Equal(&ships); met != 0 {
		empty = met & ships.Zero()
	}
	open.Add(&ships)
	return empty, met &^ empty, live & b.counts.Equal(&open)
}

func (b *Board) applyCounts() bool {
	empty, met, filled := b.tally()
	if empty != 0 {
		b.apply(emptyLine, none, empty.Cells())
	}
	if met != 0 {
		b.apply(countMet, none, met.Cells())
	}
	if filled != 0 {
		b.apply(countFilled, filled.Cells(), none)
	}
	return empty|met|filled != 0
}
