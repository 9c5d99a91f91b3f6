package puzzlefile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// fPuzzle is the JSON inside a SudokuPad or f-puzzles link.
type fPuzzle struct {
	Title, Author scalar
	Grid          [][]struct {
		Value            scalar
		Given            bool
		Region           json.RawMessage // null for a square that is in none
		GivenPencilMarks any
	}
	KillerCage, Cage []fCage
	Solution         writtenSolution
	SandwichSum      []struct {
		Cell  string
		Value scalar
	}
	Rising  bool `json:"diagonal+"`
	Falling bool `json:"diagonal-"`
}

type fCage struct {
	Cells []string
	Value scalar
}

// messageCage matches the value of a cage that SudokuPad does not draw, but takes a text from.
var messageCage = regexp.MustCompile(`(?s)^(msg\w*|title|author|rules|source|solution): ?(.*)`)

const fPuzzlesForm = "f-puzzles puzzle"

// knownKeys are read, or say nothing about the rules. Any other is a rule, or a drawing of one.
var knownKeys = []string{
	"size", "grid", "killercage", "cage", "sandwichsum", "diagonal+", "diagonal-", "title", "author", "ruleset", "solution",
	"disabledlogic", "truecandidatesoptions", "highlightconflicts", "successmessage",
}

// parseFPuzzlesLink reads the data of a link, and ignores the settings that may follow it.
func parseFPuzzlesLink(data string) (record, error) {
	if end := strings.IndexAny(data, "?&#"); end >= 0 {
		data = data[:end]
	}
	text, err := decompress(data)
	if err != nil {
		return record{}, err
	}
	return parseFPuzzles([]byte(text))
}

func parseFPuzzles(object []byte) (record, error) {
	var fields map[string]any
	if err := json.Unmarshal(object, &fields); err != nil {
		return record{}, errCutLink
	}
	if unknown := unknownFields(fields, knownKeys); len(unknown) > 0 {
		return record{}, lacking(strings.Join(unknown, ", "))
	}
	var p fPuzzle
	if err := json.Unmarshal(object, &p); err != nil {
		return record{}, damaged(fPuzzlesForm, err)
	}
	v := variant{side: len(p.Grid), solution: string(p.Solution)}
	for _, isRule := range []bool{p.Rising, p.Falling} {
		if isRule {
			v.diagonals++
		}
	}
	for _, read := range []func(*variant) error{p.readGrid, p.readMessages, p.readCages, p.readSums} {
		if err := read(&v); err != nil {
			return record{}, err
		}
	}
	rec, err := v.record()
	rec.credits = Credits{Title: string(p.Title), Author: string(p.Author)}
	return rec, err
}

func (p *fPuzzle) readGrid(v *variant) error {
	if err := checkSide(v.side); err != nil {
		return err
	}
	v.regions = usualBoxes(v.side) // a square names its region only where that differs
	for _, row := range p.Grid {
		if len(row) != v.side {
			return damaged(fPuzzlesForm, "its `grid` is not square")
		}
		for _, square := range row {
			digit := 0
			if square.Given && square.Value != "" { // any other value is a player's
				digit = square.Value.number()
			}
			letter, err := given(digit, v.side)
			switch {
			case err != nil:
				return err
			case isSet(square.GivenPencilMarks):
				return lacking("givenPencilMarks")
			case string(square.Region) == "null":
				return lacking("squares outside every region")
			case square.Region != nil && json.Unmarshal(square.Region, &v.regions[len(v.givens)]) != nil:
				return damaged(fPuzzlesForm, "a `region` is not a number")
			}
			v.givens += letter
		}
	}
	return nil
}

// parsePlace reads R3C1. Row and column 0 lie outside the grid.
func parsePlace(cell string, side int) (row, col int, ok bool) {
	_, err := fmt.Sscanf(strings.ToUpper(cell), "R%dC%d", &row, &col)
	return row, col, err == nil && min(row, col) >= 0 && max(row, col) <= side
}

// readMessages takes out the cages that only carry a text. Any other plain cage draws a rule.
func (p *fPuzzle) readMessages(v *variant) error {
	isMessage := func(c fCage) bool {
		match := messageCage.FindStringSubmatch(string(c.Value))
		switch {
		case match == nil:
		case match[1] == "solution":
			v.solution = solutionOf(lettersOf(match[2]))
		case match[1] == "title":
			p.Title = cmp.Or(p.Title, scalar(match[2]))
		case match[1] == "author":
			p.Author = cmp.Or(p.Author, scalar(match[2]))
		}
		return match != nil
	}
	if p.KillerCage = slices.DeleteFunc(p.KillerCage, isMessage); len(slices.DeleteFunc(p.Cage, isMessage)) > 0 {
		return lacking("cage")
	}
	return nil
}

func (p *fPuzzle) readCages(v *variant) error {
	for _, written := range p.KillerCage {
		c := cage{Sum: written.Value.number()}
		if c.Sum < 1 {
			return lacking("a killercage without a sum")
		}
		for _, cell := range written.Cells {
			row, col, ok := parsePlace(cell, v.side)
			if !ok || min(row, col) == 0 {
				return damaged(fPuzzlesForm, "a cage leaves the grid")
			}
			c.Squares = append(c.Squares, (row-1)*v.side+col-1)
		}
		slices.Sort(c.Squares)
		v.cages = append(v.cages, c)
	}
	return nil
}

func (p *fPuzzle) readSums(v *variant) error {
	for _, written := range p.SandwichSum {
		if written.Value == "" {
			continue
		}
		if v.rows == nil {
			v.rows, v.cols = make([]*int, v.side), make([]*int, v.side)
		}
		sum := written.Value.number()
		switch row, col, ok := parsePlace(written.Cell, v.side); {
		case !ok || sum < 0 || (row == 0) == (col == 0):
			return damaged(fPuzzlesForm, "a `sandwichsum` is not a number to the left of a row or above a column")
		case col == 0:
			v.rows[row-1] = &sum
		default:
			v.cols[col-1] = &sum
		}
	}
	return nil
}
