package puzzlefile

import (
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/kinds/sudoku"
)

// variant is a sudoku from another program, which may mix rules that are kinds to us.
type variant struct {
	side       int
	givens     string
	cages      []cage
	rows, cols []*int // sandwich sums
	regions    []int  // a number for each square; nil for the usual boxes
	solution   string
	diagonals  int // how many of the two hold each digit once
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
		rec := withClues(kinds[0], fields)
		rec.solution = v.solution
		return rec, nil
	}
	return record{kind: sudoku.Kind.Name, givens: v.givens, solution: v.solution}, nil
}

// given writes a digit from another program as a square.
func given(digit, side int) (string, error) {
	if digit < 0 || digit > side {
		return "", fmt.Errorf("this puzzle has a square that is not a digit from 1 to %d: correct it where the puzzle was made", side)
	}
	return ".123456789"[digit : digit+1], nil
}
