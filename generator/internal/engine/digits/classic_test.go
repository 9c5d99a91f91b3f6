package digits

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/grid"
)

// The two engines share no code, so each checks the other: on dealt boards, and on
// boards that have lost a given or gained a wrong one.
func TestAgreesWithClassic(t *testing.T) {
	if !slices.Equal(Techniques, classic.Techniques) {
		t.Errorf("the techniques are %v", Techniques)
	}
	r := grid.NewRandom("test", "classic")
	for number := range 200 {
		givens, _, err := classic.Deal(t.Context(), r, grid.Levels[number%4])
		if err != nil {
			t.Fatal(err)
		}
		for range number % 3 {
			givens[r.IntN(81)] = 0
		}
		if number%7 == 0 {
			givens[r.IntN(81)] = uint8(1 + r.IntN(9))
		}
		p := Puzzle{Layout: Boxes(9), Givens: Grid(givens)}
		want, _ := classic.CountOnly(&givens, 50)
		if tally, err := Count(t.Context(), p.Layout, &p.Givens, 50); err != nil || tally.N != want {
			t.Fatalf("%s has %d answers, want %d: %v", p.Givens.Text(9), tally.N, want, err)
		}
		grade, reached := p.Grade()
		trace := p.Trace()
		if wanted, far := classic.Grade(&givens); want > 0 && (grade.Level != wanted.Level || reached != Grid(far) ||
			len(trace.Steps) != len(classic.Trace(&givens).Steps)) {
			t.Errorf("%s is %s, want %s", p.Givens.Text(9), grade.Level, wanted.Level)
		}
		if want != 1 {
			continue
		}
		_, solution, _, _ := classic.Count(&givens, 1)
		if _, err := rulesOf(p.Layout).CheckTrace(trace, givens, solution); err != nil {
			t.Errorf("%s: %v", p.Givens.Text(9), err)
		}
	}
}

func TestCountsEveryGridOfSideFour(t *testing.T) {
	for l, want := range map[*Layout]int{Boxes(4): 288, Diagonals(4): 48, Regions(4, "AAAABBBBCCCCDDDD"): 576} {
		if tally, err := Count(t.Context(), l, &Grid{}, 1000); err != nil || tally.N != want {
			t.Errorf("counted %d, want %d: %v", tally.N, want, err)
		}
	}
}
