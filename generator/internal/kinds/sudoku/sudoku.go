// Package sudoku is the digits alone. Every other kind with digits builds on its Clues.
package sudoku

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// Kind is sudoku.
var Kind = &puzzle.Kind{
	Name:       "sudoku",
	Offers:     []puzzle.Offer{{Size: classic.Side, Levels: grid.Levels[:]}},
	Techniques: classic.Techniques,
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal: func(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
		return Deal(ctx, r, size, level)
	},
}

// Clues is the given digits.
type Clues struct {
	Givens string `json:"givens" holds:"text in quotes, such as \"53..7…\""`
}

// New returns the sudoku with these givens, or what is wrong with them.
func New(givens string) (puzzle.Puzzle, error) {
	clues := &Clues{Givens: givens}
	return puzzle.Puzzle{Kind: Kind.Name, Clues: clues}, clues.Check()
}

// Deal returns a sudoku whose givens keep their pattern under a half turn.
func Deal(ctx context.Context, r *rand.Rand, _ int, level grid.Level) (*Clues, puzzle.Solution, error) {
	givens, solution, err := classic.Deal(ctx, r, level)
	return &Clues{Givens: Text(givens[:])}, puzzle.Solution{Digits: Text(solution[:])}, err
}

// Text writes digits as a grid.
func Text(digits []uint8) string {
	text := make([]byte, len(digits))
	for square, digit := range digits {
		text[square] = ".123456789"[digit]
	}
	return string(text)
}

// Classic returns the givens as the 9×9 engine takes them.
func (c *Clues) Classic() (digits classic.Digits) {
	for square := range digits {
		digits[square] = max(c.Givens[square], '0') - '0' // an empty square's letter is below '0'
	}
	return digits
}

// Check takes 0 for an empty square too.
func (c *Clues) Check() error {
	c.Givens = strings.ReplaceAll(c.Givens, "0", string(puzzle.Empty))
	for i, letter := range c.Givens {
		if letter != puzzle.Empty && (letter < '1' || letter > '9') {
			return fmt.Errorf("`givens` has %q at square %d: write a digit from 1 to 9, or . for an empty square", letter, i+1)
		}
	}
	if len(c.Givens) != len(classic.Digits{}) {
		return fmt.Errorf("`givens` has %d squares, not 81: write one character for each square, row by row", len(c.Givens))
	}
	return nil
}

var units = append(grid.Lines(9, 9), grid.Groups(grid.Box, 81, func(square int) int { return square/27*3 + square%9/3 })...)

// Shape has rows, columns and boxes.
func (c *Clues) Shape() puzzle.Shape {
	return puzzle.Shape{Width: classic.Side, Height: classic.Side, Digits: classic.Side, Units: units, Start: puzzle.Start{Digits: c.Givens}}
}

// AppendKey ends with the key of a fleet of no ships, as stored keys have it.
func (c *Clues) AppendKey(text []byte) []byte {
	return append(append(text, c.Givens...), "||[]|[]|"...)
}

// Count implements puzzle.Clues.
func (c *Clues) Count(_ context.Context, s puzzle.Search) (puzzle.Tally, error) {
	givens := c.Classic()
	if s.CountOnly {
		n, err := classic.CountOnly(&givens, s.Limit)
		return puzzle.Tally{Answers: n}, err
	}
	n, first, second, err := classic.Count(&givens, s.Limit)
	return puzzle.Tally{Answers: n, First: puzzle.Solution{Digits: Text(first[:])}, Second: puzzle.Solution{Digits: Text(second[:])}}, err
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) {
	grade, reached := classic.Grade(new(c.Classic()))
	return grade, puzzle.Solution{Digits: Text(reached[:])}
}

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace {
	return []puzzle.Trace{{Trace: classic.Trace(new(c.Classic())), Half: puzzle.DigitsHalf}}
}

// Draw has nothing to add to the digits in their squares.
func (c *Clues) Draw(*draw.Canvas) {}

// Describe counts the givens.
func (c *Clues) Describe() puzzle.Description {
	givens := len(c.Givens) - strings.Count(c.Givens, string(puzzle.Empty))
	return puzzle.Description{Amounts: []puzzle.Amount{{Key: "site.levels.givens", Number: givens}}}
}
