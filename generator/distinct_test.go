package generator

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// dealFromFew deals count boards out of a hundred, so that repeats are common.
func dealFromFew(t *testing.T, jobs, count int, taken map[string]bool) (boards []string, err error) {
	orders := make([]order, count)
	for i := range orders {
		orders[i].name = strconv.Itoa(i)
	}
	deal := func(_ context.Context, o order) (*puzzle.Puzzle, error) {
		return &puzzle.Puzzle{Clues: &sudoku.Clues{Givens: strconv.Itoa(grid.NewRandom(o.seed, o.name).IntN(100))}}, nil
	}
	err = dealDistinct(t.Context(), jobs, slices.Values(orders), taken, deal, func(p *puzzle.Puzzle) error {
		boards = append(boards, p.Clues.(*sudoku.Clues).Givens)
		return nil
	})
	return boards, err
}

func TestRepeatsAreResolvedTheSameAtAnyJobs(t *testing.T) {
	taken := map[string]bool{}
	alone, err := dealFromFew(t, 1, 30, taken)
	together, err2 := dealFromFew(t, 16, 30, map[string]bool{})
	if err != nil || err2 != nil || !slices.Equal(alone, together) {
		t.Fatalf("one job gave %v (%v), and many gave %v (%v)", alone, err, together, err2)
	}
	later, err := dealFromFew(t, 4, 30, taken)
	if distinct := slices.Compact(slices.Sorted(slices.Values(append(alone, later...)))); err != nil || len(distinct) != 60 {
		t.Errorf("two deals gave %d distinct boards (%v), want 60", len(distinct), err)
	}
}

func TestAskingForMoreBoardsThanExistEnds(t *testing.T) {
	if _, err := dealFromFew(t, 4, 101, map[string]bool{}); !errors.Is(err, errNoNewBoard) {
		t.Errorf("the error is %v", err)
	}
}
