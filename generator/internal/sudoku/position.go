package sudoku

import "math/bits"

// position is the state of the exact search: one layer for each digit.
type position struct {
	layers [9]layer
	open   Squares // the squares that no layer has claimed
}

// layer is where one digit may go. Its places still include squares that other
// layers have claimed since settle last came by: to tell eight layers of each
// claim would cost more than to let each look.
type layer struct {
	places  Squares
	claimed Squares // places that are alone in their row
	fitted  Squares // places as fitBands last left them
}

func (l *layer) put(square int)    { l.places = l.places.Without(peers[square]) }
func (l *layer) forbid(square int) { l.places = l.places.Without(alone[square]) }

// setUp reports false if a given is not a digit. Settling finds any that clash.
func (p *position) setUp(givens *Digits) bool {
	for i := range p.layers {
		p.layers[i] = layer{places: allSquares, fitted: allSquares}
	}
	filled := givens.filled()
	p.open = allSquares.Without(filled)
	for square := range filled.All() {
		if givens[square] > 9 {
			return false
		}
		l := &p.layers[givens[square]-1]
		l.put(square)
		l.claimed = l.claimed.Or(alone[square])
	}
	return true
}

// propagate draws every conclusion that needs no guess, and returns the open
// squares that have two candidates. It reports false at a contradiction.
func (p *position) propagate() (twoWay Squares, ok bool) {
	for p.settle() {
		one, two, three := p.depths()
		if one != allSquares {
			break
		}
		forced := p.open.Without(two)
		if !forced.Any() {
			return p.open.Without(three), true
		}
		p.force(forced)
	}
	return Squares{}, false
}

// settle narrows the layers that have changed until none does, and reports
// whether every digit still has room.
func (p *position) settle() bool {
	for changed := true; changed; {
		changed = false
		for i := range p.layers {
			l := &p.layers[i]
			places := l.places.And(p.open.Or(l.claimed))
			if (places.top^l.fitted.top)|(places.bottom^l.fitted.bottom) == 0 { // one branch, where == has two
				continue
			}
			if !p.narrow(l, places) {
				return false
			}
			changed = true
		}
	}
	return true
}

// narrow fits a layer's places to the bands and then to the columns, and claims
// those that are left alone in a row. Most of a count's time goes here, so it
// works on the whole board by arithmetic and tables, with no branch to mispredict.
func (p *position) narrow(l *layer, places Squares) bool {
	upper := triads(places.top)
	top, middle, bottom := fitBands[upper&511], fitBands[upper>>27&511], fitBands[triads(places.bottom)&511]
	if top == 0 || middle == 0 || bottom == 0 {
		return false
	}
	l.fitted = places.And(Squares{uint64(top) | uint64(middle)<<27, uint64(bottom)})

	upper = columns(l.fitted.top)
	a, b, c := upper&511, upper>>27&511, columns(l.fitted.bottom)&511
	l.places = l.fitted.And(Squares{fitColumns(a, b, c) | fitColumns(b, a, c)<<27, fitColumns(c, a, b)})

	l.claimed = Squares{aloneInRow(l.places.top), aloneInRow(l.places.bottom)}
	p.open = p.open.Without(l.claimed)
	return true
}

// depths returns the squares that lie in at least one, two and three layers.
func (p *position) depths() (one, two, three Squares) {
	for i := range p.layers {
		places := p.layers[i].places
		one, two, three = one.Or(places), two.Or(one.And(places)), three.Or(two.And(places))
	}
	return one, two, three
}

// force gives each of squares to the one layer that has it.
func (p *position) force(squares Squares) {
	for i := range p.layers {
		l := &p.layers[i]
		for square := range squares.And(l.places).All() {
			l.put(square)
		}
	}
}

// busiest returns the square, of those preferred if there are any, with the
// most open peers: a guess there has the most consequences. A preferred peer
// counts three times, since the guess may leave it with one candidate.
func (p *position) busiest(preferred Squares) int {
	if !preferred.Any() {
		preferred = p.open
	}
	best := 0 // the score, above the square
	for square := range preferred.All() {
		score := peers[square].And(p.open).Len() + 2*peers[square].And(preferred).Len()
		best = max(best, score<<8|square)
	}
	return best & 0xff
}

// writeTo reads off a finished position, in which each layer has one place in each row.
func (p *position) writeTo(digits *Digits) {
	for i := range p.layers {
		top, bottom := p.layers[i].places.top, p.layers[i].places.bottom
		for ; top != 0; top &= top - 1 {
			digits[bits.TrailingZeros64(top)] = uint8(i + 1)
		}
		for ; bottom != 0; bottom &= bottom - 1 {
			digits[topSquares+bits.TrailingZeros64(bottom)] = uint8(i + 1)
		}
	}
}
