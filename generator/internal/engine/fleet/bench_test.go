package fleet

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fleetpress/generator/internal/grid"
)

// besideSudoku asks for the fleet of a Battleship Sudoku, with as many squares
// barred as that level has givens.
func besideSudoku(r *rand.Rand, level grid.Level) Request {
	givens := [...]int{grid.Easy: 38, grid.Medium: 30, grid.Hard: 27, grid.Expert: 24}[level]
	barred := make([]bool, 81)
	for _, square := range r.Perm(81)[:givens] {
		barred[square] = true
	}
	return Request{Width: 9, Height: 9, Fleet: Usual(9), Level: level, Barred: barred}
}

func magazine(size int, level grid.Level) Request {
	return Request{Width: size, Height: size, Fleet: Usual(size), Level: level, Shapes: true}
}

func mustDeal(t testing.TB, r *rand.Rand, req Request) (Clues, string) {
	clues, ships, err := Deal(t.Context(), r, req)
	if err != nil {
		t.Fatal(err)
	}
	return clues, ships
}

func BenchmarkDeal(b *testing.B) {
	r := grid.NewRandom("bench", "deal")
	for _, level := range grid.Levels {
		b.Run("sudoku/"+level.String(), func(b *testing.B) {
			for b.Loop() {
				mustDeal(b, r, besideSudoku(r, level))
			}
		})
		for _, size := range []int{6, 10, 12} {
			b.Run(fmt.Sprintf("size-%d/%s", size, level), func(b *testing.B) {
				for b.Loop() {
					mustDeal(b, r, magazine(size, level))
				}
			})
		}
	}
}

func benchmarkDealt(b *testing.B, work func(*Clues)) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			r := grid.NewRandom("bench", "dealt")
			boards := make([]Clues, 500)
			for i := range boards {
				boards[i], _ = mustDeal(b, r, besideSudoku(r, level))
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
