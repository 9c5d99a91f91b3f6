package sudoku

import "fleetpress/generator/internal/grid"

// point finds a box whose places for a digit all lie in one line.
func (b *Board) point() bool {
	return b.lock(pointing, grid.Box, grid.Row) || b.lock(pointing, grid.Box, grid.Column)
}

// claim finds a line whose places for a digit all lie in one box.
func (b *Board) claim() bool {
	return b.lock(claiming, grid.Row, grid.Box) || b.lock(claiming, grid.Column, grid.Box)
}

// lock finds a home unit whose places for a digit all lie in a unit that
// crosses it, and rules the digit out of the rest of that one.
func (b *Board) lock(t technique, homeKind, crossKind grid.UnitKind) bool {
	for digit := 1; digit <= 9; digit++ {
		places := b.Places(digit)
		for rest := places; rest.Any(); {
			units := &unitsOf[rest.first()]
			home, cross := units[homeKind], units[crossKind]
			rest = rest.Without(squaresOf[home])
			pattern, targets := places.And(squaresOf[home]), places.And(squaresOf[cross]).Without(squaresOf[home])
			if pattern.Without(squaresOf[cross]).Any() || !targets.Any() {
				continue
			}
			return b.Remove(digit, targets, func() Why {
				reason := grid.Reason{Units: named(home, cross), Digits: digitList(1 << digit), Squares: pattern.list()}
				return t.why(reason, gone(1<<digit, squaresOf[home].Without(squaresOf[cross])))
			})
		}
	}
	return false
}
