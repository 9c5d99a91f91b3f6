package learn

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/puzzle"
)

var update = flag.String("update", "", "deal this kind's boards in kept.jsonl afresh")

func TestKeptBoardsFillEveryLesson(t *testing.T) {
	if *update != "" {
		dealKept(t, *update)
		return
	}
	for _, technique := range kinds.Techniques() {
		boards, err := keptBoards(technique)
		if err != nil || len(boards) < positionsPerLesson {
			t.Errorf("%s has %d boards (%v): run this test with -update KIND", technique, len(boards), err)
		}
		for _, p := range boards {
			if _, err := puzzle.Prove(t.Context(), p); err != nil {
				t.Errorf("%s: %v", technique, err)
			}
			if _, ok := newSource(p, nil).clearestUse(technique); !ok {
				t.Errorf("a %s board kept for %s does not use it: run this test with -update KIND", p.Kind, technique)
			}
		}
	}
}

// dealKept keeps a kind's clearest boards for each technique that it illustrates. Battleships
// get them for all their techniques, so that a site of those alone sees no digits.
func dealKept(t *testing.T, kind string) {
	techniques := slices.DeleteFunc(ladder.Of(kind), func(technique grid.Technique) bool {
		plain, err := kinds.BoardFor(technique)
		return kind != "battleships" && (err != nil || plain.Kind != kind)
	})
	best, r := map[grid.Technique][]find{}, grid.NewRandom("kept", kind)
	for i := range max(4000, map[string]int{"sudoku": 16_000, "battleships": 16_000}[kind]) {
		// Expert boards are slow to deal, and hard ones have more of the rare techniques.
		level := []grid.Level{grid.Easy, grid.Medium, grid.Hard, grid.Hard, grid.Expert}[i%5]
		p, err := kinds.Deal(t.Context(), r, kinds.Request{Kind: kind, Level: level})
		if err != nil {
			t.Fatal(err)
		}
		board := newSource(p, nil)
		for _, technique := range techniques {
			if found, ok := board.clearestUse(technique); ok {
				finds := cheapestFirst(append(best[technique], found))
				best[technique] = finds[:min(len(finds), positionsPerLesson)]
			}
		}
	}
	var lines bytes.Buffer
	for line := range strings.Lines(kept) {
		if !strings.Contains(line, `"kind":"`+kind+`"`) || strings.Contains(line, `"level":"beyond"`) {
			lines.WriteString(line)
		}
	}
	for _, technique := range techniques {
		for _, found := range best[technique] {
			t.Log(technique, "costs", found.cost)
			_ = json.NewEncoder(&lines).Encode(puzzle.Puzzle{ID: string(technique), Kind: kind, Level: found.board.Level, Clues: found.board.Clues})
		}
	}
	if err := os.WriteFile("kept.jsonl", lines.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
