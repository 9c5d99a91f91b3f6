package puzzlefile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	side    = 9
	squares = side * side
	// longWord is more than any hash or name beside a puzzle, so a word of this
	// length is meant to be the puzzle.
	longWord = 65
)

// lineSort is what a line that is not JSON turns out to be.
type lineSort uint8

const (
	blank  lineSort = iota
	border          // drawn between rows
	words           // a heading or a rating
	row
	whole
)

type textLine struct {
	sort    lineSort
	line    int
	squares string
	answer  string // that stands beside a whole grid
	side    int    // of a row's grid
	// sparse is set for a row in which an empty field is an empty square. Its squares have a
	// space for each such field, and may run on into the empty columns beside the grid.
	sparse bool
}

var errRounded = errors.New("a spreadsheet has rounded this puzzle as if it were a number: format its column as text, and enter it again")

// parseText reads a line of squares or words, below the rows of a grid that may be open. It tries
// the readings from the surest to the least sure: a grid in one word, a field for each square,
// groups of one size, and last a small grid, whose few digits could be many other things.
// With an error, the sort says what the line was meant to be.
func parseText(text string, open *block) (textLine, error) {
	if open == nil {
		open = &block{}
	}
	text = dots(text)
	fields := strings.FieldsFunc(text, isSeparator)
	if i := slices.IndexFunc(fields, func(field string) bool { return len(field) >= longWord && !isBorder(field) }); i >= 0 {
		return unbroken(fields[:i], fields[i:])
	}
	if found, ok := delimited(text); ok && (len(fields) > 0 || open.sparse) {
		return found, nil
	}
	if found, rest, ok := grouped(fields); ok {
		if other := strings.Join(rest, ""); countSquares(other) >= longWord && !isFull(other) {
			return textLine{sort: whole}, errSecondPuzzle
		} else if len(other) == squares && allSquares(other) {
			found.answer = other
		}
		return found, nil
	}
	if found, ok := small(fields, open); ok {
		return found, nil
	}
	switch {
	case isBorder(text):
		return textLine{sort: border}, nil
	case len(fields) == 0:
		return textLine{sort: blank}, nil
	case rounded.MatchString(text):
		return textLine{sort: whole}, errRounded
	case isCandidateRow(fields):
		return textLine{sort: row, side: side}, errCandidates
	case isWords(fields) && !mostlySquares(fields, open):
		return textLine{sort: words}, nil
	}
	return miscounted(strings.Join(fields, ""))
}

// unbroken reads a sudoku that is one word, perhaps between a name and a rating or an answer.
// If the puzzle before it is spaced out, the word is its answer.
func unbroken(before, fields []string) (textLine, error) {
	word := withoutAnswer(fields[0])
	if len(word) != squares || !allSquares(word) {
		return miscounted(word)
	}
	grids := []string{word}
	if answer := fields[0][len(word):]; answer != "" {
		grids = append(grids, answer)
	}
	if countSquares(strings.Join(before, "")) >= longWord {
		spaced, _, ok := grouped(before)
		if ok && spaced.sort == whole {
			grids = []string{spaced.squares, word}
		} else if isFull(word) {
			return miscounted(strings.Join(before, ""))
		}
	}
	for _, field := range fields[1:] {
		if len(field) >= longWord && allSquares(field) {
			grids = append(grids, field)
		}
	}
	rec, err := oneOfGrids(grids)
	return textLine{sort: whole, squares: rec.givens, answer: rec.solution}, err
}

// withoutAnswer halves a row or a grid that has its answer straight after it.
func withoutAnswer(text string) string {
	half := len(text) / 2
	if (half == side || half == squares) && len(text) == 2*half && (fills(text[half:], text[:half]) || half == side && text[half:] == text[:half]) {
		return text[:half]
	}
	return text
}

