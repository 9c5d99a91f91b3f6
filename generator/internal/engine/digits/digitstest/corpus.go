package digitstest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Reference is a puzzle whose answers were worked out elsewhere.
type Reference struct {
	ID, Kind, Givens, Regions string
	Cages                     []struct {
		Sum     int
		Squares []int
	}
	Rows, Cols []*int
	Solutions  int
	Solution   struct{ Digits string }
	Answers    []string
}

// Side returns the number of rows.
func (r *Reference) Side() int { return map[int]int{16: 4, 36: 6, 81: 9}[len(r.Givens)] }

// Corpus returns the reference puzzles of a kind, or skips the test if there are none to be had.
func Corpus(t testing.TB, kind string) (puzzles []Reference) {
	t.Helper()
	folder := os.Getenv("FLEETPRESS_CORPUS")
	if folder == "" {
		t.Skip("set FLEETPRESS_CORPUS to the folder of reference puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, "variants.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var r Reference
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		if r.Solutions == 1 {
			r.Answers = []string{r.Solution.Digits}
		}
		if r.Kind == kind {
			puzzles = append(puzzles, r)
		}
	}
	if len(puzzles) == 0 {
		t.Fatalf("the corpus has no %s", kind)
	}
	return puzzles
}
