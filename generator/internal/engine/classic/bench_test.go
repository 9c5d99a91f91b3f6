package classic

import (
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
)

func BenchmarkCountRated(b *testing.B) {
	var boards []Digits
	for _, line := range corpusLines(b, "sudoku-rated.txt") {
		boards = append(boards, parse(strings.Fields(line)[1]))
	}
	for i := 0; b.Loop(); i++ {
		count(b, &boards[i%len(boards)], 2)
	}
}

// atEachLevel cycles through enough boards that the processor cannot learn their branches.
func atEachLevel(b *testing.B, work func(*Digits)) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			boards := make([]Digits, 500)
			for i := range boards {
				boards[i], _ = deal(b, level, i)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				work(&boards[i%len(boards)])
			}
		})
	}
}

func BenchmarkCount(b *testing.B) { atEachLevel(b, func(givens *Digits) { count(b, givens, 2) }) }
func BenchmarkGrade(b *testing.B) { atEachLevel(b, func(givens *Digits) { Grade(givens) }) }
func BenchmarkTrace(b *testing.B) { atEachLevel(b, func(givens *Digits) { Trace(givens) }) }

func BenchmarkDeal(b *testing.B) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				deal(b, level, i)
			}
		})
	}
}
