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

// atEachLevel cycles through enough boards that the processor cannot learn their branches.
func atEachLevel(b *testing.B, work func(*Puzzle)) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			boards := make([]*Puzzle, 500)
			for i := range boards {
				boards[i] = nine(dealNine(b, level, i).Givens)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				work(boards[i%len(boards)])
			}
		})
	}
}

func BenchmarkGrade(b *testing.B) { atEachLevel(b, func(p *Puzzle) { p.Grade() }) }
func BenchmarkTrace(b *testing.B) { atEachLevel(b, func(p *Puzzle) { p.Trace() }) }
