package digits

import "fleetpress/generator/internal/grid"

// links joins two squares when they are a unit's only places for a digit, so
// that exactly one of them holds it.
type links struct {
	*Layout
	digit  int
	places Squares
	strong uint32 // the units with two places
}

func (b *Board) linksOf(digit int) links {
	l := links{Layout: b.layout, digit: digit, places: b.places[digit]}
	for u := range members(l.everyUnit() &^ b.settled[digit]) {
		if l.places.And(l.Units[u].Squares).Len() == 2 {
			l.strong |= 1 << u
		}
	}
	return l
}

// from returns the squares of every link that has an end among squares.
func (l *links) from(squares Squares) (linked Squares) {
	var units uint32
	for square := range squares.All() {
		units |= l.unitsOf[square]
	}
	for u := range members(units & l.strong) {
		linked = linked.Or(l.Units[u].Squares)
	}
	return linked.And(l.places)
}

// chain is the squares at each number of links from its start.
type chain struct {
	rings [18]Squares
	links int
	end   int
}

// colour is simple colouring. Every second square along a chain of links holds the digit,
// so after an odd number of links one end does, and a square that sees both cannot. It uses
// the shortest such chain: a player can follow that; a whole web of links, hardly.
func (b *Board) colour() bool {
	for digits := &b.left.colouring; *digits != 0; digits.drop() {
		digit := digits.first()
		l := b.linksOf(digit)
		for rest := l.from(l.places); rest.Any(); {
			starts := rest
			if b.classicOrder {
				starts = l.web(rest.First())
			}
			if best := l.shortestAmong(starts); best.links > 0 {
				targets := l.peers[best.rings[0].First()].And(l.peers[best.end])
				return b.Remove(colouring, 1<<digit, targets, func() Why { return l.explain(&best) })
			}
			rest = rest.Without(starts)
		}
	}
	return false
}

// web returns the squares that links join to one.
func (l *links) web(square int) (web Squares) {
	for wider := Only(square); wider != web; wider = l.from(web) {
		web = wider
	}
	return web
}

func (l *links) shortestAmong(starts Squares) (best chain) {
	for start := range starts.All() {
		if c, ok := l.shortestFrom(start); ok && (best.links == 0 || c.links < best.links) {
			best = c
		}
	}
	return best
}

func (l *links) shortestFrom(start int) (c chain, ok bool) {
	c.rings[0] = Only(start)
	reached, seen := Only(start), l.places.And(l.peers[start])
	for c.links = 1; c.links < len(c.rings) && c.rings[c.links-1].Any(); c.links++ {
		ring := l.from(c.rings[c.links-1]).Without(reached)
		c.rings[c.links], reached = ring, reached.Or(ring)
		for c.end = range ring.All() {
			if c.links%2 == 1 && seen.Meets(l.peers[c.end]) {
				return c, true
			}
		}
	}
	return c, false
}

// explain walks a chain back from its end, which lists its squares in order.
func (l *links) explain(c *chain) Why {
	square := c.end
	reason := grid.Reason{Digits: []uint8{uint8(l.digit)}, Squares: []uint8{uint8(square)}}
	var elsewhere Squares
	for ring := c.links - 1; ring >= 0; ring-- {
		for u := range members(l.strong & l.unitsOf[square]) {
			if unit := &l.Units[u]; unit.Squares.Meets(c.rings[ring]) {
				square, elsewhere = unit.Squares.And(c.rings[ring]).First(), elsewhere.Or(unit.Squares.Without(l.places))
				reason.Units, reason.Squares = append(reason.Units, unit.Name), append(reason.Squares, uint8(square))
				break
			}
		}
	}
	return Why{Reason: reason, RestsOn: gone(1<<l.digit, elsewhere)}
}
