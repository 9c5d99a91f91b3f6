package sandwich

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

const mostSets = 12 // that any size and sum has

// parts returns the squares between a line's ends and those beyond them, if the ends are known.
func (l *line) parts(p *digits.Position) (between, beyond digits.Squares, known bool) {
	pair, known := l.pair(p)
	if !known {
		return between, beyond, false
	}
	first, last := pair.First(), pair.Rest().First()
	for square := range l.Squares.Without(pair).All() {
		if first < square && square < last {
			between = between.With(square)
		}
	}
	return between, l.Squares.Without(pair).Without(between), true
}

func (l *line) fillLastSquare(b *digits.Board) {
	between, _, known := l.parts(&b.Position)
	if !known || between.And(b.Open()).Len() != 1 {
		return
	}
	var rest digits.Rest
	rest.Read(&b.Position, between, l.sum)
	read := between.Or(l.placedEnds(&b.Position))
	b.Conclude(lastSquare, int(rest.Open[0]), rest.Sum, read, func() grid.Reason {
		reason := l.reason(1 << rest.Sum)
		reason.Squares, reason.Evidence, reason.Count = rest.Squares(), read.List(), between.Len()
		reason.Sums = append(reason.Sums, l.sum-rest.Sum)
		return reason
	})
}

// keepSets strikes from some squares of a line the digits that are in no set for their sum.
func (l *line) keepSets(p *digits.Position, squares digits.Squares, sum int, s *digits.Strikes) {
	rest := l.rest(p, squares, sum)
	inAny, _ := digits.Shared(rest.Sets(make([]digits.Set, 0, mostSets)))
	rest.Keep(inAny, s)
}

func (l *line) rest(p *digits.Position, squares digits.Squares, sum int) (rest digits.Rest) {
	rest.Read(p, squares, sum)
	rest.Any &^= l.ends
	return rest
}

// reasonBySets has the sum that the open squares must make as its second, and their number as its Count.
func (l *line) reasonBySets(p *digits.Position, squares digits.Squares, sum int, lost digits.Set) grid.Reason {
	rest := l.rest(p, squares, sum)
	reason := l.reason(lost)
	pair, _ := l.pair(p)
	reason.Squares, reason.Evidence, reason.Sets = rest.Squares(), squares.Or(pair).List(), digits.Lists(rest.Sets(nil))
	reason.Sums, reason.Count = append(reason.Sums, rest.Sum), rest.Count
	return reason
}

// inside keeps the filling between two known ends to the sets that make the clue.
type inside struct{ *line }

func (a inside) Strike(p *digits.Position, s *digits.Strikes) {
	if between, _, known := a.parts(p); known {
		a.keepSets(p, between, a.sum, s)
	}
}

func (a inside) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	between, _, _ := a.parts(p)
	return a.reasonBySets(p, between, a.sum, lost)
}

// outside does the same for the squares beyond the ends, which hold the other middle digits.
type outside struct{ *line }

func (a outside) Strike(p *digits.Position, s *digits.Strikes) {
	if _, beyond, known := a.parts(p); known {
		a.keepSets(p, beyond, middle(a.side).Sum()-a.sum, s)
	}
}

// Reason has the sum of all the middle digits as its Length.
func (a outside) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	_, beyond, _ := a.parts(p)
	reason := a.reasonBySets(p, beyond, middle(a.side).Sum()-a.sum, lost)
	reason.Length = middle(a.side).Sum()
	return reason
}

// everyFilling keeps the squares that are inside every gap to the digits of some filling.
type everyFilling struct{ *line }

func (a everyFilling) survey(r *reading) (always seats, allowed digits.Set) {
	always = r.open
	for g := range r.gaps {
		if inAny, found := r.fillings(g); found {
			if always, allowed = always&g.inside(), allowed|inAny; always == 0 {
				break
			}
		}
	}
	return always, allowed
}

func (a everyFilling) Strike(p *digits.Position, s *digits.Strikes) {
	var r reading
	r.read(a.line, p)
	always, allowed := a.survey(&r)
	r.strike(always, ^allowed, s)
}

func (a everyFilling) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	var r reading
	r.read(a.line, p)
	always, _ := a.survey(&r)
	reason := a.reason(lost)
	reason.Squares = a.at(always).List()
	return reason
}

// maxGapsTried is the most gaps that a player is asked to work through for one line.
const maxGapsTried = 4

// wholeLine works through each gap and each filling, and rules out what none of them has.
type wholeLine struct{ *line }

// survey returns what each seat holds in some arrangement, and the number of gaps that have any.
func (a wholeLine) survey(r *reading) (allowed [9]digits.Set, gaps int) {
	var seen endsSeen
	for g := range r.gaps {
		between, beyond := r.open&g.inside(), r.open&^g.inside()&^g.ends()
		var inner, outer digits.Set
		found := false
		for _, set := range r.sets(g) {
			if set&^r.spare == 0 && r.takes(between, set) && r.takes(beyond, r.spare&^set) {
				inner, outer, found = inner|set, outer|r.spare&^set, true
			}
		}
		if !found {
			continue
		}
		gaps++
		seen.add(r, g)
		for seat := range between.All() {
			allowed[seat] |= inner
		}
		for seat := range beyond.All() {
			allowed[seat] |= outer
		}
	}
	for seat := range r.open.All() {
		allowed[seat] |= seen.low>>seat&1<<1 | seen.high>>seat&1<<r.side
	}
	return allowed, gaps
}

func (a wholeLine) Strike(p *digits.Position, s *digits.Strikes) {
	var r reading
	r.read(a.line, p)
	if allowed, gaps := a.survey(&r); gaps <= maxGapsTried {
		for seat := range r.open.All() {
			s.Add(int(a.seats[seat]), r.can[seat]&^allowed[seat])
		}
	}
}

// Reason counts the gaps.
func (a wholeLine) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	var r reading
	r.read(a.line, p)
	reason := a.reason(lost)
	_, reason.Count = a.survey(&r)
	return reason
}
