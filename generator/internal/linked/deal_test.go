package linked

import (
	"testing"

	"fleetpress/generator/internal/grid"
)

func checkOneAnswer(t *testing.T, c *Clues, answer Answer) {
	t.Helper()
	if err := c.Check(); err != nil {
		t.Fatal(err)
	}
	if n, first, _, err := Count(t.Context(), c, 2); n != 1 || first != answer {
		t.Fatalf("%+v: %d answers (%v), the first %v", c, n, err, first)
	}
}

func checkTrace(t *testing.T, c *Clues, answer Answer) grid.Trace {
	t.Helper()
	trace := Trace(c)
	if grade, _ := Grade(c); grade.Level != trace.Level {
		t.Fatalf("%+v: graded %v but traced %v", c, grade.Level, trace.Level)
	}
	for _, step := range trace.Steps {
		for _, m := range step.Marks {
			if m.Value <= 9 && answer.Digits[m.Square] != uint8(m.Value) || m.Value > 9 && (answer.Ships[m.Square] == '#') != (m.Value == grid.Ship) {
				t.Fatalf("%+v: step %+v contradicts the answer", c, step)
			}
		}
	}
	return trace
}

func TestDeal(t *testing.T) {
	r := grid.NewRandom("test", "deal")
	for _, level := range grid.Levels {
		givens, reasons, tech := map[int]int{}, map[int]int{}, map[grid.Technique]int{}
		steps, needs := 0, 0
		for range 100 {
			c, answer := mustDeal(t, r, level)
			checkOneAnswer(t, &c, answer)
			tr := checkTrace(t, &c, answer)
			n := 0
			for _, d := range c.Givens {
				n += min(int(d), 1)
			}
			givens[n]++
			steps += len(tr.Steps)
			for _, s := range tr.Steps {
				reasons[len(s.Reasons)]++
				needs += len(s.Needs)
				for _, r := range s.Reasons {
					tech[r.Technique]++
				}
			}
		}
		t.Log(level, givens, steps, needs, reasons, tech)
	}
}
