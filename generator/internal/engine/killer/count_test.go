package killer

import (
	"math/rand/v2"
	"testing"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/digits/digitstest"
	"fleetpress/generator/internal/grid"
)

// homeMade returns clues such as a publisher might write: cages of any size, with gaps
// between them, and some givens. They fit the solution, but may have other answers too.
func homeMade(r *rand.Rand, side int) (*Clues, digits.Grid) {
	l := digits.Boxes(side)
	solution, _ := digits.RandomGrid(r, l)
	c := &Clues{Side: side}
	for free := l.All(); free.Any(); {
		var cage Cage
		var used digits.Set
		for choices, size := free, 1+r.IntN(min(side, 5)); choices.Any() && cage.Squares.Len() < size; {
			square := choices.Pick(r)
			if used.Has(int(solution[square])) {
				break
			}
			used, free = used|1<<solution[square], free.Without(digits.Only(square))
			cage = Cage{used.Sum(), cage.Squares.With(square)}
			choices = l.Beside(cage.Squares).And(free)
		}
		if r.IntN(5) > 0 {
			c.Cages = append(c.Cages, cage)
		}
	}
	for range r.IntN(side * side / 4) {
		square := l.All().Pick(r)
		c.Givens[square] = solution[square]
	}
	return c, solution
}

func fits(c *Clues, answer digits.Grid) bool {
	for _, cage := range c.Cages {
		var used digits.Set
		for square := range cage.Squares.All() {
			used |= 1 << answer[square]
		}
		if used.Len() != cage.Squares.Len() || used.Sum() != cage.Sum {
			return false
		}
	}
	return digitstest.Completes(answer, c.Givens)
}

func TestCountAgreesWithTryingEveryGrid(t *testing.T) {
	r, grids := grid.NewRandom("test", "count"), digitstest.GridsOfSideFour()
	for i := range 300 {
		c, _ := homeMade(r, 4)
		c.Cages = c.Cages[:r.IntN(len(c.Cages)+1)]
		if i%4 == 0 && len(c.Cages) > 0 {
			c.Cages[0].Sum++
		}
		want := 0
		for _, answer := range grids {
			if fits(c, answer) {
				want++
			}
		}
		if got := count(t, c, 1000).N; got != want {
			t.Fatalf("%+v has %d answers, want %d", c, got, want)
		}
	}
}
