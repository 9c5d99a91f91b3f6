package classic

import (
	"math"
	"math/bits"
)

// position is the state of the exact search: one layer for each digit.
type position struct {
	layers [9]layer
	taken  Squares // the squares that some layer has claimed, and stirred
}

// layer is where one digit may go.
type layer struct {
	claimed Squares // places that are alone in their row
	// loose is the other places. It still includes squares that other layers have claimed
	// since settle last came by: to tell eight layers of each claim would cost more than
	// to let each look.
	loose Squares
}

// stirred is a bit of the bottom word that is no square. It is always taken, so a layer
// that has it loose is narrowed again, just as if it had lost a square to another.
const stirred = 1 << 63

func (l *layer) forbid(square int) { l.lose(alone[square]) }

func (l *layer) lose(squares Squares) {
	l.loose = l.loose.Without(squares).Or(Squares{bottom: stirred})
}

// noteIn shifts a bit into mask: 1 if the layer has any of squares loose. Passing it
// through the carry flag takes two instructions.
func (l *layer) noteIn(mask uint64, squares Squares) uint64 {
	_, has := bits.Add64(l.loose.top&squares.top|l.loose.bottom&squares.bottom, math.MaxUint64, 0)
	mask, _ = bits.Add64(mask, mask, has)
	return mask
}

// holding returns a bit for each layer that has any of squares loose. A loop is slower.
func (p *position) holding(squares Squares) uint64 {
	l := &p.layers
	mask := l[6].noteIn(l[7].noteIn(l[8].noteIn(0, squares), squares), squares)
	mask = l[3].noteIn(l[4].noteIn(l[5].noteIn(mask, squares), squares), squares)
	return l[0].noteIn(l[1].noteIn(l[2].noteIn(mask, squares), squares), squares)
}

// put gives an open square to a layer. Claiming it at once spares settle a round.
func (p *position) put(layer, square int) {
	l := &p.layers[layer]
	l.lose(peers[square])
	l.claimed, p.taken = l.claimed.Or(alone[square]), p.taken.Or(alone[square])
}

func (p *position) open() Squares { return allSquares.Without(p.taken) }

// setUp reports false if a given is not a digit. Givens that clash take each other's
// place away, so settling finds a row with no room.
func (p *position) setUp(givens *Digits) bool {
	var seen [9]Squares
	filled := givens.filled()
	for square := range filled.All() {
		i := givens[square] - 1
		if i >= 9 {
			return false
		}
		seen[i], p.layers[i].claimed = seen[i].Or(peers[square]), p.layers[i].claimed.Or(alone[square])
	}
	for i := range p.layers {
		l := &p.layers[i]
		l.claimed, l.loose = l.claimed.Without(seen[i]), allSquares
		l.lose(seen[i])
	}
	p.taken = filled.Or(Squares{bottom: stirred})
	return true
}

// propagate draws every conclusion that needs no guess, and returns the open
// squares that have two candidates. It reports false at a contradiction.
func (p *position) propagate() (twoWay Squares, ok bool) {
	for p.settle() {
		one, two, three := p.depths()
		if one != p.open() {
			break
		}
		if one == two {
			return two.Without(three), true
		}
		p.force(one.Without(two))
	}
	return Squares{}, false
}

// settle narrows the layers that have a taken square loose until there are none, and reports
// whether every digit still has room. Most of a count's time goes here, so it works by
// arithmetic and tables: a branch on each layer or band would be mispredicted too often.
func (p *position) settle() bool {
	taken := p.taken
	for stale := p.holding(taken); stale != 0; stale = p.holding(taken) {
		for ; stale != 0; stale &= stale - 1 {
			l := &p.layers[bits.TrailingZeros64(stale)]
			places := l.loose.Without(taken).Or(l.claimed)
			fitted := columnsOf(places).fit()
			places = places.And(fitted.squares())

			upper, lower := triads(places.top), triads(places.bottom)
			top, middle, bottom := bandFits[upper&511], bandFits[upper>>27&511], bandFits[lower&511]
			if top == 0 || middle == 0 || bottom == 0 {
				return false
			}
			places = places.And(Squares{top | middle<<27, bottom})

			l.claimed = Squares{aloneInRow(places.top), aloneInRow(places.bottom)}
			l.loose = places.Without(l.claimed)
			// If the bands have taken a column away, the stacks have more to say.
			l.loose.bottom |= -uint64(fitted^columnsOf(places)) & stirred
			taken = taken.Or(l.claimed)
		}
	}
	p.taken = taken
	return true
}

// depths returns the open squares that lie in at least one, two and three layers.
func (p *position) depths() (one, two, three Squares) {
	for i := range p.layers {
		loose := p.layers[i].loose
		one, two, three = one.Or(loose), two.Or(one.And(loose)), three.Or(two.And(loose))
	}
	return one, two, three
}

// force gives each of squares to the one layer that has it, unless an earlier one took that away.
func (p *position) force(squares Squares) {
	for square := range squares.All() {
		if layers := p.holding(alone[square]); layers != 0 {
			p.put(bits.TrailingZeros64(layers), square)
		}
	}
}

// busiest returns the square, of those preferred if there are any, with the
// most open peers: a guess there has the most consequences. A preferred peer
// counts three times, since the guess may leave it with one candidate.
func (p *position) busiest(preferred Squares) int {
	open := p.open()
	if !preferred.Any() {
		preferred = open
	}
	best := 0 // the score, above the square
	for square := range preferred.All() {
		score := peers[square].And(open).Len() + 2*peers[square].And(preferred).Len()
		best = max(best, score<<8|square)
	}
	return best & 0xff
}

// writeTo reads off a finished position, in which each layer has one place in each row.
func (p *position) writeTo(digits *Digits) {
	for i := range p.layers {
		top, bottom := p.layers[i].claimed.top, p.layers[i].claimed.bottom
		for ; top != 0; top &= top - 1 {
			digits[bits.TrailingZeros64(top)] = uint8(i + 1)
		}
		for ; bottom != 0; bottom &= bottom - 1 {
			digits[topSquares+bits.TrailingZeros64(bottom)] = uint8(i + 1)
		}
	}
}
