package killer

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/digits/digitstest"
	"fleetpress/generator/internal/grid"
)

// reader doubts the reasons that speak of one board's cages.
type reader struct{ *Clues }

func (c reader) rules() *digitstest.Rules {
	rules := &digitstest.Rules{Side: c.Side, Units: map[grid.Unit][]uint8{}, Allows: c.allows}
	for _, u := range digits.Boxes(c.Side).Units {
		rules.Units[u.Name] = u.Squares.List()
	}
	for i, cage := range c.Cages {
		rules.Units[grid.Unit{Kind: grid.Cage, Index: uint8(i)}] = cage.Squares.List()
	}
	return rules
}

func (c reader) allows(p *digitstest.Paper, r grid.Reason, assumed grid.Mark) bool {
	if r.Units[0].Kind != grid.Cage {
		return c.areaAllows(p, r, assumed)
	}
	return c.unitsAllow(p, r, r.Units, []grid.Mark{assumed})
}

// unitsAllow tries every way to fill the cages that a reason names, and to place a digit that it claims.
func (c reader) unitsAllow(p *digitstest.Paper, r grid.Reason, units []grid.Unit, chosen []grid.Mark) bool {
	if len(units) == 0 {
		return true
	}
	var demands [][]grid.Mark
	isCage := units[0].Kind == grid.Cage
	if isCage {
		for _, square := range p.Units[units[0]] {
			demands = append(demands, p.Options(square))
		}
	} else {
		demands = append(demands, p.Places(uint8(r.Sums[1]), p.Units[units[0]]))
	}
	return p.CanMeet(demands, chosen, func(marks []grid.Mark) bool {
		sum := 0
		for _, mark := range marks[len(chosen):] {
			sum += int(mark.Value)
		}
		return (!isCage || sum == c.Cages[units[0].Index].Sum) && c.unitsAllow(p, r, units[1:], marks)
	})
}

// areaAllows believes a reason only if the squares that it names are all that sets
// its area apart from some whole cages, and its sums are theirs.
func (c reader) areaAllows(p *digitstest.Paper, r grid.Reason, assumed grid.Mark) bool {
	var area digits.Squares
	for _, u := range r.Units {
		area = area.Or(digits.SquaresOf(p.Units[u]))
	}
	named := digits.SquaresOf(slices.Concat(r.Squares, r.Evidence))
	caged := area.Without(named).Or(named.Without(area))
	var whole Cage
	for _, cage := range c.Cages {
		if cage.Squares.Within(caged) {
			whole.join(&cage)
		}
	}
	if whole != (Cage{r.Sums[1], caged}) || r.Sums[0] != len(r.Units)*unitSum(c.Side) {
		return true
	}
	squares := named.List()
	return p.CanFill(squares, assumed, func(values []uint8) bool {
		sum := whole.Sum
		for i, value := range values {
			if area.Has(int(squares[i])) {
				sum += int(value)
			} else {
				sum -= int(value)
			}
		}
		return sum == r.Sums[0]
	})
}

func checkTrace(t *testing.T, c *Clues, solution digits.Grid) grid.Trace {
	t.Helper()
	trace := c.Puzzle().Trace()
	if _, err := (reader{c}).rules().CheckTrace(trace, c.Givens, solution); err != nil {
		t.Fatalf("%+v: %v", c, err)
	}
	return trace
}

func TestStepsFollowFromTheirNeeds(t *testing.T) {
	met := map[grid.Technique]bool{}
	eachDealt(t, 12, func(t *testing.T, level grid.Level, c *Clues, solution digits.Grid) {
		trace := checkTrace(t, c, solution)
		for _, step := range trace.Steps {
			if len(step.Reasons) > styles[level].reasons || trace.Level != level {
				t.Errorf("%v is %s, with a step of %d reasons", c.Cages, trace.Level, len(step.Reasons))
			}
			for _, reason := range step.Reasons {
				met[reason.Technique] = true
			}
		}
	})
	for _, technique := range Techniques {
		if !met[technique] {
			t.Errorf("no step used %s", technique)
		}
	}
}

func TestStepsHoldOnHomeMadeBoards(t *testing.T) {
	r := grid.NewRandom("test", "home-made")
	for i := range 90 {
		c, solution := homeMade(r, [...]int{4, 6, 9}[i%3])
		if trace, answers := checkTrace(t, c, solution), count(t, c, 2).N; answers == 0 || answers > 1 && trace.Level != grid.Beyond {
			t.Errorf("%+v has %d answers, and is %s", c, answers, trace.Level)
		}
	}
}

func TestLongTracesHoldOnHomeMadeBoards(t *testing.T) {
	r := grid.NewRandom("test", "long")
	links := 0
	for range 12 {
		c, solution := homeMade(r, 9)
		c.Givens = digits.Grid{}
		trace := c.Puzzle().Trace()
		trace.Steps = c.Puzzle().LongTrace(&solution)
		if reached, err := (reader{c}).rules().CheckTrace(trace, c.Givens, solution); err != nil || reached != solution {
			t.Fatalf("%+v: %v", c, err)
		}
		for _, step := range trace.Steps {
			links += len(step.Links)
		}
	}
	if links == 0 {
		t.Error("no step had links")
	}
}
