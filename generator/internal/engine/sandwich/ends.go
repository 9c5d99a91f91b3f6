package sandwich

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// endsOf is a unit, which has one of each end. Two squares that must be ends leave none
// for the rest, and two that alone can be ends can be nothing else.
type endsOf struct {
	*digits.Unit
	ends digits.Set
}

func (u *endsOf) Reads() digits.Squares { return u.Squares }

func (u *endsOf) placedEnds(p *digits.Position) (placed digits.Squares) {
	for square := range u.Squares.All() {
		if u.ends.Has(int(p.Digits[square])) {
			placed = placed.With(square)
		}
	}
	return placed
}

// pair returns the two squares that hold the ends, if they are known.
func (u *endsOf) pair(p *digits.Position) (pair digits.Squares, known bool) {
	var may, must digits.Squares
	for square := range u.Squares.All() {
		if can := p.Pencil[square] | 1<<p.Digits[square]&^1; can&u.ends != 0 {
			if may = may.With(square); can&^u.ends == 0 {
				must = must.With(square)
			}
		}
	}
	if must.Len() == 2 {
		return must, true
	}
	return may, may.Len() == 2
}

func (u *endsOf) Strike(p *digits.Position, s *digits.Strikes) {
	pair, known := u.pair(p)
	if !known {
		return
	}
	for square := range u.Squares.All() {
		if pair.Has(square) {
			s.Add(square, p.Pencil[square]&^u.ends)
		} else {
			s.Add(square, p.Pencil[square]&u.ends)
		}
	}
}

func (u *endsOf) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	pair, _ := u.pair(p)
	return grid.Reason{Units: []grid.Unit{u.Name}, Squares: pair.List(), Digits: lost.List()}
}

// byLength rules out the ends that no gap of the right length has.
type byLength struct{ *line }

func (a byLength) Strike(p *digits.Position, s *digits.Strikes) {
	a.strikeEnds(p, s, lengthOnly)
}

// Reason has a Count of 1 if the ends are neighbours.
func (a byLength) Reason(_ *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	reason := a.reason(lost)
	reason.Length, reason.Count = a.lengths[0], 1+a.lengths[0]
	return reason
}

// bySum also rules out the gaps whose filling cannot add up, given the digits in the line.
type bySum struct{ *line }

func (a bySum) Strike(p *digits.Position, s *digits.Strikes) { a.strikeEnds(p, s, lineDigits) }

func (a bySum) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	reason := a.reason(lost)
	reason.Squares = a.placedEnds(p).List()
	return reason
}

// byCandidates also rules out the gaps whose squares cannot take any filling.
type byCandidates struct{ *line }

func (a byCandidates) Strike(p *digits.Position, s *digits.Strikes) {
	a.strikeEnds(p, s, candidates)
}

func (a byCandidates) Reason(_ *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	return a.reason(lost)
}

// scrutiny is how much a gap is checked against.
type scrutiny int

const (
	lengthOnly scrutiny = iota
	lineDigits
	candidates
)

func (r *reading) passes(g gap, care scrutiny) bool {
	if care == candidates {
		_, found := r.fillings(g)
		return found
	}
	return care == lengthOnly || r.adds(g)
}

func (l *line) strikeEnds(p *digits.Position, s *digits.Strikes, care scrutiny) {
	var r reading
	var seen endsSeen
	r.read(l, p)
	for g := range r.gaps {
		if r.passes(g, care) {
			seen.add(&r, g)
		}
	}
	seen.strikeOthers(&r, s)
}

// everyGap finds a square that is an end in every gap that can add up.
type everyGap struct{ *line }

func (a everyGap) Strike(p *digits.Position, s *digits.Strikes) {
	var r reading
	r.read(a.line, p)
	always := r.open
	for g := range r.gaps {
		if always&^g.ends() != 0 && r.adds(g) {
			always &= g.ends()
		}
	}
	r.strike(always, ^a.ends, s)
}

// Reason has a Count of 1 if the ends are neighbours.
func (a everyGap) Reason(_ *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	reason := a.reason(lost)
	reason.Count = 1 + a.lengths[0]
	return reason
}
