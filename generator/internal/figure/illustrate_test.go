package figure

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
)

var update = flag.String("update", "", "deal this kind's techniques.jsonl afresh")

func TestEveryTechniqueIsIllustrated(t *testing.T) {
	if *update != "" {
		dealTechniqueBoards(t, *update)
		return
	}
	for _, technique := range kinds.Techniques() {
		figure, err := Illustrate(technique, wordfile.Builtin())
		if err != nil {
			t.Errorf("%v: run this test with -update KIND", err)
			continue
		}
		checkFigure(t, figure)
	}
}

// dealTechniqueBoards keeps the board on which each of a kind's techniques is
// plainest to see, unless another kind shows that technique.
func dealTechniqueBoards(t *testing.T, name string) {
	kind, err := kinds.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	best, least := map[grid.Technique]puzzle.Puzzle{}, map[grid.Technique]int{}
	for i := range 800 {
		p, err := kinds.Deal(t.Context(), grid.NewRandom("test", strconv.Itoa(i)), kinds.Request{Kind: name, Level: grid.Levels[i%len(grid.Levels)]})
		if err != nil {
			t.Fatal(err)
		}
		traces := p.Clues.Traces()
		for _, technique := range kind.Techniques {
			m, used := firstUse(traces, technique)
			if _, has := best[technique]; used && (!has || clutter(m) < least[technique]) {
				p.ID, p.Solution = string(technique), puzzle.Solution{}
				best[technique], least[technique] = *p, clutter(m)
			}
		}
	}
	var lines bytes.Buffer
	for _, technique := range kind.Techniques {
		if kept, err := kinds.BoardFor(technique); best[technique].Clues != nil && (err != nil || kept.Kind == name) {
			_ = json.NewEncoder(&lines).Encode(best[technique])
		}
	}
	if err := os.WriteFile("../kinds/"+strings.ReplaceAll(name, "-", "")+"/techniques.jsonl", lines.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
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
