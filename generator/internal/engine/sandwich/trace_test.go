package sandwich

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/digits/digitstest"
	"fleetpress/generator/internal/grid"
)

// reader doubts the reasons that speak of one board's sums.
type reader struct{ *Clues }

func (c reader) rules() *digitstest.Rules {
	rules := &digitstest.Rules{Side: c.Side, Units: map[grid.Unit][]uint8{}, Sums: map[grid.Unit]int{}, Allows: c.allows}
	for _, u := range digits.Boxes(c.Side).Units {
		rules.Units[u.Name] = u.Squares.List()
	}
	for i, sum := range c.Sums {
		rules.Sums[digits.Boxes(c.Side).Units[i].Name] = sum
	}
	return rules
}

// allows tries every way to fill a reason's unit, from its first square on. It
// heeds a sum only if the reason names it, and it is the line's clue.
func (c reader) allows(p *digitstest.Paper, r grid.Reason, assumed grid.Mark) bool {
	type filled struct {
		used   digits.Set
		inside int // the sum since the first end, up to the second
	}
	unit, ends := r.Units[0], digits.Set(1<<1|1<<c.Side)
	ways := map[filled]bool{{}: true}
	for _, square := range p.Units[unit] {
		options, longer := p.Options(square), map[filled]bool{}
		if square == assumed.Square {
			options = []grid.Mark{assumed}
		}
		for way := range ways {
			for _, option := range options {
				digit := int(option.Value)
				next := filled{way.used | 1<<digit, way.inside}
				if (way.used & ends).Single() && !ends.Has(digit) {
					next.inside += digit
				}
				if !way.used.Has(digit) {
					longer[next] = true
				}
			}
		}
		ways = longer
	}
	if len(r.Sums) == 0 || r.Sums[0] != c.Sums[int(unit.Kind)*c.Side+int(unit.Index)] {
		return len(ways) > 0
	}
	return ways[filled{digits.UpTo(c.Side), r.Sums[0]}]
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
	unmet := slices.Clone(Techniques)
	eachDealt(t, 6, func(t *testing.T, level grid.Level, c *Clues, solution digits.Grid) {
		trace := checkTrace(t, c, solution)
		for _, step := range trace.Steps {
			if len(step.Reasons) > styles[level].reasons || trace.Level != level {
				t.Errorf("%+v is %s, with a step of %d reasons", c, trace.Level, len(step.Reasons))
			}
			for _, reason := range step.Reasons {
				unmet = slices.DeleteFunc(unmet, func(name grid.Technique) bool { return name == reason.Technique })
			}
		}
	})
	// The lines' own techniques nearly always get there before two-ends does.
	if unmet = slices.DeleteFunc(unmet, func(name grid.Technique) bool { return name == twoEnds.Name }); len(unmet) > 0 {
		t.Errorf("no step used %v", unmet)
	}
}

func TestStepsHoldOnHomeMadeBoards(t *testing.T) {
	r := grid.NewRandom("test", "home-made")
	for i := range 60 {
		c, solution := homeMade(r, [...]int{4, 6, 9}[i%3])
		if trace, answers := checkTrace(t, c, solution), count(t, c, 2).N; answers == 0 || answers > 1 && trace.Level != grid.Beyond {
			t.Errorf("%+v has %d answers, and is %s", c, answers, trace.Level)
		}
	}
}

func TestLongTracesHoldOnHomeMadeBoards(t *testing.T) {
	r := grid.NewRandom("test", "long")
	links := 0
	for i := range 18 {
		c, solution := homeMade(r, [...]int{6, 6, 9}[i%3])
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
