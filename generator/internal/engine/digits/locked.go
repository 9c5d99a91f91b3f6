package digits

import "fleetpress/generator/internal/grid"

// lock finds locked candidates. Where a line crosses a box or a region, a digit that has
// no other place in one of them can have none in the other: the box is pointing along
// the line, or the line is claiming the box.
func (b *Board) lock() bool {
	blocks := b.layout.ofKind(grid.Box)
	return b.lockFrom(pointing, blocks, &b.left.pointing) || b.lockFrom(claiming, b.layout.everyUnit()&^blocks, &b.left.claiming)
}

func (b *Board) lockFrom(t Technique, homes uint32, digits *queue) bool {
	for ; *digits != 0; digits.drop() {
		digit := digits.first()
		if c, ok := b.firstLock(digit, homes); ok {
			return b.Remove(t, 1<<digit, c.cross.Squares.Without(c.home.Squares), func() Why {
				places := b.places[digit].And(c.home.Squares)
				reason := grid.Reason{Units: []grid.Unit{c.home.Name, c.cross.Name}, Digits: []uint8{uint8(digit)}, Squares: places.List()}
				return Why{Reason: reason, RestsOn: gone(1<<digit, c.home.Squares.Without(c.cross.Squares))}
			})
		}
	}
	return false
}

// crossing is a unit whose places for a digit all lie in another.
type crossing struct{ home, cross *Unit }

// firstLock finds a crossing that rules the digit out somewhere: the first by its home unit, or by rank.
func (b *Board) firstLock(digit int, homes uint32) (first crossing, ok bool) {
	l := b.layout
	for u := range members(homes &^ b.settled[digit]) {
		places := b.places[digit].And(l.Units[u].Squares)
		if !places.Rest().Any() {
			continue
		}
		for v := range members(l.unitsOf[places.First()] & l.unitsOf[places.Rest().First()] &^ homes) {
			c := crossing{&l.Units[u], &l.Units[v]}
			switch inCross := b.places[digit].And(c.cross.Squares); {
			case !places.Within(inCross) || places == inCross:
			case !b.classicOrder:
				return c, true
			case !ok || c.rank() < first.rank():
				first, ok = c, true
			}
		}
	}
	return first, ok
}

// rank puts crossings with a row before those with a column, and each sort in reading order.
func (c crossing) rank() int {
	first := c.home.Squares.And(c.cross.Squares).First()
	if c.home.Name.Kind == grid.Column || c.cross.Name.Kind == grid.Column {
		return len(Grid{}) + first
	}
	return first
}
