package linked

import (
	"fleetpress/generator/internal/fleet/bitboard"
)

// survey lists where each label can still lie. It is taken when counts and corners
// have stalled.
type survey struct {
	placed digitSets    // the squares that hold each digit
	may    digitSets    // those, and the squares that have it as a candidate
	empty  bitboard.Set // the squares with no digit
	found  bitboard.Set // the squares of every found ship
	labels []surveyed
}

// surveyed is a label and what the survey saw of it.
type surveyed struct {
	label
	missing int
	found   bitboard.Set
	fits    fitSet // for the missing ships
}

func (s *solver) takeSurvey() {
	s.readDigits()
	var starts [side + 1][2]bitboard.Set
	var known [side + 1]bool
	s.found = none
	for i := range s.labels {
		l := &s.labels[i]
		if l.missing == 0 {
			s.found = s.found.Or(l.found)
			continue
		}
		length := len(l.text)
		if !known[length] {
			for _, d := range bitboard.Directions(length) {
				starts[length][d] = s.ships.Starts(length, d)
			}
			known[length] = true
		}
		l.fits = l.spell(&starts[length], &s.may)
		s.tickOff(l)
		s.found = s.found.Or(l.found)
	}
}

func (s *solver) readDigits() {
	s.placed, s.empty = digitSets{}, none
	for square, digit := range s.digits.Digits() {
		s.placed[digit] = s.placed[digit].With(cellOf(square))
	}
	s.empty = s.placed[0]
	for digit := 1; digit <= 9; digit++ {
		may := s.placed[digit]
		for square := range s.digits.Places(digit).All() {
			may = may.With(cellOf(square))
		}
		s.may[digit] = may
	}
}

// tickOff takes a label's found ships out of its fits.
func (s *solver) tickOff(l *surveyed) {
	filled := s.ships.Ships().Minus(s.empty)
	for f := range l.each(&l.fits, filled.Minus(l.found)) {
		if l.missing > 0 && f.Body().Within(filled) && !f.Zone().Meets(s.ships.Open()) {
			l.found = l.found.Or(f.Body())
			l.missing--
		}
	}
	for r := range l.fits {
		if l.fits[r] = l.fits[r].Minus(l.found); l.missing == 0 {
			l.fits[r] = none
		}
	}
}

// question picks out some fits: those of one label, or those of any label that
// cover some squares.
type question struct {
	labels  []surveyed
	through bitboard.Set
}

// consensus is what the fits of a question have in common.
type consensus struct {
	text     string       // the label, if they share one
	body     bitboard.Set // covered by all
	halo     bitboard.Set // touched by all
	reach    bitboard.Set // covered by any
	carrying digitSets    // where any puts each digit
}

func (c *consensus) gather(q question) {
	*c = consensus{}
	for i := range q.labels {
		l := &q.labels[i]
		if l.missing == 0 {
			continue
		}
		for f := range l.each(&l.fits, q.through) {
			c.add(f)
		}
	}
}

func (c *consensus) add(f fit) {
	body := f.Body()
	halo := f.Zone().Minus(body)
	if !c.reach.Any() {
		c.text, c.body, c.halo = f.text, body, halo
	} else if c.text != f.text {
		c.text = ""
	}
	c.body, c.halo, c.reach = c.body.And(body), c.halo.And(halo), c.reach.Or(body)
	for i := range int(f.Length) {
		digit := f.digit(i)
		c.carrying[digit] = c.carrying[digit].With(f.Cell(i))
	}
}

// settled returns the squares of the body on whose digit all the fits agree.
func (c *consensus) settled() bitboard.Set {
	var once, twice bitboard.Set
	for _, squares := range c.carrying[1:] {
		once, twice = once.Or(squares), twice.Or(once.And(squares))
	}
	return c.body.Minus(twice)
}

// spread returns where a label's fits put each digit, without visiting them singly.
func (l *surveyed) spread(carrying *digitSets) {
	for r := range l.readings() {
		f, squares := l.at(0, r), l.fits[r]
		for i := 0; i < len(l.text) && squares.Any(); i++ {
			carrying[f.digit(i)] = carrying[f.digit(i)].Or(squares)
			squares = squares.Forth(f.Direction)
		}
	}
}
