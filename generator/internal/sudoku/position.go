package sudoku

import "math/bits"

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

func (l *layer) put(square int)    { l.lose(peers[square]) }
func (l *layer) forbid(square int) { l.lose(alone[square]) }

func (l *layer) lose(squares Squares) {
	l.loose = l.loose.Without(squares).Or(Squares{bottom: stirred})
}

// stale is 1 if the layer needs narrowing, and otherwise 0.
func (l *layer) stale(taken Squares) uint {
	if l.loose.And(taken).Any() {
		return 1
	}
	return 0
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

// settle narrows stale layers until there are none, and reports whether every digit
// still has room. Most of a count's time goes here, so it works by arithmetic and
// tables: a branch on each layer or band would be mispredicted too often.
func (p *position) settle() bool {
	taken := p.taken
	for stale := p.stale(taken); stale != 0; stale = p.stale(taken) {
		for ; stale != 0; stale &= stale - 1 {
			l := &p.layers[bits.TrailingZeros(stale)]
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

// stale returns a bit for each layer that needs narrowing. A loop is slower.
func (p *position) stale(taken Squares) uint {
	l := &p.layers
	return l[0].stale(taken) | l[1].stale(taken)<<1 | l[2].stale(taken)<<2 |
		l[3].stale(taken)<<3 | l[4].stale(taken)<<4 | l[5].stale(taken)<<5 |
		l[6].stale(taken)<<6 | l[7].stale(taken)<<7 | l[8].stale(taken)<<8
}

// depths returns the open squares that lie in at least one, two and three layers.
func (p *position) depths() (one, two, three Squares) {
	for i := range p.layers {
		loose := p.layers[i].loose
		one, two, three = one.Or(loose), two.Or(one.And(loose)), three.Or(two.And(loose))
	}
	return one, two, three
}

// force gives each of squares to the one layer that has it.
func (p *position) force(squares Squares) {
	for i := range p.layers {
		l := &p.layers[i]
		for square := range squares.And(l.loose).All() {
			l.put(square)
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
