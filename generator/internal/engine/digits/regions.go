package digits

import (
	"math/rand/v2"
	"slices"
)

// regionSwaps is enough trades to leave no trace of the boxes, and few enough that
// regions stay plump: long thin ones are hard on the eye, and often allow no answer.
const regionSwaps = 24

// randomRegions returns the letters of nine connected regions that keep their pattern under
// a half turn. None is a box, a row or a column. They may allow no answer.
func randomRegions(r *rand.Rand) string {
	l := Boxes(9)
	var regions [9]Squares
	for i, box := range l.Blocks() {
		regions[i] = box.Squares
	}
	plain := func(u Unit) bool { return slices.Contains(regions[:], u.Squares) }
	for swaps := 0; swaps < regionSwaps || slices.ContainsFunc(l.Units, plain); {
		if traded, ok := trade(r, l, regions); ok {
			regions = traded
			swaps++
		}
	}
	slices.SortFunc(regions[:], func(a, b Squares) int { return a.First() - b.First() })
	letters := make([]byte, 81)
	for i, region := range regions {
		for square := range region.All() {
			letters[square] = 'A' + byte(i)
		}
	}
	return string(letters)
}

// trade has two neighbouring regions swap a square each, and their opposites likewise.
// Region 8-i lies opposite region i.
func trade(r *rand.Rand, l *Layout, regions [9]Squares) ([9]Squares, bool) {
	a := r.IntN(len(regions))
	gained := l.Beside(regions[a]).Pick(r)
	b := slices.IndexFunc(regions[:], func(region Squares) bool { return region.Has(gained) })
	lost := l.Beside(regions[b]).And(regions[a]).Pick(r)
	if Only(gained).With(lost).With(l.Opposite(gained)).With(l.Opposite(lost)).Len() < 4 {
		return regions, false
	}
	swap := func(a, b, gained, lost int) {
		regions[a], regions[b] = regions[a].Without(Only(lost)).With(gained), regions[b].Without(Only(gained)).With(lost)
	}
	swap(a, b, gained, lost)
	swap(8-a, 8-b, l.Opposite(gained), l.Opposite(lost))
	return regions, l.Connected(regions[a]) && l.Connected(regions[b])
}
