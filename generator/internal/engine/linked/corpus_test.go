package linked

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/fleet"
)

func parseDigits(text string) (digits classic.Digits) {
	for square, letter := range strings.ReplaceAll(text, ".", "0") {
		digits[square] = uint8(letter - '0')
	}
	return digits
}

func parseCounts(counts []*int) (list []int) {
	for _, count := range counts {
		if count == nil {
			count = new(fleet.Hidden)
		}
		list = append(list, *count)
	}
	return list
}

func TestCorpus(t *testing.T) {
	dir := os.Getenv("FLEETPRESS_CORPUS")
	if dir == "" {
		t.Skip("set FLEETPRESS_CORPUS to the folder of reference puzzles")
	}
	data, err := os.ReadFile(filepath.Join(dir, "linked.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	boards := 0
	for line := range bytes.Lines(data) {
		var p struct {
			ID, Givens string
			Fleet      []int
			Rows, Cols []*int
			Labels     []string
			Solution   struct{ Digits, Ships string }
		}
		if err := json.Unmarshal(line, &p); err != nil {
			t.Fatal(err)
		}
		boards++
		t.Run(p.ID, func(t *testing.T) {
			c := &Clues{Givens: parseDigits(p.Givens), Fleet: p.Fleet, Rows: parseCounts(p.Rows), Cols: parseCounts(p.Cols), Labels: p.Labels}
			answer := Answer{parseDigits(p.Solution.Digits), p.Solution.Ships}
			checkOneAnswer(t, c, answer)
			checkTrace(t, c, answer)
		})
	}
	if boards != 29 {
		t.Errorf("read %d boards, want 29", boards)
	}
}
