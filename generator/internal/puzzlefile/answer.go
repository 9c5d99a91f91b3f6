package puzzlefile

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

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
func (rec *record) hasAnswer(grid string) bool { return fills(grid, rec.givens) && rec.allows(grid) }

// allows reports whether the puzzle has an answer with the digits of a grid, which may have gaps.
func (rec *record) allows(grid string) bool {
	if len(grid) != len(rec.givens) || clash(grid, rec.givens) {
		return false
	}
	both := []byte(grid)
	for i := range both {
		both[i] = max(both[i], rec.givens[i]) // the letters for an empty square come before the digits
	}
	filled := record{kind: rec.kind, givens: string(both)}
	if rec.object != nil {
		var fields map[string]any
		_ = json.Unmarshal(rec.object, &fields) // it has been decoded before
		fields["givens"] = filled.givens
		filled.object, _ = json.Marshal(fields)
	}
	p, err := filled.decode()
	if err != nil {
		return false
	}
	answers, err := puzzle.Count(context.Background(), &p, 1) // a search is limited in steps
	return answers > 0 || err != nil
}

// solutionOf writes another program's list of digits as a grid, or returns "" if it has none.
func solutionOf(digits []scalar) string {
	var grid strings.Builder
	for _, digit := range digits {
		letter, _ := given(digit.number(), side)
		grid.WriteString(cmp.Or(letter, "."))
	}
	if strings.Trim(grid.String(), ".") == "" {
		return ""
	}
	return grid.String()
}

// writtenSolution is a solution in JSON: one text, or a list of digits, in rows or not. Anything else gives "".
type writtenSolution string

func (s *writtenSolution) UnmarshalJSON(value []byte) error {
	var rows [][]scalar
	var digits []scalar
	var text scalar
	if json.Unmarshal(value, &rows) == nil {
		digits = slices.Concat(rows...)
	} else if json.Unmarshal(value, &digits) != nil {
		_ = text.UnmarshalJSON(value) // it takes any value
		digits = lettersOf(string(text))
	}
	*s = writtenSolution(solutionOf(digits))
	return nil
}

func lettersOf(text string) []scalar {
	return lists.Map(strings.Split(strings.TrimSpace(text), ""), func(letter string) scalar { return scalar(letter) })
}

var errSecondPuzzle = errors.New("this line has a second puzzle: give each its own line, with the puzzle before its answer")

func oneOfGrids(grids []string) (record, error) {
	if len(slices.DeleteFunc(slices.Clone(grids), isFull)) > 1 {
		return record{}, errSecondPuzzle
	}
	return oneOf(lists.Map(grids, func(grid string) record { return record{givens: grid} }), record{})
}

// oneOf returns the puzzle that the parts of a line agree on: any others repeat it or are
// its answer. The line's own credits come before a link's.
func oneOf(found []record, line record) (record, error) {
	at := max(slices.IndexFunc(found, func(rec record) bool { return !rec.isFull() }), 0)
	rec := found[at]
	for i, other := range found {
		sameGivens := strings.ReplaceAll(other.givens, "0", ".") == strings.ReplaceAll(rec.givens, "0", ".")
		switch {
		case sameGivens && (other.object == nil || string(other.object) == string(rec.object)):
		case sameGivens && rec.object == nil:
			rec = other // it has the clues that bare digits lack
		case other.isFull() && !rec.isFull() && (i > at || fills(other.givens, rec.givens)):
			rec.solution = other.givens
		default:
			return line, errSecondPuzzle
		}
	}
	rec.line = line.line
	rec.credits = Credits{cmp.Or(line.credits.Title, rec.credits.Title), cmp.Or(line.credits.Author, rec.credits.Author), line.credits.Note}
	return rec, nil
}
