package puzzlefile

import (
	"cmp"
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
	side    int // of a row's grid
	// sparse is set for a row in which an empty field is an empty square. Its squares have a
	// space for each such field, and may run on into the empty columns beside the grid.
	sparse bool
}

var errSecondPuzzle = errors.New("this line has a second puzzle: give each its own line, with the puzzle before its answer")

func trim(text string) string {
	// Tabs stay, since they may part the empty fields of a row.
	return strings.TrimFunc(text, func(r rune) bool { return r != '\t' && isSpace(r) })
}

// isSpace includes the invisible marks that come of joining files and copying from pages.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\x1a' }

// squareLetters has a 1 for each letter that is a square. Counting with a table is
// several times as quick as testing, since dots and digits fall unpredictably.
var squareLetters = [256]uint8{'.': 1, '0': 1, '1': 1, '2': 1, '3': 1, '4': 1, '5': 1, '6': 1, '7': 1, '8': 1, '9': 1}

func isSquare(r rune) bool { return r < utf8.RuneSelf && squareLetters[r] == 1 }

func countSquares(text string) (n int) {
	for i := range len(text) {
		n += int(squareLetters[text[i]])
	}
	return n
}

func allSquares(text string) bool { return countSquares(text) == len(text) }

// fitsSide reports whether text is squares with no digit above a small grid's side.
func fitsSide(text string, side int) bool {
	return allSquares(text) && !strings.ContainsFunc(text, func(r rune) bool { return r > '0'+rune(side) })
}

// isSmallGrid reports whether a word is a whole 4×4 or 6×6 sudoku.
func isSmallGrid(word string) bool {
	return len(word) == 4*4 && fitsSide(word, 4) || len(word) == 6*6 && fitsSide(word, 6)
}

func isBoxDrawing(r rune) bool { return '\u2500' <= r && r <= '\u257f' }

func isSeparator(r rune) bool {
	return !isSquare(r) && (isSpace(r) || isBoxDrawing(r) || strings.ContainsRune(`,;:|¦!/"'“”‘’[]()`, r))
}

// dots undoes what word processors and typesetters make of full stops.
func dots(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "…", "..."), "·", ".")
}

// parseText reads a line of squares or words, below the rows of a grid that may be open.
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
		return textLine{sort: whole}, errors.New("a spreadsheet has rounded this puzzle as if it were a number: format its column as text, and enter it again")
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
	givens, err := choosePuzzle(grids)
	return textLine{sort: whole, squares: givens}, err
}

// choosePuzzle picks the one puzzle among the grids of a line. The others must be answers.
func choosePuzzle(grids []string) (string, error) {
	puzzles := slices.DeleteFunc(slices.Clone(grids), isFull)
	switch {
	case len(puzzles) == 0:
		return grids[0], nil
	case len(puzzles) > 1 || isFull(grids[0]) && !fills(grids[0], puzzles[0]):
		return "", errSecondPuzzle
	}
	return puzzles[0], nil
}

// withoutAnswer halves a row or a grid that has its answer straight after it.
func withoutAnswer(text string) string {
	half := len(text) / 2
	if (half == side || half == squares) && len(text) == 2*half && (fills(text[half:], text[:half]) || half == side && text[half:] == text[:half]) {
		return text[:half]
	}
	return text
}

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

// isBorder accepts lines such as +---+---+ and .-----.-----. and ├───┼───┤.
func isBorder(text string) bool {
	isStroke := func(r rune) bool { return strings.ContainsRune("-=_–—", r) || isBoxDrawing(r) }
	isOther := func(r rune) bool { return !isStroke(r) && !isSeparator(r) && !strings.ContainsRune("+*.", r) }
	return !strings.ContainsFunc(text, isOther) && strings.ContainsFunc(text, isStroke)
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
