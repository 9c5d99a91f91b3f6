package needs

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
)

func TestEveryKindDealsForATechnique(t *testing.T) {
	wanted := map[string]string{
		"battleship-sudoku": "overlap", "linked": "label-overlap", "battleships": "long-run", "sudoku": "x-wing",
		"killer": "needed-digit", "sandwich": "outside", "jigsaw": "claiming", "diagonal": "hidden-pair",
	}
	for _, kind := range kinds.Names() {
		technique, err := Find(kind, 0, wanted[kind])
		if err != nil {
			t.Fatal(err)
		}
		level := ladder.Tier(kind, technique)
		p, err := Deal(t.Context(), grid.NewRandom("needs", kind), Request{kinds.Request{Kind: kind, Level: level}, technique})
		if err != nil {
			t.Fatal(err)
		}
		var used []grid.Technique
		for _, trace := range p.Clues.Traces() {
			for _, step := range trace.Steps {
				for _, reason := range step.Reasons {
					if ladder.Family(reason.Technique) == ladder.Family(technique) {
						used = append(used, reason.Technique)
					}
				}
			}
		}
		if last := ladder.Sorted(kind, used)[len(used)-1]; last != technique || p.Level != level || !Met(p, technique) {
			t.Errorf("a %s %s board for %s ends with %s", p.Level, kind, technique, last)
		}
	}
}

func TestAVainSearchEnds(t *testing.T) {
	request := Request{kinds.Request{Kind: "battleships", Level: grid.Easy}, "fleet.empty-line"}
	if _, err := search(t.Context(), grid.NewRandom("", ""), request, 20); err == nil || !strings.Contains(err.Error(), "none of 20 easy battleships boards needed `empty-line`") {
		t.Errorf("got %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Deal(stopped, grid.NewRandom("", ""), request); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]grid.Technique{
		"X-Wing": "digits.x-wing", "xwing": "digits.x-wing", "digits.x-wing": "digits.x-wing", "Simple colouring": "digits.colouring",
		"pointing": "killer.pointing", "digits.pointing": "digits.pointing", "killer.pointing": "killer.pointing", "fleet.overlap": "", "": "",
	} {
		if got, _ := Find("killer", 0, typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	for _, kind := range kinds.Names() {
		var found []grid.Technique
		for _, name := range Names(kind) {
			technique, _ := Find(kind, 0, name)
			found = append(found, technique)
		}
		if !slices.Equal(found, ladder.Of(kind)) {
			t.Errorf("the names for %s lead to %v", kind, found)
		}
	}
}
