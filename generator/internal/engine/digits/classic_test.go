package digits

import (
	"testing"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/grid"
)

// The two counters and the techniques share no code, so each checks the others: on dealt
// boards, and on boards that have lost a given or gained a wrong one.
func TestAgreesWithClassic(t *testing.T) {
	r := grid.NewRandom("test", "classic")
	for number := range 200 {
		givens := classic.Digits(dealNine(t, grid.Levels[number%4], number).Givens)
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
		grade, _ := p.Grade()
		trace := p.Trace()
		if want != 1 && (grade.Level != grid.Beyond || trace.Level != grid.Beyond) {
			t.Errorf("%s has %d answers, yet techniques finish it", p.Givens.Text(9), want)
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
