// Package killer is sudoku with cages, whose digits differ and add up to a sum.
package killer

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"

	"fleetpress/generator/internal/engine/digits"
	engine "fleetpress/generator/internal/engine/killer"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

// Kind is Killer sudoku.
var Kind = &puzzle.Kind{
	Name:       "killer",
	Offers:     []puzzle.Offer{{Size: 9, Levels: grid.Levels[:]}},
	Techniques: slices.Concat(digits.Techniques, engine.Techniques),
	SetsApart:  func(r *grid.Reason) bool { return slices.Contains(engine.Techniques, r.Technique) },
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal:       deal,
}

// Clues is the cages, and any givens.
type Clues struct {
	sudoku.Clues
	Cages []Cage `json:"cages" holds:"a list of cages, such as [{\"sum\":15,\"squares\":[0,1,9]}]"`
}

// Cage is some squares, numbered from 0 row by row, and the sum of their digits.
type Cage struct {
	Sum     int   `json:"sum"`
	Squares []int `json:"squares"`
}

// UnmarshalJSON refuses a null among the squares, which would otherwise be read as square 0.
func (cage *Cage) UnmarshalJSON(text []byte) error {
	var written struct {
		Sum     int
		Squares []*int
	}
	if err := json.Unmarshal(text, &written); err != nil {
		return err
	}
	*cage = Cage{Sum: written.Sum}
	for _, square := range written.Squares {
		if square == nil {
			return &json.UnmarshalTypeError{Value: "null", Type: reflect.TypeFor[int]()}
		}
		cage.Squares = append(cage.Squares, *square)
	}
	return nil
}

func deal(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
	dealt, solution, err := engine.Deal(ctx, r, level)
	clues := &Clues{Clues: sudoku.Clues{Givens: dealt.Givens.Text(size)}}
	for _, cage := range dealt.Cages {
		clues.Cages = append(clues.Cages, Cage{cage.Sum, slices.Collect(cage.Squares.All())})
	}
	return clues, puzzle.Solution{Digits: solution.Text(size)}, err
}

func (c *Clues) forEngine() *engine.Clues {
	cages := lists.Map(c.Cages, func(cage Cage) engine.Cage {
		return engine.Cage{Sum: cage.Sum, Squares: digits.SquaresOf(cage.Squares)}
	})
	return &engine.Clues{Side: c.Side(), Givens: digits.ParseGrid(c.Givens), Cages: cages}
}

func (c *Clues) solver() *sudoku.Solver { return &sudoku.Solver{Puzzle: *c.forEngine().Puzzle()} }

// Shape has the cages as its last units.
func (c *Clues) Shape() puzzle.Shape {
	shape := c.Clues.Shape()
	shape.Units, shape.CornerClues = slices.Concat(shape.Units, c.groups()), true
	return shape
}

func (c *Clues) groups() []grid.Group {
	groups := make([]grid.Group, len(c.Cages))
	for i, cage := range c.Cages {
		groups[i] = grid.Group{Unit: grid.Unit{Kind: grid.Cage, Index: uint8(i)}, Squares: digits.SquaresOf(cage.Squares).List(), Sum: cage.Sum}
	}
	return groups
}

// AppendKey implements puzzle.Clues.
func (c *Clues) AppendKey(text []byte) []byte {
	text = append(text, c.Givens...)
	for _, cage := range c.Cages {
		text = fmt.Appendf(text, "|%d%d", cage.Sum, cage.Squares)
	}
	return text
}

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	return c.solver().Under(c.forEngine().Constraints()).Count(ctx, s)
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) { return c.solver().Grade() }

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace { return c.solver().Traces() }

// Describe tells a screen reader each square's cage, and gives the play script the sums.
func (c *Clues) Describe() puzzle.Description {
	description, side := c.Clues.Describe(), c.Side()
	description.Amounts = append(description.Amounts, puzzle.Amount{Key: "killer.cages", Number: len(c.Cages)})
	description.Script = map[string][]Cage{"cages": c.Cages}
	for _, cage := range c.groups() {
		first := int(cage.Squares[0])
		description.Labels = append(description.Labels, puzzle.Label{Key: "killer.cage", Squares: cage.Squares, Values: []string{
			"sum", strconv.Itoa(cage.Sum), "count", strconv.Itoa(len(cage.Squares)),
			"row", strconv.Itoa(first/side + 1), "column", strconv.Itoa(first%side + 1),
		}})
	}
	return description
}
