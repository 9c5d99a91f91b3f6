// Package jigsaw is sudoku with regions of any connected shape in the place of boxes.
package jigsaw

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// Kind is jigsaw sudoku.
var Kind = &puzzle.Kind{
	Name:       "jigsaw",
	Offers:     []puzzle.Offer{{Size: 9, Levels: grid.Levels[:]}},
	Techniques: slices.Concat(digits.Techniques, digits.JigsawTechniques),
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal: func(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
		dealt, err := digits.DealJigsaw(ctx, r, level)
		return &Clues{sudoku.Clues{Givens: dealt.Givens.Text(size)}, dealt.Regions}, puzzle.Solution{Digits: dealt.Solution.Text(size)}, err
	},
}

// Clues is the givens, and the letter of each square's region.
type Clues struct {
	sudoku.Clues
	Regions string `json:"regions" holds:"text in quotes with a letter for each square, such as \"AAABBB…\""`
}

func (c *Clues) layout() *digits.Layout { return digits.Regions(c.Side(), c.Regions) }

// Check letters the regions from A in the order of their first squares, so that one puzzle has one key.
func (c *Clues) Check() error {
	if err := c.Clues.Check(); err != nil {
		return err
	}
	written := []rune(c.Regions)
	if len(written) != len(c.Givens) {
		return fmt.Errorf("`regions` has %d letters: write one for each of the %d squares, row by row", len(written), len(c.Givens))
	}
	var letters []rune
	regions := grid.Groups(grid.Region, len(written), func(square int) int {
		if !slices.Contains(letters, written[square]) {
			letters = append(letters, written[square])
		}
		return slices.Index(letters, written[square])
	})
	side := c.Side()
	for i, region := range regions {
		if len(region.Squares) != side {
			return fmt.Errorf("the region %q has %d squares: give every region %d", letters[i], len(region.Squares), side)
		}
		if !digits.Boxes(side).Connected(digits.SquaresOf(region.Squares)) {
			return fmt.Errorf("the region %q is in pieces: its squares must join side to side", letters[i])
		}
	}
	c.Regions = strings.Map(func(letter rune) rune { return 'A' + rune(slices.Index(letters, letter)) }, c.Regions)
	return nil
}

// Shape has the regions in the place of boxes.
func (c *Clues) Shape() puzzle.Shape {
	shape := c.Clues.Shape()
	shape.Units = append(grid.Lines(shape.Width, shape.Height), c.regions()...)
	return shape
}

func (c *Clues) regions() []grid.Group {
	return grid.Groups(grid.Region, len(c.Regions), func(square int) int { return int(c.Regions[square] - 'A') })
}

// AppendKey implements puzzle.Clues.
func (c *Clues) AppendKey(text []byte) []byte { return append(text, c.Givens+"|"+c.Regions...) }

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	return c.Solver(c.layout()).Count(ctx, s)
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) { return c.Solver(c.layout()).Grade() }

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace { return c.Solver(c.layout()).Traces() }

// Describe tells a screen reader each square's region.
func (c *Clues) Describe() puzzle.Description {
	description := c.Clues.Describe()
	for _, region := range c.regions() {
		letter := string(c.Regions[region.Squares[0]])
		description.Labels = append(description.Labels, puzzle.Label{Key: "jigsaw.region", Values: []string{"region", letter}, Squares: region.Squares})
	}
	return description
}
