package sandwich

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/digits/digitstest"
	"fleetpress/generator/internal/grid"
)

// homeMade returns clues such as a publisher might write, with some sums left
// out. They fit the solution, but may have other answers too.
func homeMade(r *rand.Rand, side int) (*Clues, digits.Grid) {
	l := digits.Boxes(side)
	solution, _ := digits.RandomGrid(r, l)
	c := &Clues{Side: side, Sums: SumsOf(side, &solution)}
	for range r.IntN(2 * side) {
		c.Sums[r.IntN(2*side)] = NoClue
	}
	for range r.IntN(side * side / 3) {
		square := l.All().Pick(r)
		c.Givens[square] = solution[square]
	}
	return c, solution
}

func TestSumsOf(t *testing.T) {
	solution := digits.ParseGrid("1234" + "3412" + "2143" + "4321")
	if got, want := SumsOf(4, &solution), []int{5, 0, 0, 5, 5, 0, 0, 5}; !slices.Equal(got, want) {
		t.Errorf("the sums are %v, want %v", got, want)
	}
}

func TestCountAgreesWithTryingEveryGrid(t *testing.T) {
	r, grids := grid.NewRandom("test", "count"), digitstest.GridsOfSideFour()
	for i := range 300 {
		c, _ := homeMade(r, 4)
		if i%4 == 0 {
			c.Sums[r.IntN(8)] = [...]int{0, 2, 3, 5}[r.IntN(4)]
		}
		want := 0
		for _, answer := range grids {
			sumsFit := slices.EqualFunc(c.Sums, SumsOf(4, new(digits.Grid(answer))), func(clue, sum int) bool { return clue == NoClue || clue == sum })
			if sumsFit && digitstest.Completes(answer, c.Givens) {
				want++
			}
		}
		if got := count(t, c, 1000).N; got != want {
			t.Fatalf("%+v has %d answers, want %d", c, got, want)
		}
	}
}

// BenchmarkRefusal is a board with so few clues that the counter uses up its steps.
func BenchmarkRefusal(b *testing.B) {
	c := &Clues{Side: 9, Sums: slices.Concat(slices.Repeat([]int{10}, 9), slices.Repeat([]int{NoClue}, 9))}
	for b.Loop() {
		if _, err := digits.Count(b.Context(), digits.Boxes(c.Side), &c.Givens, 2, c.Constraints()...); !errors.Is(err, grid.ErrBudget) {
			b.Fatalf("got %v, want ErrBudget", err)
		}
	}
}
