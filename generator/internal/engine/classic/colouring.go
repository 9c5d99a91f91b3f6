package classic

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// links joins two squares when they are a unit's only places for a digit, so
// that exactly one of them holds it.
type links struct {
	digit int
	marks *pencilMarks
}

// through returns the square that u links to square, if any.
func (l links) through(u unit, square int) Squares {
	seats := l.marks.seats[u][l.digit]
	if bits.OnesCount16(seats) != 2 {
		return Squares{}
	}
	return u.at(seats).Without(alone[square])
}

// from returns the squares that are one link away from any of squares.
func (l links) from(squares Squares) (linked Squares) {
	for square := range squares.All() {
		for _, u := range unitsOf[square] {
			linked = linked.Or(l.through(u, square))
		}
	}
	return linked
}

// colours returns the squares at an even and at an odd number of links from start.
func (l links) colours(start int) (colours [2]Squares) {
	for turn, edge := 0, alone[start]; edge.Any(); turn ^= 1 {
		colours[turn] = colours[turn].Or(edge)
		edge = l.from(edge).Without(colours[0].Or(colours[1]))
	}
	return colours
}

func seenBy(squares Squares) (seen Squares) {
	for square := range squares.All() {
		seen = seen.Or(peers[square])
	}
	return seen
}

// colour is simple colouring. Linked squares take two colours in turn, and one
// colour holds the digit, so a square that sees both cannot. That covers the
// case of two squares of one colour that see each other, since each also sees
// the square that it is linked to.
func (b *Board) colour(marks *pencilMarks) bool {
	for digit := 1; digit <= 9; digit++ {
		l, places := links{digit, marks}, b.Places(digit)
		for rest := places; rest.Any(); {
			colours := l.colours(rest.first())
			web := colours[0].Or(colours[1])
			rest = rest.Without(web)
			if web.Len() >= 4 && seenBy(colours[0]).And(seenBy(colours[1])).And(places).Any() && b.cutChain(l, web) {
				return true
			}
		}
	}
	return false
}

// chain is the squares at each number of links from its start.
type chain struct {
	rings [18]Squares // a chain passes through at most two squares of each box
	links int
	end   int
}

// cutChain uses the shortest chain in a web of links whose ends have different
// colours and both see a candidate. A player can follow that; a whole web, hardly.
func (b *Board) cutChain(l links, web Squares) bool {
	var best chain
	for start := range web.All() {
		if c, ok := l.shortestFrom(start, b.Places(l.digit)); ok && (best.links == 0 || c.links < best.links) {
			best = c
		}
	}
	return best.links > 0 &&
		b.Remove(l.digit, peers[best.rings[0].first()].And(peers[best.end]), func() Why { return l.explain(&best) })
}

func (l links) shortestFrom(start int, places Squares) (c chain, ok bool) {
	c.rings[0] = alone[start]
	reached := alone[start]
	for c.links = 1; c.links < len(c.rings) && c.rings[c.links-1].Any(); c.links++ {
		ring := l.from(c.rings[c.links-1]).Without(reached)
		c.rings[c.links], reached = ring, reached.Or(ring)
		for c.end = range ring.All() {
			if c.links%2 == 1 && places.And(peers[start]).And(peers[c.end]).Any() {
				return c, true
			}
		}
	}
	return c, false
}

// explain walks a chain back from its end, which lists its squares in order.
func (l links) explain(c *chain) Why {
	square := c.end
	reason := grid.Reason{Digits: digitList(1 << l.digit), Squares: []uint8{uint8(square)}}
	var elsewhere Squares
	for ring := c.links - 1; ring >= 0; ring-- {
		for _, u := range unitsOf[square] {
			if next := l.through(u, square).And(c.rings[ring]); next.Any() {
				elsewhere = elsewhere.Or(squaresOf[u].Without(next).Without(alone[square]))
				square = next.first()
				reason.Units, reason.Squares = append(reason.Units, u.named()), append(reason.Squares, uint8(square))
				break
			}
		}
	}
	return colouring.why(reason, gone(1<<l.digit, elsewhere))
}
