// Package sudoku is the digits alone. Every other kind with digits builds on its Clues.
package sudoku

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// Kind is sudoku.
var Kind = &puzzle.Kind{
	Name: "sudoku",
	Offers: []puzzle.Offer{
		{Size: classic.Side, Levels: grid.Levels[:]},
		{Size: 6, Levels: []grid.Level{grid.Easy, grid.Medium, grid.Hard}},
		{Size: 4, Levels: []grid.Level{grid.Easy, grid.Medium}, Usual: grid.Easy, Most: map[grid.Level]int{grid.Easy: 5000, grid.Medium: 1000}},
	},
	Techniques: digits.Techniques,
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
func Deal(ctx context.Context, r *rand.Rand, size int, level grid.Level) (*Clues, puzzle.Solution, error) {
	dealt, err := digits.DealPlain(ctx, r, size, level)
	return &Clues{Givens: dealt.Givens.Text(size)}, puzzle.Solution{Digits: dealt.Solution.Text(size)}, err
}

// Text writes the 9×9 counter's digits as a grid.
func Text(values classic.Digits) string { return (*digits.Grid)(&values).Text(classic.Side) }

// Classic returns the givens as the 9×9 counter takes them. It is several times as fast as the general one.
func (c *Clues) Classic() (givens classic.Digits) {
	for square := range givens {
		givens[square] = uint8(max(int(c.Givens[square])-'0', 0)) // an empty square's letter is below '0'
	}
	return givens
}

// Side is the number of rows, which the number of givens sets.
func (c *Clues) Side() int { return int(math.Sqrt(float64(len(c.Givens)))) }

// Check takes 0 for an empty square too.
func (c *Clues) Check() error {
	if c.checkClassic() {
		return nil
	}
	c.Givens = strings.ReplaceAll(c.Givens, "0", string(puzzle.Empty))
	side := c.Side()
	isGrid := side*side == len(c.Givens) && boxUnits[side] != nil
	if !isGrid {
		side = classic.Side
	}
	for i, letter := range c.Givens {
		if letter != puzzle.Empty && (letter < '1' || letter > '0'+rune(side)) {
			return fmt.Errorf("`givens` has %q at square %d: write a digit from 1 to %d, or . for an empty square", letter, i+1, side)
		}
	}
	if !isGrid {
		return fmt.Errorf("`givens` has %d squares, not 81, 36 or 16: write one character for each square, row by row", len(c.Givens))
	}
	return nil
}

// tidyLetters has the stored form of each letter that is a square, and 0 for any other.
var tidyLetters = [256]byte{'.': '.', '0': '.', '1': '1', '2': '2', '3': '3', '4': '4', '5': '5', '6': '6', '7': '7', '8': '8', '9': '9'}

// checkClassic is Check for a sound 9×9 grid. Digits and dots fall unpredictably, so testing
// each would add a quarter to the time that counting the answers takes.
func (c *Clues) checkClassic() bool {
	var tidy [classic.Side * classic.Side]byte
	if len(c.Givens) != len(tidy) {
		return false
	}
	for i := range tidy {
		tidy[i] = tidyLetters[c.Givens[i]]
	}
	if bytes.IndexByte(tidy[:], 0) >= 0 {
		return false
	}
	if c.Givens != string(tidy[:]) {
		c.Givens = string(tidy[:])
	}
	return true
}

var boxUnits = map[int][]grid.Group{4: Units(digits.Boxes(4)), 6: Units(digits.Boxes(6)), 9: Units(digits.Boxes(9))}

// Shape has rows, columns and boxes.
func (c *Clues) Shape() puzzle.Shape {
	side := c.Side()
	return puzzle.Shape{Width: side, Height: side, Digits: side, Units: boxUnits[side], Start: puzzle.Start{Digits: c.Givens}}
}

// AppendKey ends with the key of a fleet of no ships, as stored keys have it.
func (c *Clues) AppendKey(text []byte) []byte {
	return append(append(text, c.Givens...), "||[]|[]|"...)
}

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	if c.Side() != classic.Side {
		return c.Solver(digits.Boxes(c.Side())).Count(ctx, s)
	}
	givens := c.Classic()
	if s.CountOnly {
		n, err := classic.CountOnly(&givens, s.Limit)
		return puzzle.Tally{Answers: n}, err
	}
	n, first, second, err := classic.Count(&givens, s.Limit)
	return puzzle.Tally{Answers: n, First: puzzle.Solution{Digits: Text(first)}, Second: puzzle.Solution{Digits: Text(second)}}, err
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) {
	return c.Solver(digits.Boxes(c.Side())).Grade()
}

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace { return c.Solver(digits.Boxes(c.Side())).Traces() }

// Draw has nothing to add to the digits in their squares.
func (c *Clues) Draw(*draw.Canvas) {}

// Describe counts the givens.
func (c *Clues) Describe() puzzle.Description {
	givens := len(c.Givens) - strings.Count(c.Givens, string(puzzle.Empty))
	return puzzle.Description{Amounts: []puzzle.Amount{{Key: "site.levels.givens", Number: givens}}}
}
