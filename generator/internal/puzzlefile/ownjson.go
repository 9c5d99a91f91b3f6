package puzzlefile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/kinds/sudoku"
)

// objectFields is enough of a JSON object to tell whose form it is in.
type objectFields struct {
	Kind                                       any
	Givens, Fleet, Format, Size, Grid, Puzzles json.RawMessage
	Cages, Regions, Rows                       json.RawMessage
	Title, Author, Note                        scalar
	// Solution is empty for the object that fleetpress writes, which is left behind when clues are edited.
	Solution writtenSolution
}

// ownRecord reads fleetpress's own form. The kind is the object's, and may be empty.
func (f objectFields) ownRecord(kind, seriesKind string, object []byte) record {
	rec := record{kind: kind, object: object, credits: Credits{string(f.Title), string(f.Author), string(f.Note)}}
	_ = json.Unmarshal(f.Givens, &rec.givens) // decode names a field of the wrong sort
	rec.hasFleet = f.Fleet != nil && kind != sudoku.Kind.Name
	if count := f.squareCount(cmp.Or(kind, seriesKind)); f.Givens == nil && f.Fleet == nil && count > 0 {
		rec.givens = strings.Repeat(".", count)
		rec.object = slices.Concat([]byte(`{"givens":"`+rec.givens+`",`), object[1:])
	}
	digitsAlone := kind == "" && f.Fleet == nil && f.Cages == nil && f.Regions == nil && f.Rows == nil && seriesKind == "diagonal"
	if (kind == sudoku.Kind.Name || digitsAlone) && rec.givens != "" {
		rec.object = nil // which saves reading it again
	}
	if isFull(string(f.Solution)) && allSquares(string(f.Solution)) && len(f.Solution) == len(rec.givens) {
		rec.solution = string(f.Solution)
	}
	return rec
}

var ruleField = regexp.MustCompile(`(?i)^(thermo|arrow|anti|diagonals?$|kropki|renban|whisper|palindrom|inequalit|constraints$|nonconsec|littlekiller)`)

// checkRules refuses a field that another program uses for a rule. Any other field is the publisher's own business.
func (f objectFields) checkRules(kind string, object []byte) error {
	var fields map[string]any
	_ = json.Unmarshal(object, &fields) // it is valid
	for _, name := range unknownFields(fields, nil) {
		switch {
		case ruleField.MatchString(name) && (kind != "diagonal" || !strings.HasPrefix(name, "diagonal")):
			return lacking(name)
		case (name == "cages" || name == "regions") && kind != "" && isDigitsAlone(kind):
			return fmt.Errorf("a %s puzzle has no `%s`: correct `kind`, or take them out", kind, name)
		}
	}
	return nil
}

// squareCount is the size of a grid that has no givens, as its other clues show it, or 0.
func (f objectFields) squareCount(kind string) int {
	var regions string
	var rows []any
	var cages []cage
	switch {
	case json.Unmarshal(f.Regions, &regions) == nil:
		return len(regions)
	case strings.EqualFold(kind, "sandwich") && json.Unmarshal(f.Rows, &rows) == nil && len(rows) <= side:
		return len(rows) * len(rows)
	case f.Cages == nil:
		return 0
	}
	_ = json.Unmarshal(f.Cages, &cages) // decode names what is wrong with them
	total, last := 0, 0
	for _, c := range cages {
		total, last = total+c.Sum, slices.Max(append(c.Squares, last))
	}
	for _, small := range []int{4, 6} {
		if last == small*small-1 && total == small*small*(small+1)/2 { // the cages fill a small grid
			return small * small
		}
	}
	return squares
}
