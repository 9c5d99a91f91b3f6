package fleet

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

func checkDealt(t *testing.T, c *Clues, answer string, level grid.Level) {
	t.Helper()
	if err := c.Check(); err != nil {
		t.Fatal(err)
	}
	if n, first, _, err := Count(t.Context(), c, 2); n != 1 || first != answer {
		t.Fatalf("%+v: %d answers (%v), the first %s", c, n, err, first)
	}
	if got := checkTrace(t, c, answer).Level; got != level {
		t.Fatalf("%+v was dealt as %v but is %v", c, level, got)
	}
}

func TestDealBesideASudoku(t *testing.T) {
	r := grid.NewRandom("test", "beside a sudoku")
	for _, level := range grid.Levels {
		for range 25 {
			req := besideSudoku(r, level)
			c, answer := mustDeal(t, r, req)
			checkDealt(t, &c, answer, level)
			shown := strings.Count(c.Shown, "#")
			if shown < 6 || shown > 7 || strings.Trim(c.Shown, ".#") != "" || slices.Contains(append(c.Rows, c.Cols...), Hidden) {
				t.Fatalf("%+v: want every count, and six or seven squares with no shape", c)
			}
			for square, barred := range req.Barred {
				if barred && c.Shown[square] != '.' {
					t.Fatalf("%+v shows the barred square %d", c, square)
				}
			}
		}
	}
}

func TestDealEverySizeAndLevel(t *testing.T) {
	r := grid.NewRandom("test", "sizes")
	var all strings.Builder
	for size := 6; size <= 12; size++ {
		for _, level := range grid.Levels {
			for range 3 {
				c, answer := mustDeal(t, r, magazine(size, level))
				checkDealt(t, &c, answer, level)
				all.WriteString(c.Shown)
				if level != grid.Hard && slices.Contains(c.Rows, Hidden) != (level == grid.Expert) {
					t.Fatalf("%+v: wrong counts for %v", c, level)
				}
			}
		}
	}
	shown := all.String()
	for _, letter := range letters {
		if strings.ContainsRune(shown, letter) != (letter != anyShip) {
			t.Errorf("%q is shown %d times", letter, strings.Count(shown, string(letter)))
		}
	}
}

func TestDealOnRectangles(t *testing.T) {
	r := grid.NewRandom("test", "rectangles")
	for _, size := range [][2]int{{15, 5}, {4, 15}} {
		c, answer := mustDeal(t, r, Request{Width: size[0], Height: size[1], Fleet: []int{1, 6, 2, 3, 2, 1}, Level: grid.Hard, Shapes: true})
		checkDealt(t, &c, answer, grid.Hard)
	}
}

func TestDealRepeatsItself(t *testing.T) {
	a, _ := mustDeal(t, grid.NewRandom("test", "same"), magazine(10, grid.Expert))
	b, _ := mustDeal(t, grid.NewRandom("test", "same"), magazine(10, grid.Expert))
	if !reflect.DeepEqual(a, b) {
		t.Errorf("one stream dealt %+v and %+v", a, b)
	}
}

func TestDealGivesUp(t *testing.T) {
	for name, req := range map[string]Request{
		"no room":    {Width: 4, Height: 4, Fleet: Usual(10), Level: grid.Easy},
		"too simple": {Width: 3, Height: 3, Fleet: []int{1}, Level: grid.Expert, Shapes: true},
		"no level":   magazine(10, grid.Beyond),
	} {
		_, _, err := Deal(t.Context(), grid.NewRandom("test", name), req)
		if !errors.Is(err, grid.ErrBudget) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// On a board small enough to list, every arrangement should come up equally often.
func TestRandomIsUniform(t *testing.T) {
	const width, height, each = 5, 4, 20
	c := Clues{Width: width, Height: height, Fleet: []int{3, 2, 1, 1}}
	arrangements := newModel(&c).answers()
	r := grid.NewRandom("test", "uniform")
	drawn := map[string]float64{}
	for range each * len(arrangements) {
		ships, _ := Random(r, width, height, c.Fleet)
		var squares bitboard.Set
		for _, ship := range ships {
			squares = squares.Or(ship.Body())
		}
		drawn[squares.Text(width, height)]++
	}
	chiSquare, freedom := 0.0, float64(len(arrangements)-1)
	for text := range arrangements {
		chiSquare += (drawn[text] - each) * (drawn[text] - each) / each
	}
	if len(drawn) != len(arrangements) || chiSquare > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("drew %d of %d arrangements, with χ² = %.0f", len(drawn), len(arrangements), chiSquare)
	}
}

// Over all fleets on 9×9 the battleship lies along an edge 47% of the time. Laying
// ships one after another gives 22%.
func TestRandomPutsTheBattleshipOnAnEdgeOftenEnough(t *testing.T) {
	const fleets = 10_000
	r := grid.NewRandom("test", "edge")
	onEdge := 0.0
	for range fleets {
		if ships, _ := Random(r, 9, 9, Usual(9)); ships[0].Line().Index()%8 == 0 {
			onEdge++
		}
	}
	if share := onEdge / fleets; math.Abs(share-0.47) > 0.02 {
		t.Errorf("the battleship lay on an edge %.3f of the time", share)
	}
}
