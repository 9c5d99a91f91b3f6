package fleet

import (
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// Position is a fleet that an exact search has partly laid. A copy is independent
// of its original.
type Position struct {
	clues  *Clues
	shaped bitboard.Set // squares whose clue gives a shape
	laid   bitboard.Set
	free   bitboard.Set // where further ships may lie
	owed   bitboard.Set // what further ships must cover
	// tried holds, for each direction, the starts at which the longest ship left
	// has been tried already. Barring them counts equal ships in one order only.
	tried   [2]bitboard.Set
	need    bitboard.Tally // ship squares that each counted line lacks
	counted bitboard.LineSet
	left    [grid.MaxSide + 1]uint8 // ships to lay, by length
	longest int                     // of those left; 0 when all are laid
}

// NewPosition returns the position with no ship laid, and reports whether the
// counts can add up to the fleet.
func NewPosition(c *Clues) (p Position, possible bool) {
	p.clues, p.free = c, bitboard.Rect(0, 0, c.Height, c.Width)
	for square, letter := range []byte(c.Shown) {
		if letter == unknown {
			continue
		}
		cell := bitboard.CellOf(square, c.Width)
		if letter == water {
			p.free = p.free.Without(cell)
			continue
		}
		p.owed = p.owed.With(cell)
		if letter != anyShip {
			p.shaped = p.shaped.With(cell)
		}
	}
	total := 0
	for _, length := range c.Fleet {
		p.left[length]++
		p.longest = max(p.longest, length)
		total += length
	}
	possible = p.want(c.Rows, bitboard.Row(0), c.Width, total) && p.want(c.Cols, bitboard.Column(0), c.Height, total)
	return p, possible
}

// want takes the counts of the rows or of the columns, and reports whether they
// can add up to the fleet's total.
func (p *Position) want(counts []int, first bitboard.Line, length, total int) bool {
	hiddenRoom := 0
	for i, count := range counts {
		if count == Hidden {
			p.need.Raise(first+bitboard.Line(i), length) // so that laying ships never takes it below 0
			hiddenRoom += length
			continue
		}
		line := first + bitboard.Line(i)
		p.need.Raise(line, count)
		p.counted |= 1 << line
		total -= count
	}
	return 0 <= total && total <= hiddenRoom
}

// Laid returns the squares of the ships laid so far.
func (p *Position) Laid() bitboard.Set { return p.laid }

// Free returns the squares on which further ships may lie.
func (p *Position) Free() bitboard.Set { return p.free }

// Narrow bounds each line by the room that it has left. It reports false if the
// position cannot be completed or, once every ship is laid, is not an answer.
func (p *Position) Narrow() bool {
	if p.longest == 0 {
		p.free = bitboard.Set{}
	}
	for {
		var most, least bitboard.Tally
		if p.owed.Any() {
			p.free = p.free.Minus(p.owed.Corners())
			least.Count(p.owed)
		}
		most.Count(p.free)
		if !p.owed.Within(p.free) || p.counted&^(most.AtLeast(&p.need)&p.need.AtLeast(&least)) != 0 {
			return false
		}
		full, tight := p.counted&p.need.Equal(&least), p.counted&p.need.Equal(&most)
		if full == tight {
			return true
		}
		p.free, p.owed = p.free.Minus(full.Cells().Minus(p.owed)), p.owed.Or(tight.Cells().And(p.free))
	}
}

// Allows reports whether the clues let a ship lie in a place that is Free.
func (p *Position) Allows(ship bitboard.Place) bool {
	if p.need.Of(ship.Line()) < int(ship.Length) {
		return false
	}
	body := ship.Body()
	if p.owed.Minus(body).Meets(ship.Zone()) {
		return false
	}
	for cell := range body.And(p.shaped).Cells() {
		if p.clues.Shown[cell.Square(p.clues.Width)] != shapeAt(ship, cell) {
			return false
		}
	}
	return true
}

// Lay adds one of the ships that are left, in a place that the position Allows.
func (p *Position) Lay(ship bitboard.Place) {
	body := ship.Body()
	p.laid, p.free, p.owed = p.laid.Or(body), p.free.Minus(ship.Zone()), p.owed.Minus(body)
	for i := range int(ship.Length) {
		cell := ship.Cell(i)
		p.need.Raise(bitboard.Row(cell.Row()), -1)
		p.need.Raise(bitboard.Column(cell.Col()), -1)
	}
	p.free = p.free.Minus(p.need.Zero().Cells())
	p.left[ship.Length]--
	for p.longest > 0 && p.left[p.longest] == 0 {
		p.longest--
		p.tried = [2]bitboard.Set{}
	}
}

// shapeAt returns the letter that shows one of a ship's cells.
func shapeAt(ship bitboard.Place, cell bitboard.Cell) byte {
	switch {
	case ship.Length == 1:
		return submarine
	case cell == ship.Start:
		return [...]byte{leftEnd, topEnd}[ship.Direction]
	case cell == ship.End():
		return [...]byte{rightEnd, bottomEnd}[ship.Direction]
	}
	return middle
}
