// Package sandwich is sudoku with the sum of the digits between each line's 1 and its highest digit.
package sandwich

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/engine/digits"
	engine "fleetpress/generator/internal/engine/sandwich"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// Kind is Sandwich sudoku.
var Kind = &puzzle.Kind{
	Name:       "sandwich",
	Offers:     []puzzle.Offer{{Size: 9, Levels: grid.Levels[:]}},
	Techniques: slices.Concat(digits.Techniques, engine.Techniques),
	SetsApart:  func(r *grid.Reason) bool { return slices.Contains(engine.Techniques, r.Technique) },
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal:       deal,
}

// Clues is the givens and the sums. A line with no sum has nil.
type Clues struct {
	sudoku.Clues
	Rows []*int `json:"rows" holds:"a list of sums, with null for none, such as [12,0,null,…]"`
	Cols []*int `json:"cols" holds:"a list of sums, with null for none, such as [12,0,null,…]"`
}

func deal(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
	dealt, solution, err := engine.Deal(ctx, r, level)
	if err != nil {
		return nil, puzzle.Solution{}, err
	}
	clues := &Clues{Clues: sudoku.Clues{Givens: dealt.Givens.Text(size)}}
	for i := range size {
		clues.Rows, clues.Cols = append(clues.Rows, &dealt.Sums[i]), append(clues.Cols, &dealt.Sums[size+i])
	}
	return clues, puzzle.Solution{Digits: solution.Text(size)}, nil
}

// Check implements puzzle.Clues.
func (c *Clues) Check() error {
	if err := c.Clues.Check(); err != nil {
		return err
	}
	if err := checkSums("rows", "row", c.Rows, c.Side()); err != nil {
		return err
	}
	return checkSums("cols", "column", c.Cols, c.Side())
}

func checkSums(field, line string, sums []*int, side int) error {
	if len(sums) != side {
		return fmt.Errorf("`%s` has %d sums: write one for each of the %d %ss, with null for none", field, len(sums), side, line)
	}
	for i, sum := range sums {
		if sum != nil && len(engine.Lengths(side, *sum)) == 0 {
			return fmt.Errorf("%s %d has the sum %d, which no digits from 2 to %d give: correct it in `%s`, or write null for none", line, i+1, *sum, side-1, field)
		}
	}
	return nil
}

// sums lists those of the rows, and then those of the columns.
func (c *Clues) sums() []int {
	sums := slices.Repeat([]int{engine.NoClue}, 2*len(c.Rows))
	for i, sum := range slices.Concat(c.Rows, c.Cols) {
		if sum != nil {
			sums[i] = *sum
		}
	}
	return sums
}

func (c *Clues) forEngine() *engine.Clues {
	return &engine.Clues{Side: c.Side(), Givens: digits.ParseGrid(c.Givens), Sums: c.sums()}
}

func (c *Clues) solver() *sudoku.Solver { return &sudoku.Solver{Puzzle: *c.forEngine().Puzzle()} }

// Lengths, in squares.
const (
	rowBand    = 0.84 // wide enough for two figures
	columnBand = 0.64
	sumSize    = 0.48
)

// Shape has room for the sums.
func (c *Clues) Shape() puzzle.Shape {
	shape := c.Clues.Shape()
	shape.Margins = draw.Margins{Left: rowBand, Top: columnBand}
	return shape
}

// AppendKey implements puzzle.Clues.
func (c *Clues) AppendKey(text []byte) []byte { return fmt.Appendf(text, "%s|%d", c.Givens, c.sums()) }

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	return c.solver().Under(c.forEngine().Constraints()).Count(ctx, s)
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) { return c.solver().Grade() }

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace { return c.solver().Traces() }

// Draw writes the sums to the left of the rows and above the columns.
func (c *Clues) Draw(canvas *draw.Canvas) {
	const offFrame = 0.02
	write := func(sum *int, x, y float64) {
		if sum != nil {
			canvas.Add(draw.Text{Role: draw.LineSum, X: x, Y: y, Size: sumSize, Text: strconv.Itoa(*sum)})
		}
	}
	for i := range c.Rows {
		middle := canvas.Square(i*canvas.Columns + i).Middle()
		write(c.Rows[i], rowBand/2-offFrame, middle.Y)
		write(c.Cols[i], middle.X, columnBand/2-offFrame)
	}
}

// Describe tells a screen reader the sums of each square's lines, and gives the play script the two ends.
func (c *Clues) Describe() puzzle.Description {
	description, lines := c.Clues.Describe(), c.Shape().Units
	description.Script = map[string][]int{"ends": {1, c.Side()}}
	for i, sum := range c.sums() {
		if sum != engine.NoClue {
			key := [...]string{grid.Row: "sandwich.row", grid.Column: "sandwich.column"}[lines[i].Kind]
			description.Labels = append(description.Labels, puzzle.Label{Key: key, Values: []string{"sum", strconv.Itoa(sum)}, Squares: lines[i].Squares})
		}
	}
	return description
}
