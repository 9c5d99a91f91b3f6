package kinds_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
)

// reference is a puzzle whose answers were worked out elsewhere.
type reference struct {
	ID, Kind  string
	Solutions int
	Solution  puzzle.Solution
	Answers   []string // if there are several
}

func TestCorpusOfVariants(t *testing.T) {
	folder := os.Getenv("FLEETPRESS_CORPUS")
	if folder == "" {
		t.Skip("set FLEETPRESS_CORPUS to the folder of reference puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, "variants.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var read, killers, finished int
	for line := range bytes.Lines(text) {
		var want reference
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		read++
		t.Run(want.ID, func(t *testing.T) {
			p, err := kinds.ReadClues(want.Kind, line)
			if err != nil {
				t.Fatal(err)
			}
			checkReference(t, p, want)
			if want.Kind == "killer" && want.Solutions == 1 && strings.HasPrefix(want.ID, "solo") {
				if killers++; p.Level != grid.Beyond {
					finished++
				}
			}
		})
	}
	t.Logf("%d puzzles; the techniques finish %d of Solo's %d Killers", read, finished, killers)
	if read != 295 || 10*finished < 9*killers {
		t.Error("want 295 puzzles, and nine Killers in ten finished")
	}
}

// checkReference gives a puzzle that has one answer its solution and its level.
func checkReference(t *testing.T, p *puzzle.Puzzle, want reference) {
	found, err := p.Clues.Count(t.Context(), puzzle.Search{Limit: want.Solutions + 1})
	if err != nil || found.Answers != want.Solutions {
		t.Fatalf("counted %d answers, want %d: %v", found.Answers, want.Solutions, err)
	}
	if want.Solutions > 1 {
		if found.First == found.Second || !slices.Contains(want.Answers, found.First.Digits) || !slices.Contains(want.Answers, found.Second.Digits) {
			t.Errorf("found %v and %v, want two of %v", found.First, found.Second, want.Answers)
		}
		return
	}
	grade, _ := p.Clues.Grade()
	p.Level, p.Solution = grade.Level, want.Solution
	if _, err := puzzle.Prove(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	if p.Level != grid.Beyond {
		checkPlayData(t, p)
	}
}
