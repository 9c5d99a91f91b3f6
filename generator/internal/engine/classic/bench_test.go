package classic

import (
	"strings"
	"testing"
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
