package book

import (
	"cmp"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/lists"
)

func byLevel(a, b *catalog.Board) int { return cmp.Compare(a.Level, b.Level) }

// mixed puts boards in rising order of level, and within a level takes their kinds in turn.
// A kind that runs out drops out.
func mixed(boards []*catalog.Board) []*catalog.Board {
	kinds := lists.Map(lists.Distinct(boards, sizedKindOf), sizedKindOf)
	kind := func(b *catalog.Board) int { return slices.Index(kinds, sizedKindOf(b)) }
	round, taken := map[*catalog.Board]int{}, map[[2]int]int{}
	for _, b := range boards {
		pile := [2]int{int(b.Level), kind(b)}
		round[b] = taken[pile]
		taken[pile]++
	}
	return slices.SortedFunc(slices.Values(boards), func(a, b *catalog.Board) int {
		return cmp.Or(byLevel(a, b), cmp.Compare(round[a], round[b]), cmp.Compare(kind(a), kind(b)))
	})
}
