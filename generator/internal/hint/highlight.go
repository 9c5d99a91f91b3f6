package hint

import (
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// unitsIn returns the squares of the units that a sentence names.
func (n Narrator) unitsIn(s words.Sentence, r *grid.Reason) (set grid.Squares) {
	for _, p := range s {
		for _, unit := range namedUnits(p.Name, r) {
			set.Add(n.group(unit).Squares...)
		}
	}
	return set
}

// placesIn adds the squares that it names.
func (n Narrator) placesIn(s words.Sentence, r *grid.Reason) grid.Squares {
	set := n.unitsIn(s, r)
	for _, p := range s {
		set.Add(namedSquares(p.Name, r)...)
	}
	return set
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
func (n Narrator) lookedAt(look words.Sentence, step *grid.Step) grid.Squares {
	r := &step.Reasons[0]
	set := n.placesIn(look, r)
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
func (n Narrator) spokenOf(why words.Sentence, r *grid.Reason) grid.Squares {
	return with(n.unitsIn(why, r), r.Squares, r.Targets, r.Evidence)
}

// Pattern is what a figure shades: the squares that a reason rests on, and the units
// that it names. A line that only holds evidence about its neighbours is left out.
func (n Narrator) Pattern(r *grid.Reason) grid.Squares {
	units := n.unitsIn(slices.Concat(n.sentence(r, ".look"), n.sentence(r, ".why")), r)
	inside := func(square uint8) bool { return units.Has(int(square)) }
	if slices.ContainsFunc(r.Evidence, inside) && len(r.Targets) > 0 && !slices.ContainsFunc(r.Targets, inside) {
		units = grid.Squares{}
	}
	return with(units, r.Squares, r.Evidence)
}
