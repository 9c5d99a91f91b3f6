package kinds_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
)

// boardsBeyond returns boards that no tier finishes, at least one of every kind.
func boardsBeyond(t *testing.T) (boards []*puzzle.Puzzle) {
	t.Helper()
	text, err := os.ReadFile("testdata/beyond.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		p, err := kinds.Decode(line)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, p)
	}
	for _, kind := range kinds.Names() {
		if !slices.ContainsFunc(boards, func(p *puzzle.Puzzle) bool { return p.Kind == kind }) {
			t.Errorf("testdata/beyond.jsonl has no %s", kind)
		}
	}
	return boards
}

func sentencesOf(n hint.Narrator, step *grid.Step) []string {
	sentences := []string{n.Look(&step.Reasons[0]), n.Move(step.Marks) + n.Strike(step.Strikes)}
	for i := range step.Reasons {
		sentences = append(sentences, "The name is "+n.Name(&step.Reasons[i]), n.Why(&step.Reasons[i]))
	}
	for i := range step.Links {
		sentences = append(sentences, n.Link(&step.Links[i]))
	}
	return sentences
}

func TestLongTracesAreWordedInEveryLanguage(t *testing.T) {
	var steps [][]grid.Step
	boards := boardsBeyond(t)
	for _, p := range boards {
		var all []grid.Step
		for _, trace := range puzzle.LongTraces(p.Clues, p.Solution) {
			all = append(all, trace.Steps...)
		}
		if grade, err := puzzle.Prove(t.Context(), p); err != nil || grade.Level != grid.Beyond {
			t.Errorf("%s is %s: %v", p.ID, grade.Level, err)
		}
		if !slices.ContainsFunc(all, func(s grid.Step) bool { return len(s.Links) > 0 }) {
			t.Errorf("%s has no chain or what-if", p.ID)
		}
		steps = append(steps, all)
	}
	for _, language := range append(source.Translations(), source.English) {
		table, _, err := wordfile.Load(source.Over(nil).In(language))
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range boards {
			n := hint.NewNarrator(p, table)
			for _, step := range steps[i] {
				if sentences := sentencesOf(n, &step); slices.ContainsFunc(sentences, unfinished) {
					t.Errorf("%s in %s: %q", p.ID, language, sentences)
				}
			}
		}
	}
}
