package puzzle

import (
	"encoding/json"
	"flag"
	"os"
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
		p, err := specimen(technique)
		if err != nil || p == nil {
			t.Errorf("%s has no specimen (%v): run this test with -update", technique, err)
			continue
		}
		if _, ok := firstUse(p.kind().traces(p), technique); !ok {
			t.Errorf("the specimen of %s no longer uses it: run this test with -update", technique)
			continue
		}
		figure, err := Illustrate(technique, words.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		checkFigure(t, figure)
	}
}

func TestIllustrateDealsWithoutASpecimen(t *testing.T) {
	kept := specimens
	specimens = ""
	defer func() { specimens = kept }()
	figure, err := Illustrate("digits.naked-single", words.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	checkFigure(t, figure)
}

// dealSpecimens keeps, for each technique, the board on which it is plainest to see,
// from the first kind that uses it.
func dealSpecimens(t *testing.T) string {
	best, least := map[grid.Technique]Puzzle{}, map[grid.Technique]int{}
	for _, kind := range []string{"sudoku", "battleship-sudoku", "battleships", "linked"} {
		for i := range 800 {
			p := deal(t, Request{Kind: kind, Level: grid.Levels[i%len(grid.Levels)]}, i)
			traces := p.kind().traces(p)
			for _, technique := range Techniques() {
				m, used := firstUse(traces, technique)
				if kept, has := best[technique]; used && (!has || kept.Kind == kind && clutter(m) < least[technique]) {
					p.ID, p.Solution = string(technique), Solution{}
					best[technique], least[technique] = *p, clutter(m)
				}
			}
		}
	}
	var lines strings.Builder
	for _, technique := range Techniques() {
		if kept, ok := best[technique]; ok {
			if err := json.NewEncoder(&lines).Encode(kept); err != nil {
				t.Fatal(err)
			}
		}
	}
	return lines.String()
}

// clutter prefers an early step with a small pattern, which acts on a few squares.
func clutter(m moment) int {
	const few = 4
	reason := m.step.Reasons[0]
	targets := max(len(reason.Targets), len(m.step.Marks))
	clutter := 10*len(m.step.Reasons) + 2*len(reason.Squares) + 5*max(targets-few, few-targets)
	for _, step := range m.before {
		clutter += len(step.Marks)
	}
	return clutter
}
