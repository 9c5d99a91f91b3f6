package killer

import (
	"math/bits"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// area is some neighbouring rows, columns or boxes.
type area struct {
	units   []grid.Unit
	squares digits.Squares
}

// areasAt lists the areas by side, and by the tier at which a player is expected to add them up.
var areasAt = [...]*[grid.Beyond][]area{4: findAreas(4), 6: findAreas(6), 9: findAreas(9)}

func findAreas(side int) *[grid.Beyond][]area {
	tiers := [...]grid.Level{1: grid.Easy, 2: grid.Medium, 3: grid.Medium, 4: grid.Expert}
	l := digits.Boxes(side)
	var areas [grid.Beyond][]area
	met := map[digits.Squares]bool{l.All(): true}
	for size := 1; size < len(tiers); size++ {
		for _, units := range [...][]digits.Unit{l.Lines(grid.Row), l.Lines(grid.Column), l.Blocks()} {
			for chosen := range uint(1 << side) {
				if bits.OnesCount(chosen) != size {
					continue
				}
				if a := newArea(units, chosen); !met[a.squares] && l.Connected(a.squares) {
					areas[tiers[size]], met[a.squares] = append(areas[tiers[size]], a), true
				}
			}
		}
	}
	return &areas
}

func newArea(units []digits.Unit, chosen uint) (a area) {
	for i, u := range units {
		if chosen>>i&1 != 0 {
			a.units, a.squares = append(a.units, u.Name), a.squares.Or(u.Squares)
		}
	}
	return a
}

// totalsAt returns the totals that come in at a tier.
func (r *rule) totalsAt(tier grid.Level) []total {
	if r.totals[tier] != nil {
		return r.totals[tier]
	}
	areas := areasAt[r.layout.Side]
	r.totals[tier] = make([]total, 0, len(areas[tier]))
	for i := range areas[tier] {
		a := &areas[tier][i]
		within, covering := r.cagesOf(a)
		r.addTotal(tier, a, within)
		r.addTotal(tier, a, covering)
	}
	if tier == difference.Tier {
		for _, ofTier := range areas {
			for i := range ofTier {
				r.addBalance(&ofTier[i])
			}
		}
	}
	return r.totals[tier]
}

// cagesOf joins the cages that lie wholly within an area, and those that have any square there.
func (r *rule) cagesOf(a *area) (within, covering Cage) {
	for i := range r.cages {
		if c := &r.cages[i].Cage; c.Squares.Meets(a.squares) {
			covering.join(c)
			if c.Squares.Within(a.squares) {
				within.join(c)
			}
		}
	}
	return within, covering
}

// addBalance compares an area with the cages that lie mostly there, if that leaves both innies and outies.
func (r *rule) addBalance(a *area) {
	var mostly Cage
	for i := range r.cages {
		if c := &r.cages[i].Cage; 2*c.Squares.And(a.squares).Len() > c.Squares.Len() {
			mostly.join(c)
		}
	}
	if !mostly.Squares.Within(a.squares) && !a.squares.Within(mostly.Squares) {
		r.addTotal(difference.Tier, a, mostly)
	}
}

// maxLeftOver is the most squares, filled or not, that a player is asked to add up.
const maxLeftOver = 6

func (r *rule) addTotal(tier grid.Level, a *area, cages Cage) {
	in, out := a.squares.Without(cages.Squares), cages.Squares.Without(a.squares)
	if count := in.Or(out).Len(); count > 0 && count <= maxLeftOver {
		r.totals[tier] = append(r.totals[tier], total{area: a, layout: r.layout, tier: tier, squares: in.Or(out), out: out, cageSum: cages.Sum})
	}
}

func (c *Cage) join(other *Cage) { c.Sum, c.Squares = c.Sum+other.Sum, c.Squares.Or(other.Squares) }
