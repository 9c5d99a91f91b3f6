package hint

import (
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// named is the squares that a sentence names: those of its units, and those with any single ones.
type named struct{ units, places grid.Squares }

func (n Narrator) namedIn(s words.Sentence, r *grid.Reason) named {
	var units, squares grid.Squares
	for i := range s {
		for _, unit := range chosen(s[i].Name, "unit", r.Units) {
			units.Add(n.group(unit).Squares...)
		}
		squares.Add(namedSquares(s[i].Name, r)...)
	}
	return named{units, squares.Or(units)}
}

func with(set grid.Squares, more ...[]uint8) grid.Squares {
	for _, squares := range more {
		set.Add(squares...)
	}
	return set
}

// lookedAt is what the first sentence of a step's hint names, so that the highlight
// gives away no more than the words do. If it names no place, the pattern stands
// in, unless the pattern is the very move.
func (n Narrator) lookedAt(look named, step *grid.Step) grid.Squares {
	r, set := &step.Reasons[0], look.places
	inPattern := func(mark grid.Mark) bool { return slices.Contains(r.Squares, mark.Square) }
	switch {
	case set.Len() > 0:
	case len(r.Units) > 0:
		for _, unit := range r.Units {
			set.Add(n.group(unit).Squares...)
		}
	case len(r.Squares) > 0 && !slices.ContainsFunc(step.Marks, inPattern):
		set.Add(r.Squares...)
	default:
		set.Add(r.Evidence...)
	}
	return set
}

// spokenOf is the squares that a reason rests on or acts on, and the units that it names.
func spokenOf(why named, r *grid.Reason) grid.Squares {
	return with(why.units, r.Squares, r.Targets, r.Evidence)
}

// Pattern is what a figure shades: the squares that a reason rests on, and the units
// that it names. A line that only holds evidence about its neighbours is left out.
func (n Narrator) Pattern(r *grid.Reason) grid.Squares {
	units := n.namedIn(slices.Concat(n.sentence(r, ".look"), n.sentence(r, ".why")), r).units
	inside := func(square uint8) bool { return units.Has(int(square)) }
	if slices.ContainsFunc(r.Evidence, inside) && len(r.Targets) > 0 && !slices.ContainsFunc(r.Targets, inside) {
		units = grid.Squares{}
	}
	return with(units, r.Squares, r.Evidence)
}
