// Package battleships is the fleet alone. Every other kind with a fleet builds on its Clues.
package battleships

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

var (
	levels    = grid.Levels[:]
	mostAtSix = map[grid.Level]int{grid.Easy: 200_000, grid.Medium: 200_000, grid.Hard: 200_000, grid.Expert: 200_000}
)

// Kind is Solitaire Battleships.
var Kind = &puzzle.Kind{
	Name: "battleships",
	Offers: []puzzle.Offer{
		{Size: 10, Levels: levels}, {Size: 6, Levels: levels, Most: mostAtSix}, {Size: 7, Levels: levels},
		{Size: 8, Levels: levels}, {Size: 9, Levels: levels}, {Size: 11, Levels: levels}, {Size: 12, Levels: levels},
	},
	Techniques: fleet.Techniques,
	NewClues:   func() puzzle.Clues { return new(Clues) },
	Deal: func(ctx context.Context, r *rand.Rand, size int, level grid.Level) (puzzle.Clues, puzzle.Solution, error) {
		dealt, ships, err := fleet.Deal(ctx, r, fleet.Request{Width: size, Height: size, Fleet: fleet.Usual(size), Level: level, Shapes: true})
		return new(FromEngine(dealt)), puzzle.Solution{Ships: ships}, err
	},
}

// Clues is the ships' lengths, each line's count of ship squares, and the squares that are shown.
type Clues struct {
	Fleet []int  `json:"fleet" holds:"a list of whole numbers, such as [4,3,3,2]"`
	Rows  []*int `json:"rows" holds:"a list of whole numbers, with null for a hidden one, such as [2,4,null]"`
	Cols  []*int `json:"cols" holds:"a list of whole numbers, with null for a hidden one, such as [2,4,null]"`
	Shown string `json:"shown,omitempty" holds:"text in quotes, such as \"#..~…\""`
}

// FromEngine returns dealt clues in their stored form.
func FromEngine(dealt fleet.Clues) Clues {
	stored := func(count int) *int {
		if count == fleet.Hidden {
			return nil
		}
		return &count
	}
	return Clues{Fleet: dealt.Fleet, Rows: lists.Map(dealt.Rows, stored), Cols: lists.Map(dealt.Cols, stored), Shown: dealt.Shown}
}

// Engine returns the clues as the solvers take them.
func (c *Clues) Engine() *fleet.Clues {
	plain := func(count *int) int { return *cmp.Or(count, new(fleet.Hidden)) }
	return &fleet.Clues{Width: len(c.Cols), Height: len(c.Rows), Fleet: c.Fleet, Rows: lists.Map(c.Rows, plain), Cols: lists.Map(c.Cols, plain), Shown: c.Shown}
}

// Check keeps a negative count from being taken for a hidden one.
func (c *Clues) Check() error {
	for _, count := range slices.Concat(c.Rows, c.Cols) {
		if count != nil && *count < 0 {
			return fmt.Errorf("a count cannot be %d: write null for a hidden one", *count)
		}
	}
	return c.Engine().Check()
}

// Shape leaves room for the counts, unless all are hidden.
func (c *Clues) Shape() puzzle.Shape {
	width, height := len(c.Cols), len(c.Rows)
	settled := c.Shown
	if settled == "" {
		settled = strings.Repeat(string(puzzle.Empty), width*height)
	}
	shape := puzzle.Shape{Width: width, Height: height, Units: grid.Lines(width, height), Start: puzzle.Start{Ships: c.Shown, Settled: settled}}
	shape.Fleet = make([]puzzle.ListedShip, len(c.Fleet))
	for i, length := range c.longestFirst() {
		shape.Fleet[i].Length = length
	}
	if c.hidden() < width+height {
		shape.Margins = draw.Margins{Right: countBand, Bottom: countBand}
	}
	return shape
}

func (c *Clues) longestFirst() []int {
	longerFirst := func(a, b int) int { return b - a }
	if slices.IsSortedFunc(c.Fleet, longerFirst) {
		return c.Fleet
	}
	return slices.SortedFunc(slices.Values(c.Fleet), longerFirst)
}

func (c *Clues) shown() int { return len(c.Shown) - strings.Count(c.Shown, string(puzzle.Empty)) }

func (c *Clues) hidden() (n int) {
	for _, counts := range [][]*int{c.Rows, c.Cols} {
		for _, count := range counts {
			if count == nil {
				n++
			}
		}
	}
	return n
}

// AppendKey starts with a bar, so that givens can go before it.
func (c *Clues) AppendKey(text []byte) []byte {
	text = append(text, '|')
	for _, length := range c.longestFirst() {
		text = fmt.Append(text, length, ",")
	}
	rows, _ := json.Marshal(c.Rows) // numbers cannot fail
	cols, _ := json.Marshal(c.Cols)
	text = fmt.Appendf(text, "|%s|%s|", rows, cols)
	if c.shown() > 0 {
		text = append(text, c.Shown...)
	}
	return text
}

// Count implements puzzle.Clues.
func (c *Clues) Count(ctx context.Context, s puzzle.Search) (puzzle.Tally, error) {
	n, first, second, err := fleet.Count(ctx, c.Engine(), s.Limit)
	return puzzle.Tally{Answers: n, First: puzzle.Solution{Ships: first}, Second: puzzle.Solution{Ships: second}}, err
}

// Grade implements puzzle.Clues.
func (c *Clues) Grade() (grid.Grade, puzzle.Solution) {
	grade, ships := fleet.Grade(c.Engine())
	return grade, puzzle.Solution{Ships: ships}
}

// Traces implements puzzle.Clues.
func (c *Clues) Traces() []puzzle.Trace {
	long := func(answer puzzle.Solution) []grid.Step { return fleet.LongTrace(c.Engine(), answer.Ships) }
	return []puzzle.Trace{{Trace: fleet.Trace(c.Engine()), Half: puzzle.FleetHalf, Long: long}}
}

// Describe gives the script the counts, which it speaks and keeps track of.
func (c *Clues) Describe() puzzle.Description {
	return puzzle.Description{
		Amounts: []puzzle.Amount{{Key: "site.levels.shown", Number: c.shown()}, {Key: "site.levels.hidden", Number: c.hidden()}},
		Script:  map[string]any{"rows": c.Rows, "cols": c.Cols},
	}
}
