package fleet

import (
	"context"

	"fleetpress/generator/internal/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

const (
	// countBudget is the number of positions that Count may visit: a second or two.
	countBudget = 6_000_000
	// cancelEvery is the number of positions between looks at the context.
	cancelEvery = 1 << 12
)

// Count returns the number of answers, up to limit, and the first two as '#' and
// '.'. Ships of one length are interchangeable. A search that cannot finish gives
// no count, but grid.ErrBudget or the context's error.
func Count(ctx context.Context, c *Clues, limit int) (n int, first, second string, err error) {
	s := search{ctx: ctx, limit: limit}
	if start, possible := s.begin(c); possible && limit > 0 {
		s.visit(&start)
	}
	if s.err != nil {
		return 0, "", "", s.err
	}
	if s.found > 0 {
		first = s.answers[0].Text(c.Width, c.Height)
	}
	if s.found > 1 {
		second = s.answers[1].Text(c.Width, c.Height)
	}
	return s.found, first, second, nil
}

// search lays whole ships one by one, and backs out when a line overflows or
// cannot be filled. It calls none of the techniques.
type search struct {
	ctx     context.Context
	shaped  bitboard.Set // squares whose clue gives a shape
	shown   string
	width   int
	limit   int
	steps   int
	found   int
	answers [2]bitboard.Set
	err     error
}

// position is a fleet that is partly laid.
type position struct {
	laid bitboard.Set
	free bitboard.Set // where further ships may lie
	owed bitboard.Set // what further ships must cover
	// tried holds, for each direction, the starts at which the longest ship left
	// has been tried already. Barring them counts equal ships in one order only.
	tried   [2]bitboard.Set
	need    [bitboard.LineCount]int8 // ship squares that each counted line lacks
	counted bitboard.LineSet         // the counted lines that are not yet closed
	left    [grid.MaxSide + 1]uint8  // ships to lay, by length
	longest int                      // of those left; 0 when all are laid
}

func (s *search) begin(c *Clues) (p position, possible bool) {
	s.shown, s.width = c.Shown, c.Width
	p.free = bitboard.Rect(0, 0, c.Height, c.Width)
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
			s.shaped = s.shaped.With(cell)
		}
	}
	total := 0
	for _, length := range c.Fleet {
		p.left[length]++
		p.longest = max(p.longest, length)
		total += length
	}
	return p, p.want(c.Rows, bitboard.Row(0), c.Width, total) && p.want(c.Cols, bitboard.Column(0), c.Height, total)
}

// want takes the counts of the rows or of the columns, and reports whether they
// can add up to the fleet's total.
func (p *position) want(counts []int, first bitboard.Line, length, total int) bool {
	hiddenRoom := 0
	for i, count := range counts {
		if count == Hidden {
			hiddenRoom += length
			continue
		}
		line := first + bitboard.Line(i)
		p.need[line] = int8(count)
		p.counted |= 1 << line
		total -= count
	}
	return 0 <= total && total <= hiddenRoom
}

func (s *search) stopped() bool { return s.found >= s.limit || s.err != nil }

func (s *search) visit(p *position) {
	if s.steps%cancelEvery == 0 {
		if s.err = s.ctx.Err(); s.err == nil && s.steps >= countBudget {
			s.err = grid.ErrBudget
		}
	}
	s.steps++
	switch {
	case s.err != nil || !p.narrow():
	case p.longest == 0:
		if s.found < len(s.answers) {
			s.answers[s.found] = p.laid
		}
		s.found++
	case p.owed.Any():
		s.cover(p, p.owed.First())
	default:
		s.layLongest(p)
	}
}

// narrow bounds each line by the room that it has left, and reports whether the
// position can still be completed.
func (p *position) narrow() bool {
	if p.longest == 0 {
		p.free = bitboard.Set{}
	}
	for {
		p.free = p.free.Minus(p.owed.Corners())
		var free, owed, lost, gained bitboard.Lines
		free.Read(p.free)
		owed.Read(p.owed)
		for line := range p.counted.All() {
			need, most, least := int(p.need[line]), free.Len(line), owed.Len(line)
			switch {
			case need > most || need < least:
				return false
			case need == least:
				lost.Add(line, free.Mask(line)&^owed.Mask(line))
				if need == 0 {
					p.counted &^= 1 << line
				}
			case need == most:
				gained.Add(line, free.Mask(line))
			}
		}
		less, more := lost.Set(), gained.Set()
		p.free, p.owed = p.free.Minus(less), p.owed.Or(more)
		if !p.owed.Within(p.free) {
			return false
		}
		if !less.Or(more).Any() {
			return true
		}
	}
}

// cover tries every ship that could lie on a cell.
func (s *search) cover(p *position, cell bitboard.Cell) {
	for _, d := range bitboard.Directions(p.longest) {
		starts, reach := p.free, bitboard.Only(cell)
		for length := 1; length <= p.longest && starts.Meets(reach); length++ {
			if p.left[length] > 0 && (length > 1 || d == bitboard.Across) {
				for start := range starts.And(reach).Cells() {
					s.lay(p, bitboard.Place{Start: start, Length: uint8(length), Direction: d})
				}
			}
			starts, reach = starts.And(starts.Back(d)), reach.Or(reach.Back(d).And(p.free))
		}
	}
}

// layLongest tries every place for one of the longest ships left.
func (s *search) layLongest(p *position) {
	for _, d := range bitboard.Directions(p.longest) {
		for start := range p.free.Starts(p.longest, d).Minus(p.tried[d]).Cells() {
			s.lay(p, bitboard.Place{Start: start, Length: uint8(p.longest), Direction: d})
			p.tried[d] = p.tried[d].With(start)
		}
	}
}

// lay searches on with one more ship, if the clues allow it there.
func (s *search) lay(p *position, ship bitboard.Place) {
	length, line := int(ship.Length), ship.Line()
	if s.stopped() || p.counted>>line&1 != 0 && int(p.need[line]) < length {
		return
	}
	body, zone := ship.Body(), ship.Zone()
	if p.owed.Minus(body).Meets(zone) || length == p.longest && p.tried[ship.Direction].Has(ship.Start) {
		return
	}
	for cell := range body.And(s.shaped).Cells() {
		if s.shown[cell.Square(s.width)] != shapeAt(ship, cell) {
			return
		}
	}
	next := *p
	next.laid, next.free, next.owed = p.laid.Or(body), p.free.Minus(zone), p.owed.Minus(body)
	for i := range length {
		cell := ship.Cell(i)
		next.need[bitboard.Row(cell.Row())]--
		next.need[bitboard.Column(cell.Col())]--
	}
	next.left[length]--
	for next.longest > 0 && next.left[next.longest] == 0 {
		next.longest--
		next.tried = [2]bitboard.Set{}
	}
	s.visit(&next)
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
