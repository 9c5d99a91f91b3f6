package puzzlefile

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// record is a puzzle as a format's reader found it.
type record struct {
	line    int
	credits Credits
	// object is JSON that holds the clues. A plain sudoku has none, but givens alone.
	object []byte

	kind     string // may be empty, for the object's fields to decide
	givens   string
	hasFleet bool
}

// decode is the one place where what was read becomes a puzzle.
func (rec *record) decode() (puzzle.Puzzle, error) {
	if rec.object == nil {
		return sudoku.New(rec.givens)
	}
	p, err := kinds.ReadClues(rec.kind, rec.object)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return *p, nil
}

func (rec *record) isFull() bool { return isFull(rec.givens) && !rec.hasFleet }

func isFull(givens string) bool {
	return givens != "" && strings.IndexByte(givens, '.') < 0 && strings.IndexByte(givens, '0') < 0
}

// IsFullGrid reports whether a puzzle leaves nothing to solve.
func IsFullGrid(p *puzzle.Puzzle) bool {
	shape := p.Clues.Shape()
	return isFull(shape.Start.Digits) && len(shape.Fleet) == 0
}

// fills reports whether a full grid has every one of the givens.
func fills(grid, givens string) bool {
	return isFull(grid) && !isFull(givens) && len(grid) == len(givens) && !clash(grid, givens)
}

// clash reports whether two grids of one size have different digits on some square.
func clash(a, b string) bool {
	for i := range len(a) {
		if a[i] != b[i] && a[i] > '0' && b[i] > '0' {
			return true
		}
	}
	return false
}

// hasAnswer reports whether a full grid keeps the puzzle's givens and all its rules.
func (rec *record) hasAnswer(grid string) bool {
	if !fills(grid, rec.givens) {
		return false
	}
	filled := record{kind: rec.kind, givens: grid}
	if rec.object != nil {
		var fields map[string]any
		_ = json.Unmarshal(rec.object, &fields) // it has been decoded before
		fields["givens"] = grid
		filled.object, _ = json.Marshal(fields)
	}
	p, err := filled.decode()
	if err != nil {
		return false
	}
	answers, _ := puzzle.Count(context.Background(), &p, 1) // a search is limited in steps
	return answers > 0
}

// withClues returns the record of a kind that has more clues than givens.
func withClues(kind string, fields map[string]any) record {
	rec := record{kind: kind}
	rec.givens, _ = fields["givens"].(string)
	rec.object, _ = json.Marshal(fields) // text and numbers cannot fail
	return rec
}

// variant is a sudoku from another program, which may mix rules that are kinds to us.
type variant struct {
	side       int
	givens     string
	cages      []cage
	rows, cols []*int // sandwich sums
	regions    []int  // a number for each square; nil for the usual boxes
	diagonals  int    // how many of the two hold each digit once
}

type cage struct {
	Sum     int   `json:"sum"`
	Squares []int `json:"squares"`
}

func lacking(rule string) error {
	return fmt.Errorf("this puzzle has a rule that fleetpress lacks (%.60s): take it out of the file", rule)
}

// boxSizes gives the rows and the columns of a box for each side that a sudoku may have.
var boxSizes = map[int][2]int{4: {2, 2}, 6: {2, 3}, 9: {3, 3}}

func checkSide(side int) error {
	if _, ok := boxSizes[side]; !ok {
		return fmt.Errorf("this sudoku is %d squares wide, and fleetpress has 4, 6 and 9: take it out of the file", side)
	}
	return nil
}

func usualBoxes(side int) []int {
	height, width := boxSizes[side][0], boxSizes[side][1]
	boxes := make([]int, side*side)
	for square := range boxes {
		boxes[square] = square/side/height*height + square%side/width
	}
	return boxes
}

// lettered names regions from A, in the order that they first appear.
func lettered(regions []int) string {
	var seen []int
	var letters []rune
	for _, region := range regions {
		if !slices.Contains(seen, region) {
			seen = append(seen, region)
		}
		letters = append(letters, 'A'+rune(slices.Index(seen, region)))
	}
	return string(letters)
}

func (v variant) record() (record, error) {
	fields := map[string]any{"givens": v.givens}
	var kinds []string
	if len(v.cages) > 0 {
		kinds, fields["cages"] = append(kinds, "killer"), v.cages
	}
	if v.rows != nil {
		kinds, fields["rows"], fields["cols"] = append(kinds, "sandwich"), v.rows, v.cols
	}
	if v.regions != nil && lettered(v.regions) != lettered(usualBoxes(v.side)) {
		kinds, fields["regions"] = append(kinds, "jigsaw"), lettered(v.regions)
	}
	if v.diagonals > 0 {
		kinds = append(kinds, "diagonal")
	}
	switch {
	case v.diagonals == 1:
		return record{}, lacking("one diagonal without the other")
	case len(kinds) > 1:
		return record{}, lacking(strings.Join(kinds, " together with "))
	case len(kinds) == 1:
		return withClues(kinds[0], fields), nil
	}
	return record{givens: v.givens}, nil
}

// given writes a digit from another program as a square.
func given(digit, side int) (string, error) {
	if digit < 0 || digit > side {
		return "", fmt.Errorf("this puzzle has a square that is not a digit from 1 to %d: correct it where the puzzle was made", side)
	}
	return ".123456789"[digit : digit+1], nil
}
