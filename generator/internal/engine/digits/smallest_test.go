package digits

import (
	"math/bits"
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/digits/digitstest"
	"fleetpress/generator/internal/grid"
)

// The easy dealer does not ask how empty the units are, so all that it can deal must be easy.
func TestEverySymmetricFourByFourWithSixOrEightGivensIsEasy(t *testing.T) {
	for _, solution := range digitstest.GridsOfSideFour() {
		if [4]uint8(solution[:4]) != [4]uint8{1, 2, 3, 4} {
			continue // the others differ only in the names of the digits
		}
		for half := range uint16(256) {
			given := Squares{low: uint64(half | bits.Reverse16(half))}
			p := Puzzle{Layout: Boxes(4), Givens: (*Grid)(&solution).Only(given)}
			if grade, _ := p.Grade(); given.Len() >= 6 && grade.Level != p.Try(grid.Easy).Level {
				t.Errorf("%s is %s", p.Givens.Text(4), grade.Level)
			}
		}
	}
}

func TestMediumFourByFoursNeedAnEmptierUnit(t *testing.T) {
	r := grid.NewRandom("test", "smallest")
	for range 30 {
		dealt, err := DealPlain(t.Context(), r, 4, grid.Medium)
		if err != nil {
			t.Fatal(err)
		}
		p := Puzzle{Layout: Boxes(4), Givens: dealt.Givens}
		trace := p.Trace()
		if _, err := rulesOf(p.Layout).CheckTrace(trace, p.Givens, dealt.Solution); err != nil || trace.Level != grid.Medium {
			t.Fatalf("%s is %s: %v", p.Givens.Text(4), trace.Level, err)
		}
		b := p.Board()
		for _, step := range trace.Steps[:slices.IndexFunc(trace.Steps, func(s grid.Step) bool { return s.Tier == grid.Medium })] {
			b.Place(int(step.Marks[0].Square), int(step.Marks[0].Value))
		}
		for _, unit := range p.Layout.Units {
			for digit := 1; digit <= 4 && b.open.And(unit.Squares).Len() <= 2; digit++ {
				if b.Places(digit).And(unit.Squares).Len() == 1 {
					t.Errorf("%s has an easy %d in %v", b.Digits.Text(4), digit, unit.Name)
				}
			}
		}
	}
}
