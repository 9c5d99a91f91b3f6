package puzzle_test

import (
	"context"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
)

// faulty is a real board's clues, of which a test can spoil either method.
type faulty struct {
	puzzle.Clues
	search func(*puzzle.Tally) error
	reason func(*grid.Grade, *puzzle.Solution)
}

func (f faulty) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	found, err := f.Clues.Count(ctx, s)
	if err == nil && f.search != nil {
		err = f.search(&found)
	}
	return found, err
}

func (f faulty) Grade() (grid.Grade, puzzle.Solution) {
	grade, reached := f.Clues.Grade()
	if f.reason != nil {
		f.reason(&grade, &reached)
	}
	return grade, reached
}

// changed differs from a grid in its last square alone.
func changed(squares string) string {
	last := len(squares) - 1
	return squares[:last] + string(squares[last]^1)
}

func TestAProofFailsUnlessBothMethodsAgree(t *testing.T) {
	dealt, err := kinds.Deal(t.Context(), grid.NewRandom("test", "proof"), kinds.Request{Kind: "battleship-sudoku", Level: grid.Medium})
	if err != nil {
		t.Fatal(err)
	}
	otherDigit := func(_ *grid.Grade, s *puzzle.Solution) { s.Digits = changed(s.Digits) }
	otherShip := func(_ *grid.Grade, s *puzzle.Solution) { s.Ships = changed(s.Ships) }
	stops := func(g *grid.Grade, s *puzzle.Solution) { g.Level, *s = grid.Beyond, puzzle.Solution{} }
	findsNone := func(found *puzzle.Tally) error { *found = puzzle.Tally{}; return nil }
	findsOther := func(found *puzzle.Tally) error { otherDigit(nil, &found.First); return nil }
	findsTwo := func(found *puzzle.Tally) error {
		found.Answers, found.Second = 2, found.First
		otherShip(nil, &found.Second)
		return nil
	}
	for name, c := range map[string]struct {
		fault faulty
		level grid.Level
		want  string // "" if the proof holds
	}{
		"both agree":                         {faulty{}, grid.Medium, ""},
		"reasoning reaches another digit":    {faulty{reason: otherDigit}, grid.Medium, "reach different answers"},
		"reasoning reaches another ship":     {faulty{reason: otherShip}, grid.Medium, "reach different answers"},
		"reasoning errs on a board beyond":   {faulty{reason: otherDigit}, grid.Beyond, "reach different answers"},
		"reasoning stops":                    {faulty{reason: stops}, grid.Medium, "without guessing"},
		"reasoning stops on a board beyond":  {faulty{reason: stops}, grid.Beyond, ""},
		"the search finds no answer":         {faulty{search: findsNone}, grid.Medium, "no answer"},
		"the search finds another":           {faulty{search: findsOther}, grid.Medium, "not the answer"},
		"the search finds a second":          {faulty{search: findsTwo}, grid.Medium, "two differ at row 9, column 9"},
		"the search runs out":                {faulty{search: func(*puzzle.Tally) error { return grid.ErrBudget }}, grid.Medium, "could not be counted"},
		"both reach what is not in the lock": {faulty{search: findsOther, reason: otherDigit}, grid.Medium, "not the answer"},
	} {
		p := *dealt
		c.fault.Clues = dealt.Clues
		p.Clues, p.Level = c.fault, c.level
		if _, err := puzzle.Prove(t.Context(), &p); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: Prove gave %v, want %q", name, err, c.want)
		}
	}
}
