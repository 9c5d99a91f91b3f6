package puzzle

import (
	"context"
	"errors"
	"fmt"

	"fleetpress/generator/internal/grid"
)

// Result is what a puzzle's clues come to.
type Result struct {
	// Solutions is counted up to the limit.
	Solutions int
	// Solution and Level are set when there is one answer.
	Solution Solution
	Level    grid.Level
	// Differs is set when there are several. It is a square on which two of them
	// disagree, such as "row 3, column 4".
	Differs string
}

// Count counts a puzzle's answers exactly, up to limit. A search that runs out
// of steps returns grid.ErrBudget, and no count.
func Count(ctx context.Context, p *Puzzle, limit int) (int, error) {
	found, err := p.Clues.Count(ctx, Search{Limit: limit, CountOnly: true})
	if err != nil {
		return 0, err
	}
	return found.Answers, nil
}

// Solve counts a puzzle's answers as Count does, and grades it if it has one.
func Solve(ctx context.Context, p *Puzzle, limit int) (Result, error) {
	found, err := p.Clues.Count(ctx, Search{Limit: limit})
	if err != nil {
		return Result{}, err
	}
	result := Result{Solutions: found.Answers}
	switch {
	case found.Answers == 1:
		grade, _ := p.Clues.Grade()
		result.Solution, result.Level = found.First, grade.Level
	case found.Answers > 1:
		result.Differs = p.difference(found.First, found.Second)
	}
	return result, nil
}

// Prove checks that a puzzle is fair by two methods that share no deduction: an
// exact search must find its stored solution and no other, and human techniques
// must reach the same. Only a puzzle whose level is Beyond is spared the second.
// The grade is today's, and need not be the stored level.
func Prove(ctx context.Context, p *Puzzle) (grid.Grade, error) {
	found, err := p.Clues.Count(ctx, Search{Limit: 2})
	switch {
	case err != nil:
		return grid.Grade{}, fmt.Errorf("its answers could not be counted: %w", err)
	case found.Answers == 0:
		return grid.Grade{}, errors.New("it has no answer")
	case found.Answers > 1:
		return grid.Grade{}, fmt.Errorf("it has more than one answer: two differ at %s", p.difference(found.First, found.Second))
	case found.First != p.Solution:
		return grid.Grade{}, errors.New("its stored solution is not the answer to its clues")
	}
	grade, reached := p.Clues.Grade()
	switch {
	case grade.Level == grid.Beyond && p.Level != grid.Beyond:
		return grid.Grade{}, errors.New("it cannot be finished without guessing")
	case grade.Level != grid.Beyond && reached != p.Solution:
		return grid.Grade{}, errors.New("reasoning and searching reach different answers, which is a fault in fleetpress")
	}
	return grade, nil
}

// difference names the first square on which two answers disagree.
func (p *Puzzle) difference(a, b Solution) string {
	one, other := a.Digits, b.Digits
	if one == other {
		one, other = a.Ships, b.Ships
	}
	square := 0
	for square < len(one)-1 && one[square] == other[square] {
		square++
	}
	width, _ := p.Size()
	return fmt.Sprintf("row %d, column %d", square/width+1, square%width+1)
}
