package digits

import (
	"testing"

	"fleetpress/generator/internal/grid"
)

func BenchmarkDeal(b *testing.B) {
	for _, v := range variants {
		for _, level := range v.levels {
			b.Run(v.name+"/"+level.String(), func(b *testing.B) {
				r := grid.NewRandom("bench", v.name)
				for b.Loop() {
					if _, err := v.deal(b.Context(), r, level); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
