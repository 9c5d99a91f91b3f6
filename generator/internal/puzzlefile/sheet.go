package puzzlefile

import (
	"cmp"
	"strings"
)

// delimited reads a row or a whole grid with a field for each square, some of them empty.
func delimited(text string) (textLine, bool) {
	const widestSheet = 3 * side
	for _, delimiter := range []string{",", ";", "\t", "|"} {
		if delimiter == "|" {
			text = strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(text)
			text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
		}
		n := strings.Count(text, delimiter) + 1
		if n != squares && (n < side || n > widestSheet) {
			continue
		}
		found, ok := fieldSquares(strings.Split(text, delimiter))
		switch {
		case ok && n == squares:
			return textLine{sort: whole, squares: strings.ReplaceAll(found, " ", ".")}, true
		case ok && answerBeside(found):
			return textLine{sort: row, side: side, squares: found[:side], sparse: strings.Contains(found[:side], " ")}, true
		case ok && (n == side || countSquares(found) < side):
			return textLine{sort: row, side: side, squares: found, sparse: strings.Contains(found, " ")}, true
		}
	}
	return textLine{}, false
}

// answerBeside reports whether a spreadsheet's row has its answer in nine columns to the right.
func answerBeside(fields string) bool {
	answer := strings.TrimSpace(fields[min(side, len(fields)):])
	return len(answer) == side && !strings.ContainsAny(answer, " .0") && !clash(answer, fields[:side])
}

// fieldSquares has a space for an empty field.
func fieldSquares(fields []string) (found string, ok bool) {
	for _, field := range fields {
		field = strings.TrimFunc(field, isSeparator)
		if len(field) == 3 { // a column with gaps may be saved as decimals
			field = strings.TrimSuffix(field, ".0")
		}
		if len(field) > 1 || !allSquares(field) {
			return "", false
		}
		found += cmp.Or(field, " ")
	}
	return found, true
}
