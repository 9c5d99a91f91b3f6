package sandwich

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

var (
	lastSquare   = technique("last-square", grid.Easy)
	oneLength    = technique("one-length", grid.Easy)
	secondEnd    = technique("second-end", grid.Easy)
	noEnd        = technique("no-end", grid.Medium)
	sureEnd      = technique("sure-end", grid.Medium)
	twoEnds      = technique("two-ends", grid.Medium)
	fillingSets  = technique("filling", grid.Medium)
	outsideSets  = technique("outside", grid.Hard)
	unfillable   = technique("unfillable", grid.Hard)
	alwaysInside = technique("always-inside", grid.Hard)
	arrangements = technique("arrangements", grid.Expert)
)

// Techniques lists the techniques for sandwich sums, easiest first.
var Techniques = digits.Names(lastSquare, oneLength, secondEnd, noEnd, sureEnd, twoEnds, fillingSets,
	outsideSets, unfillable, alwaysInside, arrangements)

func technique(name grid.Technique, tier grid.Level) digits.Technique {
	return digits.Technique{Name: "sandwich." + name, Tier: tier}
}

// rule is the techniques for one board's sums.
type rule struct {
	lines []line
	units []endsOf
}

func newRule(l *digits.Layout, sums []int) *rule {
	r := &rule{lines: make([]line, 0, len(sums)), units: make([]endsOf, len(l.Units))}
	for i := range l.Units {
		u := &l.Units[i]
		r.units[i] = endsOf{u, 1<<1 | 1<<l.Side}
		if i < len(sums) && sums[i] != NoClue {
			r.lines = append(r.lines, line{endsOf: r.units[i], side: l.Side, seats: u.Squares.List(), sum: sums[i], lengths: Lengths(l.Side, sums[i])})
		}
	}
	return r
}

func (r *rule) Apply(b *digits.Board, tier grid.Level, changed digits.Squares) {
	maybeEnds := b.Places(1).Or(b.Places(r.units[0].ends.Highest()))
	for i := range r.lines {
		if l := &r.lines[i]; l.Squares.Meets(changed) && l.Squares.Meets(b.Open()) {
			l.apply(b, tier, l.Squares.Meets(maybeEnds))
		}
	}
	if tier != grid.Medium {
		return
	}
	for i := range r.units {
		if u := &r.units[i]; u.Squares.Meets(changed) && u.Squares.And(maybeEnds).Len() >= 2 {
			b.Argue(twoEnds, u)
		}
	}
}

func (r *rule) SumClues() (clues []digits.SumClue) {
	for i := range r.lines {
		l := &r.lines[i]
		clues = append(clues, digits.SumClue{Unit: l.Name, Reads: l.Squares, Strike: wholeLine{l}.Strike})
	}
	return clues
}

// apply is told whether an end has yet to be placed. Most techniques have no more to say after that.
func (l *line) apply(b *digits.Board, tier grid.Level, seeking bool) {
	switch {
	case tier == grid.Easy && !seeking:
		l.fillLastSquare(b)
	case tier == grid.Easy:
		if len(l.lengths) == 1 {
			b.Argue(oneLength, byLength{l})
		}
		if l.placedEnds(&b.Position).Any() {
			b.Argue(secondEnd, bySum{l})
		}
	case tier == grid.Medium:
		if seeking {
			b.Argue(noEnd, bySum{l})
			b.Argue(sureEnd, everyGap{l})
		}
		b.Argue(fillingSets, inside{l})
	case tier == grid.Hard:
		b.Argue(outsideSets, outside{l})
		if seeking {
			b.Argue(unfillable, byCandidates{l})
			b.Argue(alwaysInside, everyFilling{l})
		}
	default:
		b.Argue(arrangements, wholeLine{l})
	}
}
