package linked

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/fleet"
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

func TestDeal(t *testing.T) {
	r := grid.NewRandom("test", "deal")
	givensWanted := map[grid.Level][2]int{grid.Easy: {30, 30}, grid.Medium: {23, 23}, grid.Hard: {16, 18}, grid.Expert: {20, 24}}
	for _, level := range grid.Levels {
		for range 20 {
			c, answer := mustDeal(t, r, level)
			checkOneAnswer(t, &c, answer)
			trace := checkTrace(t, &c, answer)
			if trace.Level != level {
				t.Fatalf("%+v was dealt as %v but is %v", c, level, trace.Level)
			}
			if slices.ContainsFunc(trace.Steps, func(step grid.Step) bool { return len(step.Reasons) > 5 }) {
				t.Fatalf("%+v has a hint of more than five reasons", c)
			}
			if ok, err := Interlocked(t.Context(), &c); !ok {
				t.Fatalf("%+v: one half stands alone (%v)", c, err)
			}
			givens, want := 81-bytes.Count(c.Givens[:], []byte{0}), givensWanted[level]
			noCounts := slices.Max(slices.Concat(c.Rows, c.Cols)) == fleet.Hidden
			if givens < want[0] || givens > want[1] || noCounts != (level == grid.Expert) {
				t.Fatalf("%+v: wrong givens or counts for %v", c, level)
			}
		}
	}
}

func TestDealRepeatsItself(t *testing.T) {
	a, _ := mustDeal(t, grid.NewRandom("test", "same"), grid.Hard)
	b, _ := mustDeal(t, grid.NewRandom("test", "same"), grid.Hard)
	if !reflect.DeepEqual(a, b) {
		t.Errorf("one stream dealt %+v and %+v", a, b)
	}
}

func TestInterlockedNoticesEitherHalf(t *testing.T) {
	r := grid.NewRandom("test", "interlocked")
	c, answer := mustDeal(t, r, grid.Expert)
	shipsShown := c
	shipsShown.Shown = answer.Ships
	if ok, err := Interlocked(t.Context(), &shipsShown); ok || err != nil {
		t.Errorf("a fleet that is all shown passed (%v)", err)
	}
	// With one submarine for a fleet and two squares left to fill, the sudoku stands alone.
	c.Givens, c.Fleet, c.Labels = answer.Digits, []int{1}, []string{"1"}
	c.Givens[0], c.Givens[80] = 0, 0
	if ok, err := Interlocked(t.Context(), &c); ok || err != nil {
		t.Errorf("a sudoku that is nearly full passed (%v)", err)
	}
}
