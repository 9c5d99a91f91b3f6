package linked

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"fleetpress/generator/internal/fleet"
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
	for level, want := range [...][2]int{grid.Easy: {30, 30}, grid.Medium: {23, 23}, grid.Hard: {16, 18}, grid.Expert: {20, 24}} {
		for range 20 * min(level, 1) {
			c, answer := mustDeal(t, r, grid.Level(level))
			checkOneAnswer(t, &c, answer)
			if got := checkTrace(t, &c, answer).Level; got != grid.Level(level) {
				t.Fatalf("%+v was dealt as %v but is %v", c, grid.Level(level), got)
			}
			if ok, err := Interlocked(t.Context(), &c); !ok {
				t.Fatalf("%+v: one half stands alone (%v)", c, err)
			}
			givens := 81 - bytes.Count(c.Givens[:], []byte{0})
			if givens < want[0] || givens > want[1] || (slices.Max(slices.Concat(c.Rows, c.Cols)) == fleet.Hidden) != (grid.Level(level) == grid.Expert) {
				t.Fatalf("%+v: wrong givens or counts for %v", c, grid.Level(level))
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
