package plan

import (
	"slices"
	"strconv"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
)

func TestOnlyAnEditIsANearCopy(t *testing.T) {
	for _, kind := range kinds.All {
		for _, offer := range kind.Offers {
			var earlier [][]byte
			for i := range 12 {
				p, err := kinds.Deal(t.Context(), grid.NewRandom("queue", strconv.Itoa(i)), kinds.Request{Kind: kind.Name, Size: offer.Size, Level: grid.Easy})
				if err != nil {
					t.Fatal(err)
				}
				clues := cluesOf(p)
				isNear := func(other []byte) bool { return isNearCopy(other, clues, mostEdits(clues)) }
				middle := len(clues) / 2
				if !isNear(slices.Replace(slices.Clone(clues), middle, middle+1, '?')) || !isNear(slices.Insert(slices.Clone(clues), middle, '1')) {
					t.Errorf("%s: one slip in %s is not a near copy", kind.Name, clues)
				}
				if slices.ContainsFunc(earlier, isNear) {
					t.Errorf("%s: %s passes as a copy of another board", kind.Name, clues)
				}
				earlier = append(earlier, clues)
			}
		}
	}
}
