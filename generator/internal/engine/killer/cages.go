package killer

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

const (
	mostSets     = 12 // that any size and sum has
	maxSetsNamed = 5  // in one sentence
	maxPartners  = 3  // squares whose candidates a player is asked to try against each other
)

type cage struct {
	Cage
	name   grid.Unit
	layout *digits.Layout
}

func (c *cage) apply(b *digits.Board, tier grid.Level) {
	open := c.Squares.And(b.Open()).Len()
	switch {
	case tier == grid.Easy && open == 1:
		rest := c.rest(&b.Position)
		b.Conclude(lastSquare, int(rest.Open[0]), rest.Sum, c.Squares, func() grid.Reason {
			reason := c.reason(&rest, 1<<rest.Sum)
			reason.Sums, reason.Count = []int{c.Sum, c.Sum - rest.Sum}, c.Squares.Len()
			return reason
		})
	case open == 1:
	case tier == grid.Easy:
		b.Argue(oneSet, onlySet{c})
	case tier == grid.Medium:
		b.Argue(neededDigit, onlyPlace{c})
		b.Argue(setsLeft, fewSets{c})
		if open <= maxPartners {
			b.Argue(partners, noPartner{c})
		}
	case tier == grid.Hard:
		b.Argue(pointing, pointed{c})
	}
}

// strikeBySum rules out what a glance at the cage does: it tries a few squares against each other, and lists the sets for more.
func (c *cage) strikeBySum(p *digits.Position, s *digits.Strikes) {
	if rest := c.rest(p); rest.Count > 1 && rest.Count <= maxPartners {
		strikeMisfits(c.layout, &rest, s)
	} else {
		fewSets{c}.Strike(p, s)
	}
}

func (c *cage) Reads() digits.Squares { return c.Squares }

func (c *cage) rest(p *digits.Position) (rest digits.Rest) {
	rest.Read(p, c.Squares, c.Sum)
	return rest
}

// reason has what all the sentences about a cage share. Its Count is 1 if the cage is
// still whole, and the sentence need not say which squares are left.
func (c *cage) reason(rest *digits.Rest, named digits.Set) grid.Reason {
	return grid.Reason{
		Units:    []grid.Unit{c.name},
		Squares:  rest.Squares(),
		Evidence: c.Squares.List(),
		Digits:   named.List(),
		Sums:     []int{rest.Sum},
		Count:    1 + c.Squares.Len() - rest.Count,
	}
}

func (c *cage) reasonBySets(p *digits.Position, named digits.Set) grid.Reason {
	rest := c.rest(p)
	reason := c.reason(&rest, named)
	reason.Sets = digits.Lists(rest.Sets(nil))
	return reason
}

// onlySet is a sum that one set gives, whatever the candidates.
type onlySet struct{ *cage }

func (a onlySet) set(rest *digits.Rest) (only digits.Set) {
	barred := rest.Used | ^digits.UpTo(a.layout.Side)
	for _, set := range digits.SetsOf(rest.Count, rest.Sum) {
		if set&barred != 0 {
			continue
		}
		if only != 0 {
			return 0
		}
		only = set
	}
	return only
}

func (a onlySet) Strike(p *digits.Position, s *digits.Strikes) {
	rest := a.rest(p)
	if set := a.set(&rest); set != 0 {
		rest.Keep(set, s)
	}
}

func (a onlySet) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	rest := a.rest(p)
	reason := a.reason(&rest, lost)
	reason.Sets = [][]uint8{a.set(&rest).List()}
	return reason
}

// fewSets rules out the digits that are in none of the sets that the candidates leave.
type fewSets struct{ *cage }

func (a fewSets) Strike(p *digits.Position, s *digits.Strikes) {
	rest := a.rest(p)
	if sets := rest.Sets(make([]digits.Set, 0, mostSets)); len(sets) <= maxSetsNamed {
		inAny, _ := digits.Shared(sets)
		rest.Keep(inAny, s)
	}
}

func (a fewSets) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	return a.reasonBySets(p, lost)
}

// needed returns the digits that are in every set that the candidates leave.
func needed(rest *digits.Rest) digits.Set {
	_, inAll := digits.Shared(rest.Sets(make([]digits.Set, 0, mostSets)))
	return inAll
}

// onlyPlace gives a digit that the cage needs to the one square that can take it.
type onlyPlace struct{ *cage }

func (a onlyPlace) Strike(p *digits.Position, s *digits.Strikes) {
	rest := a.rest(p)
	for digit := range needed(&rest).All() {
		if places := rest.Places(digit); places.Len() == 1 {
			s.Add(places.First(), p.Pencil[places.First()]&^(1<<digit))
		}
	}
}

func (a onlyPlace) Reason(p *digits.Position, targets digits.Squares, _ digits.Set) grid.Reason {
	rest := a.rest(p)
	var placed digits.Set
	for digit := range needed(&rest).All() {
		if places := rest.Places(digit); places.Len() == 1 && places.Within(targets) {
			placed |= 1 << digit
		}
	}
	return a.reasonBySets(p, placed)
}

// noPartner rules out a digit with which the other squares cannot make up the sum.
type noPartner struct{ *cage }

func (a noPartner) Strike(p *digits.Position, s *digits.Strikes) {
	rest := a.rest(p)
	strikeMisfits(a.layout, &rest, s)
}

func (a noPartner) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	rest := a.rest(p)
	return a.reason(&rest, lost)
}

// pointed rules a digit that the cage needs out of the squares that see all its places there.
type pointed struct{ *cage }

func (a pointed) Strike(p *digits.Position, s *digits.Strikes) {
	rest := a.rest(p)
	for digit := range needed(&rest).All() {
		seeing := a.layout.All()
		for place := range rest.Places(digit).All() {
			seeing = seeing.And(a.layout.Peers(place))
		}
		for square := range seeing.All() {
			s.Add(square, p.Pencil[square]&(1<<digit))
		}
	}
}

func (a pointed) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	return a.reasonBySets(p, lost)
}
