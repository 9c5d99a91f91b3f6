package sandwich

import (
	"strings"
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
	tally, err := digits.Count(t.Context(), digits.Boxes(c.Side), &c.Givens, limit, c.Constraints()...)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestDealtBoardsHaveOneAnswerAndTheirLevel(t *testing.T) {
	eachDealt(t, 6, func(t *testing.T, level grid.Level, c *Clues, solution digits.Grid) {
		if tally := count(t, c, 2); tally.N != 1 || tally.First != solution {
			t.Errorf("%+v has %d answers", c, tally.N)
		}
		p := c.Puzzle()
		if grade, reached := p.Grade(); grade.Level != level || reached != solution || p.Try(level-1).Level != grid.Beyond {
			t.Errorf("%+v is graded %s", c, grade.Level)
		}
		if got := p.Try(level).RuleLevel; got != level || !digits.Ambiguous(p) {
			t.Errorf("%+v needs its sums too little: %s", c, got)
		}
		if givens := 81 - strings.Count(c.Givens.Text(side), "."); givens < styles[level].fewest || givens > styles[level].most {
			t.Errorf("%+v has %d givens", c, givens)
		}
	})
}

func BenchmarkDeal(b *testing.B) {
	for _, level := range grid.Levels {
		b.Run(level.String(), func(b *testing.B) {
			r := grid.NewRandom("bench", "sandwich")
			for b.Loop() {
				if _, _, err := Deal(b.Context(), r, level); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
