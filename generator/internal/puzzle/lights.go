package puzzle

import (
	"math/bits"
	"slices"

	"fleetpress/generator/internal/grid"
)

// squareSet is a set of squares, such as those that a hint lights up.
type squareSet [(grid.MaxSide*grid.MaxSide + 63) / 64]uint64

func (s *squareSet) put(square int)      { s[square/64] |= 1 << (square % 64) }
func (s *squareSet) has(square int) bool { return s[square/64]>>(square%64)&1 == 1 }

func (s *squareSet) add(squares []uint8) {
	for _, square := range squares {
		s.put(int(square))
	}
}

// all yields the squares in reading order.
func (s *squareSet) all(yield func(square int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// lookedAt is what the first sentence of a step's hint names, so that the lights
// give away no more than the words do. If it names no place, the pattern stands
// in, unless the pattern is the very move.
func (n narrator) lookedAt(step *grid.Step) (lit squareSet) {
	r, named := &step.Reasons[0], false
	for _, piece := range n.look(r) {
		squares, units := namedSquares(piece.placeholder, r), namedUnits(piece.placeholder, r)
		lit.add(squares)
		n.addUnits(&lit, units)
		named = named || len(squares)+len(units) > 0
	}
	switch {
	case named:
	case len(r.Units) > 0:
		n.addUnits(&lit, r.Units)
	case len(r.Squares) > 0 && !marksAny(step, r.Squares):
		lit.add(r.Squares)
	default:
		lit.add(r.Evidence)
	}
	return lit
}

func marksAny(step *grid.Step, squares []uint8) bool {
	return slices.ContainsFunc(step.Marks, func(mark grid.Mark) bool { return slices.Contains(squares, mark.Square) })
}

// pattern is what a figure shades: the squares that a reason rests on, and the units
// that it names. A line that only holds evidence about its neighbours is left out.
func (n narrator) pattern(r *grid.Reason) (lit squareSet) {
	for _, piece := range slices.Concat(n.look(r), n.why(r)) {
		n.addUnits(&lit, namedUnits(piece.placeholder, r))
	}
	inside := func(square uint8) bool { return lit.has(int(square)) }
	if slices.ContainsFunc(r.Evidence, inside) && len(r.Targets) > 0 && !slices.ContainsFunc(r.Targets, inside) {
		lit = squareSet{}
	}
	lit.add(r.Squares)
	lit.add(r.Evidence)
	return lit
}

// mattering is every square that the reasons rest on or act on.
func mattering(reasons []grid.Reason) (lit squareSet) {
	for i := range reasons {
		lit.add(reasons[i].Squares)
		lit.add(reasons[i].Targets)
		lit.add(reasons[i].Evidence)
	}
	return lit
}

func (n narrator) addUnits(lit *squareSet, units []grid.Unit) {
	for _, unit := range units {
		index := int(unit.Index)
		top, left, height, width := index, 0, 1, n.width
		switch unit.Kind {
		case grid.Column:
			top, left, height, width = 0, index, n.height, 1
		case grid.Box:
			top, left, height, width = index/3*3, index%3*3, 3, 3
		}
		for row := top; row < top+height; row++ {
			for col := left; col < left+width; col++ {
				lit.put(row*n.width + col)
			}
		}
	}
}
