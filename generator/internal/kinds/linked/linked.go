// Package linked is Battleship Sudoku with numbered ships, whose halves depend on each other.
package linked

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/fleet"
	engine "fleetpress/generator/internal/engine/linked"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/battleships"
	"fleetpress/generator/internal/kinds/battleshipsudoku"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

// Kind is Linked Battleship Sudoku.
var Kind = &puzzle.Kind{
	Name:       "linked",
	Offers:     []puzzle.Offer{{Size: classic.Side, Levels: grid.Levels[:]}},
	Techniques: slices.Concat(sudoku.Kind.Techniques, fleet.Techniques, engine.Techniques),
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal:       deal,
}

// Clues is those of Battleship Sudoku, and the digits that each ship carries.
type Clues struct {
	battleshipsudoku.Clues
	Labels []string `json:"labels" holds:"a list of digits in quotes, such as [\"5763\",\"278\"]"`
}

func deal(ctx context.Context, r *rand.Rand, _ int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
	dealt, answer, err := engine.Deal(ctx, r, level)
	c := &Clues{Labels: dealt.Labels}
	c.Givens = sudoku.Text(dealt.Givens)
	c.Ships = battleships.FromEngine(fleet.Clues{Fleet: dealt.Fleet, Rows: dealt.Rows, Cols: dealt.Cols, Shown: dealt.Shown})
	return c, solution(answer), err
}

func (c *Clues) forEngine() *engine.Clues {
	ships := c.Engine()
	return &engine.Clues{Givens: c.Classic(), Fleet: c.Fleet, Rows: ships.Rows, Cols: ships.Cols, Labels: c.Labels, Shown: c.Shown}
}

func solution(answer engine.Answer) puzzle.Solution {
	return puzzle.Solution{Digits: sudoku.Text(answer.Digits), Ships: answer.Ships}
}

// Check implements puzzle.Clues.
func (c *Clues) Check() error {
	if err := c.Clues.Check(); err != nil {
		return err
	}
	if side := len(c.Rows); side != classic.Side {
		return fmt.Errorf("a linked puzzle cannot be %d squares wide: give it %d rows and columns", side, classic.Side)
	}
	return c.forEngine().Check()
}

// Shape numbers the ships, and settles the givens as water.
func (c *Clues) Shape() puzzle.Shape {
	shape := c.Clues.Shape()
	for i, label := range c.Labels {
		shape.Fleet[i] = puzzle.ListedShip{Length: len(label), Digits: label}
	}
	slices.SortStableFunc(shape.Fleet, func(a, b puzzle.ListedShip) int { return cmp.Compare(b.Length, a.Length) })
	settled := []byte(shape.Start.Settled)
	for square := range settled {
		if c.Givens[square] != puzzle.Empty {
			settled[square] = puzzle.Water
		}
	}
	shape.Start.Settled = string(settled)
	return shape
}

// AppendKey is the same whichever way a label reads.
func (c *Clues) AppendKey(text []byte) []byte {
	labels := lists.Map(c.Labels, func(label string) string { return min(label, engine.Backwards(label)) })
	slices.Sort(labels)
	text = c.Clues.AppendKey(text)
	for _, label := range labels {
		text = append(append(text, '|'), label...)
	}
	return text
}

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	n, first, second, err := engine.Count(ctx, c.forEngine(), s.Limit)
	return puzzle.Tally{Answers: n, First: solution(first), Second: solution(second)}, err
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) {
	grade, reached := engine.Grade(c.forEngine())
	return grade, solution(reached)
}

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace {
	long := func(answer puzzle.Solution) []grid.Step {
		return engine.LongTrace(c.forEngine(), engine.Answer{Digits: classic.Digits(digits.ParseGrid(answer.Digits)), Ships: answer.Ships})
	}
	return []puzzle.Trace{{Trace: engine.Trace(c.forEngine()), Half: puzzle.BothHalves, Long: long}}
}
