package killer

import (
	"slices"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// claim finds the units that have all their places for a digit in one cage.
func (r *rule) claim(b *digits.Board, changed digits.Squares) {
	for i := range r.layout.Units {
		u := &r.layout.Units[i]
		for digit := 1; digit <= r.layout.Side; digit++ {
			places := b.Places(digit).And(u.Squares)
			if !places.Rest().Any() {
				continue
			}
			if c := r.cageAt[places.First()]; c != nil && places.Within(c.Squares) && c.Squares.Or(u.Squares).Meets(changed) {
				b.Argue(claiming, claimed{c, u, digit})
			}
		}
	}
}

// claimed is a cage that must hold a digit for a unit's sake, which rules out the sets without it.
type claimed struct {
	*cage
	unit  *digits.Unit
	digit int
}

func (a claimed) Reads() digits.Squares { return a.Squares.Or(a.unit.Squares) }

func (a claimed) sets(rest *digits.Rest, sets []digits.Set) []digits.Set {
	return slices.DeleteFunc(rest.Sets(sets), func(set digits.Set) bool { return !set.Has(a.digit) })
}

func (a claimed) Strike(p *digits.Position, s *digits.Strikes) {
	for square := range a.unit.Squares.Without(a.Squares).All() {
		if p.Pencil[square].Has(a.digit) {
			return
		}
	}
	rest := a.rest(p)
	inAny, _ := digits.Shared(a.sets(&rest, make([]digits.Set, 0, mostSets)))
	rest.Keep(inAny, s)
}

// Reason has the digit that is claimed as its second sum, since Digits holds those that are lost.
func (a claimed) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	rest := a.rest(p)
	reason := a.reason(&rest, lost)
	reason.Units, reason.Sets = append(reason.Units, a.unit.Name), digits.Lists(a.sets(&rest, nil))
	reason.Sums = append(reason.Sums, a.digit)
	return reason
}

// block sets each cage against the others whose open squares all see its own.
func (r *rule) block(b *digits.Board, changed digits.Squares) {
	for i := range r.cages {
		c := &r.cages[i]
		open, seeing := c.Squares.And(b.Open()), b.Open()
		if !open.Rest().Any() {
			continue
		}
		for square := range open.All() {
			seeing = seeing.And(r.layout.Peers(square))
		}
		for k := range r.cages {
			other := &r.cages[k]
			if theirs := other.Squares.And(b.Open()); theirs.Any() && theirs.Within(seeing) && c.Squares.Or(other.Squares).Meets(changed) {
				b.Argue(blocking, blocked{c, other})
			}
		}
	}
}

// blocked rules out a cage's sets that would take a digit from every set of another.
type blocked struct {
	*cage
	other *cage
}

func (a blocked) Reads() digits.Squares { return a.Squares.Or(a.other.Squares) }

func (a blocked) Strike(p *digits.Position, s *digits.Strikes) {
	rest, theirs := a.rest(p), a.other.rest(p)
	rivals := theirs.Sets(make([]digits.Set, 0, mostSets))
	if len(rivals) > maxSetsNamed {
		return
	}
	var allowed digits.Set
	for _, set := range rest.Sets(make([]digits.Set, 0, mostSets)) {
		if slices.ContainsFunc(rivals, func(rival digits.Set) bool { return rival&set == 0 }) {
			allowed |= set
		}
	}
	rest.Keep(allowed, s)
}

// Reason has the other cage's sets.
func (a blocked) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	reason := a.other.reasonBySets(p, lost)
	reason.Units, reason.Evidence = append(reason.Units, a.name), a.Reads().List()
	return reason
}
