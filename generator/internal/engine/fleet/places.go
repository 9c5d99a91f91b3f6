package fleet

import "fleetpress/generator/internal/engine/fleet/bitboard"

// Room tells where ships can lie on a board as it stands. Take it when counts and
// corners have stalled, so that only a place's ends can touch a ship square.
type Room struct {
	board *Board
	ships bitboard.Tally
}

// Room measures the board.
func (b *Board) Room() Room {
	r := Room{board: b}
	r.ships.Count(b.ship)
	return r
}

// Starts returns, by direction, the first squares of the places that water, ship
// squares, shapes and counts leave for a ship, even if one lies there already.
func (r *Room) Starts(length int) (starts [2]bitboard.Set) {
	b := r.board
	dry := b.ship.Or(b.open)
	if length == 1 {
		starts[bitboard.Across] = dry.Minus(b.middles).Minus(b.ship.Sides())
		return starts
	}
	wanted := r.ships
	wanted.AddToAll(length)
	tight := b.counted &^ b.counts.AtLeast(&wanted)
	for _, d := range bitboard.Directions(length) {
		badEnds := b.ship.Back(d).Or(b.middles)
		for range length - 1 {
			badEnds = badEnds.And(b.all).Back(d)
		}
		fits := dry.Starts(length, d).Minus(badEnds).Minus(b.ship.Forth(d)).Minus(b.middles)
		// A tight line has room only for a ship that takes in some of its ship squares.
		doubtful := fits.And(tight.Along(d).Cells())
		starts[d] = fits.Minus(doubtful)
		for start := range doubtful.And(b.ship.StartsThrough(length, d)).Cells() {
			place := bitboard.Place{Start: start, Length: uint8(length), Direction: d}
			if line := place.Line(); wanted.Of(line)-place.Body().And(b.ship).Len() <= b.counts.Of(line) {
				starts[d] = starts[d].With(start)
			}
		}
	}
	return starts
}

// overflows reports whether a ship and some other ship squares exceed the count of its line.
func (l *layout) overflows(place bitboard.Place, others bitboard.Set) bool {
	line := place.Line()
	return l.counted>>line&1 != 0 && line.Cells().And(others).Or(place.Body()).Len() > l.counts.Of(line)
}

// RuleOut reports whether the board keeps a ship from a place, and returns the
// marks that show it: none, if the clues and the known squares are enough.
func (b *Board) RuleOut(place bitboard.Place, known bitboard.Set) (needs bitboard.Set, ok bool) {
	known = known.Or(b.shownShip).Or(b.shownWater)
	body := place.Body()
	wet, touched := body.And(b.Water()), place.Zone().Minus(body).And(b.ship)
	if sure := wet.Or(touched).Minus(b.supposed); sure.Any() && !wet.Or(touched).Meets(known) {
		wet, touched = wet.And(sure), touched.And(sure) // so that a what-if needs fewer links
	}
	switch {
	case wet.Or(touched).Meets(known) || b.middles.Has(place.Start) || b.middles.Has(place.End()):
		return none, true
	case b.overflows(place, b.ship.And(known)):
		return none, true
	case touched.Any():
		return bitboard.Only(touched.First()), true
	case wet.Any():
		// Places come in reading order, so the last square blocks most of those to come.
		return bitboard.Only(wet.Nth(wet.Len() - 1)), true
	case b.overflows(place, b.ship):
		return place.Line().Cells().And(b.ship).Minus(body), true
	}
	return none, false
}

// finishedShips returns the squares of the finished ships, and the ships missing.
func (b *Board) finishedShips() (finished bitboard.Set, missing census) {
	missing = b.fleet
	for length := 1; length <= b.longest; length++ {
		squares := b.finished(length)
		missing[length] -= min(missing[length], uint8(squares.Len()/length))
		finished = finished.Or(squares)
	}
	return finished, missing
}

// finished returns the squares of the finished ships of one length.
func (b *Board) finished(length int) (squares bitboard.Set) {
	room := b.ship.Or(b.open)
	if length == 1 {
		return b.ship.Minus(room.Sides())
	}
	for _, d := range bitboard.Directions(length) {
		run := b.ship.Minus(room.Forth(d))
		for range length - 1 {
			run = run.Forth(d).And(b.ship)
		}
		run = run.Minus(room.Back(d))
		for i := 0; i < length && run.Any(); i++ {
			squares, run = squares.Or(run), run.Back(d)
		}
	}
	return squares
}

// Closed returns the squares of some finished ships and the water at their ends,
// which together show that they are finished.
func (b *Board) Closed(ships bitboard.Set) bitboard.Set {
	notFlat := ships.Minus(ships.East()).Minus(ships.West())
	notUpright := ships.Minus(ships.North()).Minus(ships.South())
	ends := notUpright.East().Or(notUpright.West()).Or(notFlat.North()).Or(notFlat.South())
	return ships.Or(ends).And(b.all)
}
