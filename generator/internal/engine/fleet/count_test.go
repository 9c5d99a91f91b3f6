package fleet

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// randomClues returns true clues, of every sort, to a random fleet on a random
// rectangle, and that fleet.
func randomClues(r *rand.Rand, mostSide, mostShips int) (Clues, string) {
	c := Clues{Width: 1 + r.IntN(mostSide), Height: 1 + r.IntN(mostSide)}
	if r.IntN(10) == 0 {
		c.Width, c.Height = grid.MaxSide, 1+r.IntN(2)
	}
	if r.IntN(2) == 0 {
		c.Width, c.Height = c.Height, c.Width
	}
	// Ships that find no room are left out.
	m := newMixer(r, c.Width, c.Height, nil)
	for range 1 + r.IntN(mostShips) {
		ship := bitboard.Place{Length: uint8(1 + r.IntN(min(5, max(c.Width, c.Height))))}
		if m.drop(&ship) {
			m.ships, c.Fleet = append(m.ships, ship), append(c.Fleet, int(ship.Length))
		}
	}
	c.Rows, c.Cols = make([]int, c.Height), make([]int, c.Width)
	letters := []byte(strings.Repeat("~", c.Width*c.Height))
	for _, ship := range m.ships {
		for cell := range ship.Body().Cells() {
			c.Rows[cell.Row()]++
			c.Cols[cell.Col()]++
			letters[cell.Square(c.Width)] = []byte{'#', shapeAt(ship, cell)}[r.IntN(2)]
		}
	}
	blank(r, c.Rows, Hidden, r.Float64()*0.7)
	blank(r, c.Cols, Hidden, r.Float64()*0.7)
	blank(r, letters, '.', 0.75+r.Float64()/4)
	c.Shown = string(letters)
	return c, m.squares.Text(c.Width, c.Height)
}

func blank[T any](r *rand.Rand, items []T, with T, share float64) {
	for i := range items {
		if r.Float64() < share {
			items[i] = with
		}
	}
}

// spoil changes one clue at random.
func spoil(r *rand.Rand, c *Clues) {
	switch r.IntN(3) {
	case 0:
		c.Rows[r.IntN(c.Height)] = r.IntN(c.Width + 1)
	case 1:
		c.Fleet[r.IntN(len(c.Fleet))] = 1 + r.IntN(max(c.Width, c.Height))
	default:
		shown := []byte(c.Shown)
		shown[r.IntN(len(shown))] = letters[r.IntN(len(letters))]
		c.Shown = string(shown)
	}
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	r := grid.NewRandom("test", "brute force")
	var tally [3]int
	for i := range 2000 {
		c, _ := randomClues(r, 6, 4)
		if i%2 == 0 {
			spoil(r, &c)
		}
		if err := c.Check(); err != nil {
			t.Fatal(err)
		}
		want := newModel(&c).answers()
		n, first, second, err := Count(t.Context(), &c, 1_000_000)
		if err != nil || n != len(want) || want[first] != (n > 0) || want[second] != (n > 1) || n > 0 && first == second {
			t.Fatalf("%+v: counted %d (%q, %q, %v), want %d", c, n, first, second, err, len(want))
		}
		if n, _, _, _ := Count(t.Context(), &c, 2); n != min(len(want), 2) {
			t.Fatalf("%+v: counted %d of %d with a limit of 2", c, n, len(want))
		}
		tally[min(n, 2)]++
	}
	if slices.Min(tally[:]) < 200 {
		t.Errorf("too few boards have no answer, one or several: %v", tally)
	}
}

func openSea(fleet []int) *Clues {
	hidden := slices.Repeat([]int{Hidden}, grid.MaxSide)
	return &Clues{Width: grid.MaxSide, Height: grid.MaxSide, Fleet: fleet, Rows: hidden, Cols: hidden}
}

func TestCountOnTheLargestBoardWithNoCounts(t *testing.T) {
	if n, _, _, err := Count(t.Context(), openSea(Usual(12)), 2); n != 2 || err != nil {
		t.Errorf("counted %d (%v), want 2", n, err)
	}
	if n, _, _, err := Count(t.Context(), openSea(slices.Repeat([]int{15}, 8)), 9); n != 2 || err != nil {
		t.Errorf("counted %d (%v) ways to fill every other line, want 2", n, err)
	}
	if n, first, _, err := Count(t.Context(), openSea(Usual(12)), 1<<30); n != 0 || first != "" || !errors.Is(err, grid.ErrBudget) {
		t.Errorf("got %d, %q and %v, want only ErrBudget", n, first, err)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, _, err := Count(ctx, openSea(Usual(12)), 1<<30); !errors.Is(err, context.Canceled) {
		t.Errorf("Count: %v", err)
	}
	if _, _, err := Deal(ctx, grid.NewRandom("test", "cancel"), magazine(10, grid.Hard)); !errors.Is(err, context.Canceled) {
		t.Errorf("Deal: %v", err)
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	for want, change := range map[string]func(*Clues){
		"from 1 to 15":         func(c *Clues) { c.Width = 16 },
		"0 rows":               func(c *Clues) { c.Height = 0 },
		"fleet is empty":       func(c *Clues) { c.Fleet = nil },
		"has 7 ships":          func(c *Clues) { c.Fleet = slices.Repeat([]int{1}, 7) },
		"length 4":             func(c *Clues) { c.Fleet[0] = 4 },
		"length 0":             func(c *Clues) { c.Fleet[0] = 0 },
		"rows has 1 count":     func(c *Clues) { c.Rows = c.Rows[1:] },
		"row 2 has the count":  func(c *Clues) { c.Rows[1] = -2 },
		"column 1 has the cou": func(c *Clues) { c.Cols[0] = 3 },
		"'é'":                  func(c *Clues) { c.Shown = "....é" },
		"has 2 characters":     func(c *Clues) { c.Shown = ".." },
	} {
		c := Clues{Width: 3, Height: 2, Fleet: []int{2}, Rows: []int{2, Hidden}, Cols: []int{1, 1, 0}}
		change(&c)
		if err := c.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