// small reads a 4×4 or 6×6 sudoku as one word, perhaps between a name and its answer, or a row of one.
func small(fields []string, open *block) (textLine, bool) {
	if i := slices.IndexFunc(fields, isSmallGrid); i >= 0 {
		others := slices.Concat(fields[:i], slices.DeleteFunc(slices.Clone(fields[i+1:]), func(f string) bool { return fills(f, fields[i]) }))
		return textLine{sort: whole, squares: fields[i]}, countSquares(strings.Join(others, "")) < side
	}
	text := strings.Join(fields, "")
	width := len(text)
	isRow := (width == 4 || width == 6) && fitsSide(text, width) && (open.side == width || open.side == 0 && !rating.MatchString(text))
	return textLine{sort: row, side: width, squares: text}, isRow
}

var (
	rating  = regexp.MustCompile(`^\d\d?\.\d\d?$`)
	rounded = regexp.MustCompile(`\d[.,]?\d*[eE]\+[5-8]\d\b`)
)

// grouped reads a row or a whole grid whose squares come in groups of one size.
// Insisting on one size keeps a rating from making up for missing squares.
func grouped(fields []string) (found textLine, rest []string, ok bool) {
	n := 0
	for n < len(fields) && len(fields[n]) == len(fields[0]) && allSquares(fields[n]) {
		n++
	}
	if n == 0 || squares%len(fields[0]) != 0 {
		return textLine{}, nil, false
	}
	if length := (n - 1) * len(fields[0]); (length == side || length == squares) && rating.MatchString(fields[n-1]) {
		n--
	}
	text, rest := withoutAnswer(strings.Join(fields[:n], "")), fields[n:]
	if len(text) == squares {
		return textLine{sort: whole, squares: text}, rest, true
	}
	isNote := len(rest) == 0 || len(rest) == 1 && rating.MatchString(rest[0]) || isWords(rest)
	return textLine{sort: row, side: side, squares: text}, rest, len(text) == side && isNote
}

// isWords tells a heading or a rating from squares with a slip among them.
func isWords(fields []string) bool {
	if len(fields) == 1 && rating.MatchString(fields[0]) {
		return true
	}
	var first rune
	var letters, digits int
	varied := false // one letter over and over is someone's mark for an empty square
	for _, r := range strings.Join(fields, "") {
		switch {
		case isSquare(r):
			digits++
		case unicode.IsLetter(r):
			letters++
			if first == 0 {
				first = r
			}
			varied = varied || r != first
		}
	}
	return varied && (digits < side-2 || digits <= 3*letters)
}

func isOneSquare(field string) bool { return len(field) == 1 && allSquares(field) }

// mostlySquares recognises a row of a table with a word, such as NaN, in one field.
func mostlySquares(fields []string, open *block) bool {
	n := 0
	for _, field := range fields {
		if isOneSquare(field) {
			n++
		}
	}
	return len(fields) == side && n >= side-2 || open.sparse && n >= 2
}

// miscounted explains why text is neither a row nor a grid.
func miscounted(text string) (textLine, error) {
	length := utf8.RuneCountInString(text)
	meant := textLine{sort: whole}
	if length < 2*side {
		meant.sort, meant.side = row, side
	}
	if i := strings.IndexFunc(text, func(r rune) bool { return !isSquare(r) }); i >= 0 {
		stray, _ := utf8.DecodeRuneInString(text[i:])
		if stray == utf8.RuneError {
			return meant, errors.New("this line is not UTF-8 text: save the file as plain text, with the encoding UTF-8")
		}
		return meant, fmt.Errorf("%q is not a square: write a digit from 1 to 9, or . or 0 for an empty square", stray)
	}
	if length == side || length == squares {
		return meant, errors.New("the squares on this line are unevenly spaced, so one may be missing: space them alike, or not at all")
	}
	if length >= longWord && length < squares && text[0] != '0' && strings.Contains(text, "0") && !strings.Contains(text, ".") {
		return meant, fmt.Errorf("this line has %d squares, not 81: a spreadsheet may have dropped its leading zeros, "+
			"so format the column as text and enter it again, or write . for an empty square", length)
	}
	return meant, fmt.Errorf("this line has %d squares: a sudoku needs 81 on one line, or 9 on each of nine lines", length)
}
