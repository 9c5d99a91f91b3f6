package ladder

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
)

func TestTiersAreThoseOfRealSteps(t *testing.T) {
	for _, kind := range kinds.Names() {
		r, listed := grid.NewRandom("ladder", kind), Of(kind)
		for i := range 32 {
			p, err := kinds.Deal(t.Context(), r, kinds.Request{Kind: kind, Level: grid.Levels[i%len(grid.Levels)]})
			if err != nil {
				t.Fatal(err)
			}
			for _, trace := range p.Clues.Traces() {
				for _, step := range trace.Steps {
					checkStep(t, kind, step, listed)
				}
			}
		}
	}
}

func checkStep(t *testing.T, kind string, step grid.Step, listed []grid.Technique) {
	t.Helper()
	var least, most grid.Level
	for _, reason := range step.Reasons {
		if !slices.Contains(listed, reason.Technique) {
			t.Fatalf("%s boards use %s, which is not on their ladder", kind, reason.Technique)
		}
		tier := Tier(kind, reason.Technique)
		least = max(least, tier)
		if returns("", reason.Technique) {
			tier = grid.Expert
		}
		most = max(most, tier)
	}
	if step.Tier < least || step.Tier > most {
		t.Fatalf("a %s step at %s has reasons from %s to %s: %+v", kind, step.Tier, least, most, step.Reasons)
	}
}

func TestLaterTechniquesAreOfOneFamily(t *testing.T) {
	if got, want := After("battleship-sudoku", "digits.xyz-wing"), []grid.Technique{"digits.swordfish", "digits.colouring"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := After("jigsaw", "digits.leftovers"); got[0] != "digits.x-wing" {
		t.Errorf("leftovers should come between the hard and the expert techniques: got %v", got)
	}
}
