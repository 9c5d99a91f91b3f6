package fleet

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"fleetpress/generator/internal/grid"
)

type reference struct {
	Clues
	ID       string
	Solution struct{ Ships string }
	Fleets   int `json:"fleets_without_shown"`
}

func readCorpus(t testing.TB) []reference {
	t.Helper()
	dir := os.Getenv("FLEETPRESS_CORPUS")
	if dir == "" {
		t.Skip("set FLEETPRESS_CORPUS to the folder of reference puzzles")
	}
	data, err := os.ReadFile(filepath.Join(dir, "csplib-battleships.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var boards []reference
	for line := range bytes.Lines(data) {
		var board reference
		if err := json.Unmarshal(line, &board); err != nil {
			t.Fatal(err)
		}
		board.Width, board.Height = len(board.Cols), len(board.Rows)
		boards = append(boards, board)
	}
	if len(boards) != 303 {
		t.Fatalf("read %d boards, want 303", len(boards))
	}
	return boards
}

func TestCorpusHasItsAnswersAndCounts(t *testing.T) {
	for _, board := range readCorpus(t) {
		if err := board.Check(); err != nil {
			t.Fatal(board.ID, err)
		}
		n, first, _, err := Count(t.Context(), &board.Clues, 2)
		if n != 1 || first != board.Solution.Ships {
			t.Errorf("%s: %d answers (%v), the first %s", board.ID, n, err, first)
		}
		board.Shown = ""
		if n, _, _, err := Count(t.Context(), &board.Clues, 1_000_000); n != board.Fleets {
			t.Errorf("%s: %d fleets (%v) with nothing shown, want %d", board.ID, n, err, board.Fleets)
		}
	}
}

func TestCorpusStepsAreTrue(t *testing.T) {
	for _, board := range readCorpus(t) {
		// These boards defeated their author's rules, and they defeat the tiers too.
		if level := checkTrace(t, &board.Clues, board.Solution.Ships).Level; level != grid.Beyond {
			t.Errorf("%s is %v", board.ID, level)
		}
	}
}
