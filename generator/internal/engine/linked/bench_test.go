package linked

import (
	"math/rand/v2"
	"testing"

	"fleetpress/generator/internal/grid"
)

func mustDeal(t testing.TB, r *rand.Rand, level grid.Level) (Clues, Answer) {
	c, answer, err := Deal(t.Context(), r, level)
	if err != nil {
		t.Fatal(err)
	}
	return c, answer
}

func BenchmarkDeal(b *testing.B) {
	r := grid.NewRandom("bench", "deal")
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			for b.Loop() {
				mustDeal(b, r, level)
			}
		})
	}
}

func benchmarkDealt(b *testing.B, work func(*Clues)) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			r := grid.NewRandom("bench", "dealt")
			boards := make([]Clues, 50)
			for i := range boards {
				boards[i], _ = mustDeal(b, r, level)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				work(&boards[i%len(boards)])
			}
		})
	}
}

func BenchmarkGrade(b *testing.B) { benchmarkDealt(b, func(c *Clues) { Grade(c) }) }

func BenchmarkTrace(b *testing.B) { benchmarkDealt(b, func(c *Clues) { Trace(c) }) }

func BenchmarkCount(b *testing.B) {
	benchmarkDealt(b, func(c *Clues) {
		if n, _, _, err := Count(b.Context(), c, 2); n != 1 {
			b.Fatal(n, err)
		}
	})
}
