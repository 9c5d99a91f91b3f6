package hint

import (
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// named returns the squares and the units that a sentence names.
func named(sentence string, r *grid.Reason) (squares []uint8, units []grid.Unit) {
	for _, placeholder := range words.Pieces(sentence) {
		squares, units = append(squares, namedSquares(placeholder.Name, r)...), append(units, namedUnits(placeholder.Name, r)...)
	}
	return squares, units
}

func (n Narrator) squaresOf(units []grid.Unit, more ...[]uint8) (set grid.Squares) {
	for _, unit := range units {
		set.Add(n.group(unit).Squares...)
	}
	for _, squares := range more {
		set.Add(squares...)
	}
	return set
}

// lookedAt is what the first sentence of a step's hint names, so that the highlight
// gives away no more than the words do. If it names no place, the pattern stands
// in, unless the pattern is the very move.
func (n Narrator) lookedAt(step *grid.Step) grid.Squares {
	r := &step.Reasons[0]
	inPattern := func(mark grid.Mark) bool { return slices.Contains(r.Squares, mark.Square) }
	switch squares, units := named(n.sentence(r, ".look"), r); {
	case len(squares)+len(units) > 0:
		return n.squaresOf(units, squares)
	case len(r.Units) > 0:
		return n.squaresOf(r.Units)
	case len(r.Squares) > 0 && !slices.ContainsFunc(step.Marks, inPattern):
		return n.squaresOf(nil, r.Squares)
	}
	return n.squaresOf(nil, r.Evidence)
}

// spokenOf is the squares that a reason rests on or acts on, and the units that it names.
func (n Narrator) spokenOf(r *grid.Reason) grid.Squares {
	_, units := named(n.sentence(r, ".why"), r)
	return n.squaresOf(units, r.Squares, r.Targets, r.Evidence)
}

// Pattern is what a figure shades: the squares that a reason rests on, and the units
// that it names. A line that only holds evidence about its neighbours is left out.
func (n Narrator) Pattern(r *grid.Reason) grid.Squares {
	_, units := named(n.sentence(r, ".look")+n.sentence(r, ".why"), r)
	inUnits := n.squaresOf(units)
	inside := func(square uint8) bool { return inUnits.Has(int(square)) }
	if slices.ContainsFunc(r.Evidence, inside) && len(r.Targets) > 0 && !slices.ContainsFunc(r.Targets, inside) {
		units = nil
	}
	return n.squaresOf(units, r.Squares, r.Evidence)
}
