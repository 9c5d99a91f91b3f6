package digits

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/digits/digitstest"
	"fleetpress/generator/internal/grid"
)

func rulesOf(l *Layout) *digitstest.Rules {
	rules := &digitstest.Rules{Side: l.Side, Units: map[grid.Unit][]uint8{}, Allows: leftoversAllow}
	for _, u := range l.Units {
		rules.Units[u.Name] = u.seats
	}
	return rules
}

// leftoversAllow believes a reason whose two groups are all that sets its lines apart from whole regions.
func leftoversAllow(p *digitstest.Paper, r grid.Reason, assumed grid.Mark) bool {
	var band Squares
	for _, line := range r.Units {
		band = band.Or(SquaresOf(p.Units[line]))
	}
	one, other := SquaresOf(r.Squares), SquaresOf(r.Evidence)
	both := one.Or(other)
	matched := band.Without(both).Or(both.Without(band))
	for name, unit := range p.Units {
		if region := SquaresOf(unit); name.Kind == grid.Region && region.Meets(matched) && !region.Within(matched) {
			return true
		}
	}
	apart := one.Within(band) && !other.Meets(band) || other.Within(band) && !one.Meets(band)
	return !apart || one.Len() != other.Len() || !other.Has(int(assumed.Square)) ||
		!slices.Contains(r.Digits, uint8(assumed.Value)) || len(p.Places(uint8(assumed.Value), r.Squares)) > 0
}

func TestStepsFollowFromTheirNeeds(t *testing.T) {
	met := map[grid.Technique]bool{}
	eachDealt(t, func(t *testing.T, _ variant, level grid.Level, p *Puzzle, solution Grid) {
		trace := p.Trace()
		if _, err := rulesOf(p.Layout).CheckTrace(trace, p.Givens, solution); err != nil || trace.Level != level {
			t.Fatalf("%s is traced as %s: %v", p.Givens.Text(p.Layout.Side), trace.Level, err)
		}
		for _, step := range trace.Steps {
			if len(step.Reasons) > maxReasons {
				t.Errorf("%s has a step of %d reasons", p.Givens.Text(p.Layout.Side), len(step.Reasons))
			}
			for _, reason := range step.Reasons {
				met[reason.Technique] = true
			}
		}
	})
	for _, technique := range Names(pointing, claiming, nakedPair, hiddenPair, leftovers, skyscraper, colouring) {
		if !met[technique] {
			t.Errorf("no step used %s", technique)
		}
	}
}
