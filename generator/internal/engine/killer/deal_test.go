package killer

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// eachDealt checks some boards of every level.
func eachDealt(t *testing.T, boards int, check func(t *testing.T, level grid.Level, c *Clues, solution digits.Grid)) {
	for _, level := range grid.Levels {
		t.Run(level.String(), func(t *testing.T) {
			r := grid.NewRandom("test", t.Name())
			for range boards {
				clues, solution, err := Deal(t.Context(), r, level)
				if err != nil {
					t.Fatal(err)
				}
				check(t, level, &clues, solution)
			}
		})
	}
}

func count(t *testing.T, c *Clues, limit int) digits.Tally {
	t.Helper()
	tally, err := digits.Count(t.Context(), c.layout(), &c.Givens, limit, c.Constraints()...)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestDealtBoardsHaveOneAnswerAndTheirLevel(t *testing.T) {
	eachDealt(t, 8, func(t *testing.T, level grid.Level, c *Clues, solution digits.Grid) {
		if tally := count(t, c, 2); tally.N != 1 || tally.First != solution {
			t.Errorf("%v has %d answers", c.Cages, tally.N)
		}
		p := c.Puzzle()
		if grade, reached := p.Grade(); grade.Level != level || reached != solution || p.Try(level-1).Level != grid.Beyond {
			t.Errorf("%v is graded %s", c.Cages, grade.Level)
		}
		if got := p.Try(level).RuleLevel; got != level {
			t.Errorf("%v needs only the %s techniques for cages", c.Cages, got)
		}
	})
}

func TestDealtCagesCoverTheGridSymmetrically(t *testing.T) {
	eachDealt(t, 5, func(t *testing.T, level grid.Level, c *Clues, _ digits.Grid) {
		var covered digits.Squares
		for _, cage := range c.Cages {
			turned := slices.ContainsFunc(c.Cages, func(other Cage) bool { return other.Squares == opposite(cage.Squares) })
			if !turned || cage.Squares.Meets(covered) || !board.Connected(cage.Squares) || cage.Squares.Len() == 1 && level > grid.Easy {
				t.Fatalf("the cage %v of %v", cage.Squares.List(), c.Cages)
			}
			covered = covered.Or(cage.Squares)
		}
		if style := styles[level]; covered != board.All() || c.Givens != (digits.Grid{}) || len(c.Cages) < style.fewest || len(c.Cages) > style.most {
			t.Errorf("%d cages cover %d squares, with the givens %s", len(c.Cages), covered.Len(), c.Givens.Text(9))
		}
	})
}

func TestHiddenSwapsAreSecondAnswers(t *testing.T) {
	r, found := grid.NewRandom("test", "swaps"), 0
	for range 40 {
		solution, _ := digits.RandomGrid(r, board)
		c := cutter{r: r, style: styles[grid.Hard], solution: &solution}
		if !c.recut(board.All()) {
			continue
		}
		clues := c.clues()
		if squares := hiddenSwap(findSwaps(&solution), clues.Cages); squares.Any() {
			clues.Givens = solution.Only(board.All().Without(squares))
			if found++; count(t, &clues, 2).N != 2 {
				t.Errorf("%v cannot be swapped in %+v", squares.List(), clues)
			}
		}
	}
	if found == 0 {
		t.Error("no cut hid a swap")
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			r := grid.NewRandom("bench", "killer")
			for b.Loop() {
				if _, _, err := Deal(b.Context(), r, level); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
