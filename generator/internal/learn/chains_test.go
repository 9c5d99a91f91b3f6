package learn

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/kinds/battleships"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

func TestBoardsBeyondTheTiersGetLessonsOnTheirChains(t *testing.T) {
	if *update == "beyond" {
		dealChains(t)
		return
	}
	for _, technique := range beyondTiers {
		boards, err := keptBoards(technique)
		if err != nil {
			t.Fatal(err)
		}
		lessons := courseOf(t, seriesOf(t, true, boards[0]))
		at := slices.IndexFunc(lessons, func(l *Lesson) bool { return l.Technique == technique })
		if at < 0 || len(lessons[at].Positions) != positionsPerLesson || len(lessons[at].Boards) != 1 {
			t.Fatalf("%s lacks its lesson, its positions or its board", technique)
		}
		for _, position := range lessons[at].Positions {
			isMissing := func(mark grid.Mark) bool { return !slices.Contains(position.Made, mark) }
			if step := position.Chain; step.Reasons[0].Technique != technique || len(step.Marks) == 0 || slices.ContainsFunc(step.Needs, isMissing) {
				t.Errorf("a position for %s does not follow from its board", technique)
			}
		}
		if printed := courseOf(t, seriesOf(t, false, boards[0])); len(printed) > 0 {
			t.Errorf("a print-only board brings %d lessons", len(printed))
		}
	}
}

// dealChains digs expert boards as far as they keep one answer, and keeps those with short chains.
func dealChains(t *testing.T) {
	const fewestLinks, mostLinks, mostMade = 3, 5, 45
	var lines strings.Builder
	for line := range strings.Lines(kept) {
		if !strings.Contains(line, `"level":"beyond"`) {
			lines.WriteString(line)
		}
	}
	for _, technique := range beyondTiers {
		request, r := kinds.Request{Kind: "sudoku", Level: grid.Hard}, grid.NewRandom("kept", string(technique))
		if technique == "fleet.what-if" {
			request = kinds.Request{Kind: "battleships", Size: 8, Level: grid.Expert}
		}
		for count := 0; count <= positionsPerLesson; {
			p := dug(t, r, request)
			chain, found := figure.ShortestChain(p, technique)
			if links := len(chain.Step.Links); found && fewestLinks <= links && links <= mostLinks && len(marksOf(chain.Before)) <= mostMade {
				_ = json.NewEncoder(&lines).Encode(puzzle.Puzzle{ID: string(technique), Kind: p.Kind, Level: grid.Beyond, Clues: p.Clues, Solution: p.Solution})
				count++
			}
		}
	}
	if err := os.WriteFile("kept.jsonl", []byte(lines.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}

func dug(t *testing.T, r *rand.Rand, request kinds.Request) *puzzle.Puzzle {
	p, err := kinds.Deal(t.Context(), r, request)
	if err != nil {
		t.Fatal(err)
	}
	var marks *string
	switch clues := p.Clues.(type) {
	case *sudoku.Clues:
		marks = &clues.Givens
	case *battleships.Clues:
		marks = &clues.Shown
	}
	for _, square := range r.Perm(len(*marks)) {
		before := *marks
		*marks = before[:square] + "." + before[square+1:]
		if answers, _ := puzzle.Count(t.Context(), p, 2); answers != 1 {
			*marks = before
		}
	}
	return p
}
