package linked

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/fleet/bitboard"
)

// survey lists where each label can still lie. It is taken when counts and corners
// have stalled.
type survey struct {
	placed digitSets    // the squares that hold each digit
	may    digitSets    // those, and the squares that have it as a candidate
	empty  bitboard.Set // the squares with no digit
	found  bitboard.Set // the squares of every found ship
	labels []surveyed
	unread digits.Squares // empty, in the digit board's terms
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
	room := s.ships.Room()
	s.found = none
	for i := range s.labels {
		l := &s.labels[i]
		if l.missing == 0 {
			s.found = s.found.Or(l.found)
			continue
		}
		length := len(l.text)
		if !known[length] {
			starts[length], known[length] = room.Starts(length), true
		}
		l.fits = l.spell(&starts[length], &s.may)
		s.tickOff(l)
		s.found = s.found.Or(l.found)
	}
}

// readDigits brings the survey's digits up to date with the digit board.
func (s *solver) readDigits() {
	for square := range s.unread.Without(s.digits.Open()).All() {
		digit, cell := s.digits.Digits[square], cellAt[square]
		s.placed[digit], s.empty = s.placed[digit].With(cell), s.empty.Without(cell)
	}
	s.unread = s.digits.Open()
	for digit := 1; digit <= 9; digit++ {
		may := s.placed[digit]
		for square := range s.digits.Places(digit).All() {
			may = may.With(cellAt[square])
		}
		s.may[digit] = may
	}
}

// tickOff takes a label's found ships out of its fits.
func (s *solver) tickOff(l *surveyed) {
	filled := s.ships.Ships().Minus(s.empty)
	fits := l.through(&l.fits, filled.Minus(l.found))
	for f := range l.each(&fits) {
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

// selection picks out some fits: those of one label, or those of any label that
// cover some squares.
type selection struct {
	labels  []surveyed
	through bitboard.Set
}

// consensus is what the fits of a selection have in common.
type consensus struct {
	text     string       // the label, if they share one
	body     bitboard.Set // covered by all
	halo     bitboard.Set // touched by all
	reach    bitboard.Set // covered by any
	carrying digitSets    // where any puts each digit
}

func (c *consensus) gather(sel selection) {
	*c = consensus{body: wholeBoard, halo: wholeBoard}
	labels := 0
	for i := range sel.labels {
		l := &sel.labels[i]
		if l.missing == 0 {
			continue
		}
		if fits := l.through(&l.fits, sel.through); fits[0].Or(fits[1]).Or(fits[2]).Or(fits[3]).Any() {
			c.add(l.label, &fits)
			c.text = l.text
			labels++
		}
	}
	for _, squares := range c.carrying[1:] {
		c.reach = c.reach.Or(squares)
	}
	if labels != 1 {
		c.text = ""
	}
	if c.halo = c.halo.Minus(c.reach); labels == 0 {
		c.body, c.halo = none, none
	}
}

func (c *consensus) add(l label, fits *fitSet) {
	l.spread(fits, &c.carrying)
	for f := range l.each(fits) {
		if c.body, c.halo = c.body.And(f.Body()), c.halo.And(f.Zone()); !c.halo.Any() {
			return
		}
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
