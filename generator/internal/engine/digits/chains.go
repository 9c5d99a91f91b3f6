package digits

import (
	"slices"

	"fleetpress/generator/internal/grid"
)

// maxChain is the most links that a chain may have after its supposition.
const maxChain = 15

// candidate is a digit in a square.
type candidate struct{ square, digit int }

func (c candidate) claim(not bool) []grid.Claim {
	return []grid.Claim{{Mark: grid.Mark{Square: uint8(c.square), Value: grid.Value(c.digit)}, Not: not}}
}

// alternative is a candidate that must be true if another is false.
type alternative struct {
	candidate
	unit *Unit // in which the two are a digit's only places, or nil if they are a square's only digits
}

// chainSearch looks for a chain of links that take turns: "if not this, then that" between
// alternatives, and "if this, then not that" between candidates that clash. A chain that starts
// with "not" and ends without shows that one of its two ends is true.
type chainSearch struct {
	*Board
	alternatives [81][10][]alternative
	paired       Candidates // those that have any

	// The links found from the present start, by the candidate that they lead to.
	falseBy [81][10]candidate
	trueBy  [81][10]alternative
}

// shortestChain returns the elimination of the shortest chain. Its targets are empty if there is none.
func (b *Board) shortestChain() (best refutation) {
	s := newChainSearch(b)
	limit := maxChain
	for start := range s.paired.all {
		if end, links, ok := s.shortestFrom(start, limit); ok {
			best.digit, best.targets = s.clashingWithBoth(start, end)
			best.Why, limit = s.explain(start, end, best.digit), links-2
		}
	}
	return best
}

func newChainSearch(b *Board) *chainSearch {
	s := &chainSearch{Board: b}
	pair := func(one, other candidate, unit *Unit) {
		for range 2 {
			s.alternatives[one.square][one.digit] = append(s.alternatives[one.square][one.digit], alternative{other, unit})
			s.paired[one.digit] = s.paired[one.digit].With(one.square)
			one, other = other, one
		}
	}
	for square := range b.withCandidates(2).All() {
		pair(candidate{square, b.Pencil[square].Lowest()}, candidate{square, b.Pencil[square].Highest()}, nil)
	}
	for digit := 1; digit <= b.layout.Side; digit++ {
		for u := range members(b.linksOf(digit).strong) {
			unit := &b.layout.Units[u]
			places := b.places[digit].And(unit.Squares)
			pair(candidate{places.First(), digit}, candidate{places.Rest().First(), digit}, unit)
		}
	}
	return s
}

// shortestFrom searches breadth first for a chain of at most limit links that rules something out.
func (s *chainSearch) shortestFrom(start candidate, limit int) (end candidate, links int, ok bool) {
	var knownFalse, knownTrue Candidates
	knownFalse.put(start)
	knownTrue.put(start) // a chain back to its start has a shorter one inside it
	var room [2][32]candidate
	falses := append(room[0][:0], start)
	for links = 1; links <= limit && len(falses) > 0; links += 2 {
		trues := room[1][:0]
		for _, from := range falses {
			for _, next := range s.alternatives[from.square][from.digit] {
				if !knownTrue.put(next.candidate) {
					continue
				}
				s.trueBy[next.square][next.digit], trues = alternative{from, next.unit}, append(trues, next.candidate)
				if _, targets := s.clashingWithBoth(start, next.candidate); targets.Any() {
					return next.candidate, links, true
				}
			}
		}
		falses = falses[:0]
		for _, from := range trues {
			falses = s.appendClashing(falses, from, &knownFalse)
		}
	}
	return end, 0, false
}

// appendClashing adds the new candidates that a true one makes false, if a chain could go on from them.
func (s *chainSearch) appendClashing(falses []candidate, from candidate, known *Candidates) []candidate {
	first := len(falses)
	for digit := range (s.Pencil[from.square] &^ (1 << from.digit)).All() {
		if s.paired[digit].Without(known[digit]).Has(from.square) {
			falses = append(falses, candidate{from.square, digit})
		}
	}
	for square := range s.paired[from.digit].And(s.layout.peers[from.square]).Without(known[from.digit]).All() {
		falses = append(falses, candidate{square, from.digit})
	}
	for _, c := range falses[first:] {
		known.put(c)
		s.falseBy[c.square][c.digit] = from
	}
	return falses
}

// clashingWithBoth returns candidates, all of one digit, that either of two others would rule out.
func (s *chainSearch) clashingWithBoth(a, b candidate) (digit int, squares Squares) {
	peers := &s.layout.peers
	switch {
	case a.digit == b.digit:
		return a.digit, s.places[a.digit].And(peers[a.square]).And(peers[b.square])
	case a.square == b.square:
		if others := s.Pencil[a.square] &^ (1<<a.digit | 1<<b.digit); others != 0 {
			return others.Lowest(), Only(a.square)
		}
	case !peers[a.square].Has(b.square):
	case s.Pencil[a.square].Has(b.digit):
		return b.digit, Only(a.square)
	case s.Pencil[b.square].Has(a.digit):
		return a.digit, Only(b.square)
	}
	return 0, Squares{}
}

// explain walks the chain that was just found back from its end.
func (s *chainSearch) explain(start, end candidate, lost int) (why Why) {
	why.Squares, why.Digits = []uint8{uint8(start.square), uint8(end.square)}, []uint8{uint8(start.digit), uint8(end.digit), uint8(lost)}
	if start.digit == end.digit {
		why.Count = 1 // of the digits at its ends
	}
	for at := end; ; {
		from := s.trueBy[at.square][at.digit]
		link := newLink(otherDigit, at, from.unit)
		if from.unit == nil {
			why.RestsOn.add(new(s.goneFrom(Only(at.square))))
		} else {
			link.Technique = otherPlace
			why.RestsOn.add(new(gone(1<<at.digit, from.unit.Squares.Without(s.places[at.digit]))))
		}
		link.From, link.Then = from.claim(true), at.claim(false)

		before := newLink(supposeNot, from.candidate, nil)
		before.Then = link.From
		if from.candidate != start {
			at = s.falseBy[from.square][from.digit]
			before.Technique, before.From = seesDigit, at.claim(false)
			if at.square == from.square {
				before.Technique = squareTaken
			}
		}
		if why.links = append(why.links, link, before); from.candidate == start {
			slices.Reverse(why.links)
			return why
		}
	}
}

// newLink returns a link whose sentence may name a candidate, and a unit unless that is nil.
func newLink(sentence grid.Technique, c candidate, unit *Unit) (link grid.Link) {
	link.Reason = grid.Reason{Technique: sentence, Squares: []uint8{uint8(c.square)}, Digits: []uint8{uint8(c.digit)}}
	if unit != nil {
		link.Units = []grid.Unit{unit.Name}
	}
	return link
}
