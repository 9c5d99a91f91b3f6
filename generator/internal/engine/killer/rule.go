package killer

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// Innies and outies come in at a higher tier when they take more units or more squares.
var (
	lastSquare  = technique("last-square", grid.Easy)
	oneSet      = technique("one-set", grid.Easy)
	innie       = technique("innie", grid.Easy)
	outie       = technique("outie", grid.Easy)
	setsLeft    = technique("sets", grid.Medium)
	neededDigit = technique("needed-digit", grid.Medium)
	partners    = technique("partners", grid.Medium)
	pointing    = technique("pointing", grid.Hard)
	claiming    = technique("claiming", grid.Hard)
	innies      = technique("innies", grid.Hard)
	outies      = technique("outies", grid.Hard)
	difference  = technique("difference", grid.Expert)
	blocking    = technique("blocking", grid.Expert)
)

// Techniques lists the techniques for cages, easiest first.
var Techniques = digits.Names(lastSquare, oneSet, innie, outie, setsLeft, neededDigit, partners,
	pointing, claiming, innies, outies, difference, blocking)

func technique(name grid.Technique, tier grid.Level) digits.Technique {
	return digits.Technique{Name: "killer." + name, Tier: tier}
}

// rule is the techniques for one board's cages.
type rule struct {
	layout *digits.Layout
	cages  []cage
	cageAt [81]*cage
	totals [grid.Beyond][]total // by tier; made when first wanted
}

func newRule(l *digits.Layout, clues []Cage) *rule {
	r := &rule{layout: l, cages: make([]cage, len(clues))}
	for i, clue := range clues {
		r.cages[i] = cage{Cage: clue, name: grid.Unit{Kind: grid.Cage, Index: uint8(i)}, layout: l}
		for square := range clue.Squares.All() {
			r.cageAt[square] = &r.cages[i]
		}
	}
	return r
}

func (r *rule) Apply(b *digits.Board, tier grid.Level, changed digits.Squares) {
	for i := range r.cages {
		if c := &r.cages[i]; c.Squares.Meets(changed) && c.Squares.Meets(b.Open()) {
			c.apply(b, tier)
		}
	}
	for areas := grid.Easy; areas <= tier; areas++ {
		totals := r.totalsAt(areas)
		for i := range totals {
			if t := &totals[i]; t.squares.Meets(changed) {
				t.apply(b, tier)
			}
		}
	}
	switch tier {
	case grid.Hard:
		r.claim(b, changed)
	case grid.Expert:
		r.block(b, changed)
	}
}

func (r *rule) SumClues() (clues []digits.SumClue) {
	for i := range r.cages {
		c := &r.cages[i]
		clues = append(clues, digits.SumClue{Unit: c.name, Reads: c.Squares, Strike: c.strikeBySum})
	}
	return clues
}
