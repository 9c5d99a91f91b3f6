package digits

import "fleetpress/generator/internal/grid"

// maxWhatIf is the most digits that a what-if may write, the supposed one included.
const maxWhatIf = 20

// whatIf supposes a digit, and writes the singles that follow from it until something has no room.
type whatIf struct {
	start *Board
	Board // with the supposed digits written

	sums    []SumClue
	written []consequence
	// takenBy says, by square and digit, which of written took a candidate away.
	takenBy [81][10]uint8
}

// consequence is a single that follows from the supposition, or a contradiction.
type consequence struct {
	sentence grid.Technique
	candidate
	unit *Unit    // the one in which the digit ran short of places, if that is the cause
	clue *SumClue // or else the one that it follows from, if any
	// causes is the squares of the supposed digits that it follows from directly, and
	// restsOn those that it takes to get there from the supposition.
	causes, restsOn Squares
}

func (c *consequence) contradicts() bool {
	return c.sentence == noDigit || c.sentence == noPlace || c.sentence == noSum
}

// shortestWhatIf finds the candidate that leads to a contradiction with the fewest digits
// written, up to a limit. The targets are empty if there is none.
func (b *Board) shortestWhatIf(limit int) (best refutation) {
	w := whatIf{start: b}
	if b.rule != nil {
		w.sums = b.rule.SumClues()
	}
	for c := range b.places.all {
		if end, ok := w.suppose(c, limit); ok {
			best, limit = refutation{w.explain(&end), c.digit, Only(c.square)}, end.restsOn.Len()-1
		}
	}
	return best
}

// suppose returns a contradiction that rests on at most limit digits. Of the singles that are open it
// always writes the one that rests on fewest, so that each candidate goes for the simplest cause.
func (w *whatIf) suppose(c candidate, limit int) (end consequence, ok bool) {
	w.Board, w.written = *w.start, w.written[:0]
	w.stale, w.touched = [10]uint32{}, Squares{}
	open := []consequence{{sentence: suppose, candidate: c, restsOn: Only(c.square)}}
	for len(open) > 0 {
		next := 0
		for i := range open {
			if open[i].restsOn.Len() < open[next].restsOn.Len() {
				next = i
			}
		}
		single := open[next]
		if single.restsOn.Len() > limit {
			break
		}
		if open = append(open[:next], open[next+1:]...); !w.Pencil[single.square].Has(single.digit) {
			continue
		}
		w.write(&single)
		for found := range w.consequences {
			if !found.contradicts() {
				found.restsOn = found.restsOn.With(found.square)
				open = append(open, found)
			} else if found.restsOn.Len() <= limit {
				end, ok, limit = found, true, found.restsOn.Len()-1
			}
		}
	}
	return end, ok
}

func (w *whatIf) write(single *consequence) {
	index := uint8(len(w.written))
	for digit := range w.Pencil[single.square].All() {
		w.takenBy[single.square][digit] = index
	}
	for peer := range w.places[single.digit].And(w.layout.peers[single.square]).All() {
		w.takenBy[peer][single.digit] = index
	}
	w.written = append(w.written, *single)
	w.place(single.square, single.digit)
}

// consequences yields the singles and the contradictions that the last digit has made.
func (w *whatIf) consequences(yield func(consequence) bool) {
	touched, stale := w.touched, w.stale
	w.stale, w.touched = [10]uint32{}, Squares{}
	for square := range touched.And(w.open).All() {
		if w.Pencil[square].Len() <= 1 && !yield(w.inSquare(square)) {
			return
		}
	}
	for digit, units := range stale {
		for u := range members(units &^ w.settled[digit]) {
			if unit := &w.layout.Units[u]; w.places[digit].And(unit.Squares).Len() <= 1 && !yield(w.inUnit(unit, digit)) {
				return
			}
		}
	}
	w.bySums(touched, yield)
}

// inSquare is what follows for a square that has one digit left, or none.
func (w *whatIf) inSquare(square int) consequence {
	c := consequence{sentence: noDigit, candidate: candidate{square: square}}
	if left := w.Pencil[square]; left != 0 {
		c.sentence, c.digit = lastDigit, left.Lowest()
	}
	for digit := range (w.start.Pencil[square] &^ w.Pencil[square]).All() {
		w.blame(&c, square, digit)
	}
	return c
}

// inUnit is what follows for a digit that has one place left in a unit, or none.
func (w *whatIf) inUnit(unit *Unit, digit int) consequence {
	c := consequence{sentence: noPlace, candidate: candidate{digit: digit}, unit: unit}
	left := w.places[digit].And(unit.Squares)
	if left.Any() {
		c.sentence, c.square = lastPlace, left.First()
	}
	for square := range w.start.places[digit].And(unit.Squares).Without(left).All() {
		w.blame(&c, square, digit)
	}
	return c
}

func (w *whatIf) blame(c *consequence, square, digit int) {
	cause := &w.written[w.takenBy[square][digit]]
	c.causes, c.restsOn = c.causes.With(cause.square), c.restsOn.Or(cause.restsOn)
}

// explain lists the digits that a contradiction rests on, and leaves out all others.
func (w *whatIf) explain(end *consequence) (why Why) {
	for i := range w.written {
		if single := &w.written[i]; end.restsOn.Has(single.square) {
			link := w.link(single, &why.RestsOn)
			link.Then = single.claim(false)
			why.links = append(why.links, link)
		}
	}
	why.Reason = why.links[0].Reason
	why.links = append(why.links, w.link(end, &why.RestsOn))
	return why
}

// link words a consequence, and adds to restsOn the candidates that it needs to be gone from the start.
func (w *whatIf) link(c *consequence, restsOn *Candidates) grid.Link {
	link := newLink(c.sentence, c.candidate, c.unit)
	switch c.sentence {
	case sumDigit, noSum:
		restsOn.add(new(w.start.goneFrom(c.clue.Reads)))
		link.Units = []grid.Unit{c.clue.Unit}
		if c.sentence == noSum {
			link.Squares, link.Digits = c.clue.Reads.List(), nil
		}
	case lastDigit, noDigit:
		restsOn.add(new(w.start.goneFrom(Only(c.square))))
	case lastPlace, noPlace:
		places := w.start.places[c.digit].And(c.unit.Squares)
		restsOn.add(new(gone(1<<c.digit, c.unit.Squares.Without(places))))
		if c.sentence == noPlace {
			link.Squares = places.List()
		}
	}
	if c.sentence == noDigit {
		link.Digits = w.start.Pencil[c.square].List()
	}
	for square := range c.causes.All() {
		link.From = append(link.From, candidate{square, int(w.Digits[square])}.claim(false)...)
	}
	return link
}
