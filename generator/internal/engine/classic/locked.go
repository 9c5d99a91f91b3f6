package classic

import "fleetpress/generator/internal/grid"

// lock finds locked candidates. Where a line crosses a box, a digit that has no
// other place in one of them can have none in the other: the box is pointing
// along the line, or the line is claiming the box.
func (b *Board) lock() (technique, bool) {
	var claims [2]Candidates // by direction
	for digit := 1; digit <= 9; digit++ {
		places := b.Places(digit)
		if !places.Any() {
			continue
		}
		// Let each crossing's first square stand for all three, and ask which are alone.
		rows, _, boxesAcross := places.gather(1, triadStarts).aloneIn()
		_, columns, boxesDown := places.gather(9, bandTops).aloneIn()
		if b.confine(pointing, digit, boxesAcross.Without(rows), grid.Box, grid.Row) ||
			b.confine(pointing, digit, boxesDown.Without(columns), grid.Box, grid.Column) {
			return pointing, true
		}
		claims[grid.Row][digit], claims[grid.Column][digit] = rows.Without(boxesAcross), columns.Without(boxesDown)
	}
	for digit := 1; digit <= 9; digit++ {
		if b.confine(claiming, digit, claims[grid.Row][digit], grid.Row, grid.Box) ||
			b.confine(claiming, digit, claims[grid.Column][digit], grid.Column, grid.Box) {
			return claiming, true
		}
	}
	return 0, false
}

// gather returns those of starts that are in s, or have a square of s one or two gaps on.
func (s Squares) gather(gap uint, starts uint64) Squares {
	return Squares{(s.top | s.top>>gap | s.top>>(2*gap)) & starts, (s.bottom | s.bottom>>gap | s.bottom>>(2*gap)) & starts}
}

// confine acts on the first of crossings, where the home unit has all its places for digit.
func (b *Board) confine(t technique, digit int, crossings Squares, homeKind, crossKind grid.UnitKind) bool {
	if !crossings.Any() {
		return false
	}
	units := &unitsOf[crossings.first()]
	home, cross := squaresOf[units[homeKind]], squaresOf[units[crossKind]]
	return b.Remove(digit, cross.Without(home), func() Why {
		reason := grid.Reason{
			Units:   named(units[homeKind], units[crossKind]),
			Digits:  digitList(1 << digit),
			Squares: b.Places(digit).And(home).list(),
		}
		return t.why(reason, gone(1<<digit, home.Without(cross)))
	})
}
