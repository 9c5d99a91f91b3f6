package fleet

import (
	"testing"

	"fleetpress/generator/internal/grid"
)

func checkTrace(t *testing.T, c *Clues, answer string) grid.Trace {
	t.Helper()
	trace := Trace(c)
	if grade, _ := Grade(c); grade.Level != trace.Level {
		t.Fatalf("%+v: graded %v but traced %v", c, grade.Level, trace.Level)
	}
	for _, step := range trace.Steps {
		for _, mark := range step.Marks {
			if (answer[mark.Square] == '#') != (mark.Value == grid.Ship) {
				t.Fatalf("%+v: step %+v contradicts the answer", c, step)
			}
		}
	}
	return trace
}
