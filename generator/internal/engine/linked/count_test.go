package linked

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/grid"
)

// randomClues returns a small fleet on a grid with few completions. Some labels are
// repeated, forwards or backwards, and the clues then seldom have an answer.
func randomClues(r *rand.Rand) *Clues {
	digits := classic.RandomGrid(r)
	c := &Clues{Givens: digits, Rows: make([]int, side), Cols: make([]int, side)}
	ships, _ := fleet.Random(r, side, side, []int{3 + r.IntN(3), 2, 1, 1})
	for _, ship := range ships {
		var text []byte
		for cell := range ship.Body().Cells() {
			text = append(text, '0'+digits[cell.Square(side)])
			c.Givens[cell.Square(side)] = 0
			c.Rows[cell.Row()]++
			c.Cols[cell.Col()]++
		}
		c.Fleet, c.Labels = append(c.Fleet, len(text)), append(c.Labels, string(text))
	}
	hide := r.Float64() * 1.5
	if r.IntN(2) == 0 {
		text := []string{c.Labels[1], Backwards(c.Labels[1])}[r.IntN(2)]
		c.Fleet, c.Labels, hide = append(c.Fleet, len(text)), append(c.Labels, text), hide+0.5
	}
	for i := range side {
		if r.Float64() < hide {
			c.Rows[i], c.Cols[side-1-i] = fleet.Hidden, fleet.Hidden
		}
	}
	for _, square := range r.Perm(81)[:r.IntN(44)] {
		c.Givens[square] = 0
	}
	return c
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	r := grid.NewRandom("test", "brute force")
	var tally [3]int
	for range 100 {
		c := randomClues(r)
		want := map[Answer]bool{}
		newModel(c).answers(want)
		n, first, second, err := Count(t.Context(), c, 1_000_000)
		if err != nil || n != len(want) || want[first] != (n > 0) || want[second] != (n > 1) || n > 0 && first == second {
			t.Fatalf("%+v: counted %d (%v, %v, %v), want %d", c, n, first, second, err, len(want))
		}
		if n, _, _, _ := Count(t.Context(), c, 2); n != min(len(want), 2) {
			t.Fatalf("%+v: counted %d of %d with a limit of 2", c, n, len(want))
		}
		tally[min(n, 2)]++
	}
	if slices.Min(tally[:]) < 10 {
		t.Errorf("too few boards have no answer, one or several: %v", tally)
	}
}

func TestCountOnAnEmptyGrid(t *testing.T) {
	c, _ := randomAnswer(grid.NewRandom("test", "empty"), false)
	c.Givens = classic.Digits{}
	if n, _, _, err := Count(t.Context(), &c, 2); n != 2 || err != nil {
		t.Errorf("counted %d (%v), want 2", n, err)
	}
	c.Givens[0], c.Givens[1] = 5, 5
	if n, _, _, err := Count(t.Context(), &c, 2); n != 0 || err != nil {
		t.Errorf("counted %d (%v) with givens that clash", n, err)
	}
	c.Givens, c.Labels[3] = classic.Digits{}, "77"
	if n, _, _, err := Count(t.Context(), &c, 2); n != 0 || err != nil {
		t.Errorf("counted %d (%v) with a label that repeats a digit", n, err)
	}
}

func TestCancelling(t *testing.T) {
	r := grid.NewRandom("test", "cancel")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c, _ := randomAnswer(r, true)
	if _, _, _, err := Count(ctx, &c, 2); !errors.Is(err, context.Canceled) {
		t.Errorf("Count: %v", err)
	}
	if _, _, err := Deal(ctx, r, grid.Hard); !errors.Is(err, context.Canceled) {
		t.Errorf("Deal: %v", err)
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	for want, change := range map[string]func(*Clues){
		"each of the 9 rows":     func(c *Clues) { c.Rows = c.Rows[1:] },
		"each of the 10 ships":   func(c *Clues) { c.Labels = c.Labels[1:] },
		"not all digits":         func(c *Clues) { c.Labels[0] = "1023" },
		"ship of length 4":       func(c *Clues) { c.Labels[0] = "" },
		"column 2 is given as":   func(c *Clues) { c.Givens[1] = 10 },
		"given digits are water": func(c *Clues) { c.Shown = strings.Repeat("#", 81) },
	} {
		c, _ := randomAnswer(grid.NewRandom("test", "check"), true)
		change(&c)
		if err := c.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
