package puzzle

import (
	"encoding/json"
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

var update = flag.Bool("update", false, "deal specimens.jsonl afresh")

func TestSpecimensShowEveryTechnique(t *testing.T) {
	if *update {
		specimens = dealSpecimens(t)
		if err := os.WriteFile("specimens.jsonl", []byte(specimens), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, technique := range Techniques() {
		figure, err := Illustrate(technique, words.Builtin())
		if err != nil {
			t.Errorf("%v: run this test with -update", err)
			continue
		}
		checkFigure(t, figure)
	}
}

// dealSpecimens keeps, for each technique, the board on which it is plainest to see.
func dealSpecimens(t *testing.T) string {
	type specimen struct {
		Puzzle
		from    string
		clutter int
	}
	best := map[grid.Technique]specimen{}
	for _, req := range []Request{{Kind: "sudoku"}, {Kind: "battleships", Size: 8}, {Kind: "battleships"}, {Kind: "linked"}} {
		for i := 0; i < 1200 && kindCalled(req.Kind) != nil; i++ {
			req.Level = grid.Levels[i%len(grid.Levels)]
			p := deal(t, req, i)
			traces := p.kind().traces(p)
			for _, technique := range Techniques() {
				m, ok := firstUse(traces, technique)
				if kept, has := best[technique]; ok && (!has || kept.from == req.Kind+strconv.Itoa(req.Size) && clutter(m) < kept.clutter) {
					p.ID, p.Solution = string(technique), Solution{}
					best[technique] = specimen{Puzzle: *p, from: req.Kind + strconv.Itoa(req.Size), clutter: clutter(m)}
				}
			}
		}
	}
	var lines strings.Builder
	for _, technique := range Techniques() {
		if kept, ok := best[technique]; ok {
			if err := json.NewEncoder(&lines).Encode(kept.Puzzle); err != nil {
				t.Fatal(err)
			}
		}
	}
	return lines.String()
}

// clutter prefers an early step that does a little, but more than the very least.
func clutter(m moment) int {
	reason := m.step.Reasons[0]
	targets := max(len(reason.Targets), len(m.step.Marks))
	return len(m.before) + 10*len(m.step.Reasons) + 5*max(targets-2, 2-targets)
}
