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
	squares string
	sparse  bool // a row in which an empty field is an empty square
}

func trim(text string) string {
	// Tabs stay, since they may part the empty fields of a row.
	return strings.TrimFunc(text, func(r rune) bool { return r != '\t' && isSpace(r) })
}

// isSpace includes the invisible marks that come of joining files and copying from pages.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\x1a' }

// isComment includes the fences that come with a puzzle copied from Markdown.
func isComment(text string) bool {
	text = strings.TrimLeft(text, "\t \"")
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "```")
}

// squareLetters has a 1 for each letter that is a square. Counting with a table is
// several times as quick as testing, since dots and digits fall unpredictably.
var squareLetters = [256]uint8{'.': 1, '0': 1, '1': 1, '2': 1, '3': 1, '4': 1, '5': 1, '6': 1, '7': 1, '8': 1, '9': 1}

func isSquare(r rune) bool { return r < utf8.RuneSelf && squareLetters[r] == 1 }

func allSquares(text string) bool {
	n := 0
	for i := range len(text) {
		n += int(squareLetters[text[i]])
	}
	return n == len(text)
}

func isBoxDrawing(r rune) bool { return '\u2500' <= r && r <= '\u257f' }

func isSeparator(r rune) bool {
	return !isSquare(r) && (isSpace(r) || isBoxDrawing(r) || strings.ContainsRune(`,;:|¦!/"'“”‘’[]()`, r))
}

// dots undoes what word processors and typesetters make of full stops.
func dots(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "…", "..."), "·", ".")
}

// parseText reads a line that is not JSON. Within a sparse grid, a line of nothing
// but separators is an empty row. With an error, the sort says what the line was meant to be.
func parseText(text string, inSparseGrid bool) (textLine, error) {
	text, _, _ = strings.Cut(dots(text), "#")
	fields := strings.FieldsFunc(text, isSeparator)
	if i := slices.IndexFunc(fields, func(field string) bool { return len(field) >= longWord && !isBorder(field) }); i >= 0 {
		return unbroken(fields[i], fields[i+1:])
	}
	if found, ok := delimited(text); ok && (len(fields) > 0 || inSparseGrid) {
		return found, nil
	}
	if found, ok := grouped(fields); ok {
		return found, nil
	}
	switch {
	case isBorder(text):
		return textLine{sort: border}, nil
	case len(fields) == 0:
		return textLine{sort: blank}, nil
	case rounded.MatchString(text):
		return textLine{sort: whole}, errors.New("a spreadsheet has rounded this puzzle as if it were a number: format its column as text, and enter it again")
	case isWords(fields) && !mostlySquares(fields):
		return textLine{sort: words}, nil
	}
	return miscounted(strings.Join(fields, ""))
}

// unbroken reads a sudoku that is one word, perhaps between a name and a rating or an answer.
func unbroken(word string, rest []string) (textLine, error) {
	if len(word) != squares || !allSquares(word) {
		return miscounted(word)
	}
	for _, field := range rest {
		if len(field) >= longWord && allSquares(field) && strings.ContainsAny(field, ".0") {
			return textLine{sort: whole}, errors.New("this line has a second puzzle: give each its own line, with the puzzle before its answer")
		}
	}
	return textLine{sort: whole, squares: word}, nil
}

// delimited reads a row or a whole grid with a field for each square, some of them empty.
func delimited(text string) (textLine, bool) {
	for _, delimiter := range []string{",", ";", "\t", "|"} {
		if delimiter == "|" {
			text = strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(text)
			text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
		}
		if n := strings.Count(text, delimiter) + 1; n != side && n != squares {
			continue
		}
		if found, ok := fieldSquares(strings.Split(text, delimiter)); ok {
			return found, true
		}
	}
	return textLine{}, false
}

func fieldSquares(fields []string) (textLine, bool) {
	var found textLine
	for _, field := range fields {
		field = strings.TrimFunc(field, isSeparator)
		if field == "" {
			field, found.sparse = ".", true
		}
		if len(field) != 1 || !allSquares(field) {
			return found, false
		}
		found.squares += field
	}
	found.sort = sortOf(len(fields))
	return found, true
}

func sortOf(length int) lineSort {
	if length == side {
		return row
	}
	return whole
}

var (
	rating  = regexp.MustCompile(`^\d\d?\.\d\d?$`)
	rounded = regexp.MustCompile(`\d[.,]?\d*[eE]\+[5-8]\d\b`)
)

// grouped reads a row or a whole grid whose squares come in groups of one size.
// Insisting on one size keeps a rating from making up for missing squares.
func grouped(fields []string) (textLine, bool) {
	n := 0
	for n < len(fields) && len(fields[n]) == len(fields[0]) && allSquares(fields[n]) {
		n++
	}
	if n == 0 || squares%len(fields[0]) != 0 {
		return textLine{}, false
	}
	if length := (n - 1) * len(fields[0]); (length == side || length == squares) && rating.MatchString(fields[n-1]) {
		n--
	}
	text, rest := strings.Join(fields[:n], ""), fields[n:]
	isNote := len(rest) == 0 || len(rest) == 1 && rating.MatchString(rest[0]) || isWords(rest)
	if len(text) == squares || len(text) == side && isNote {
		return textLine{sort: sortOf(len(text)), squares: text}, true
	}
	return textLine{}, false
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

// mostlySquares recognises a row of a table with a word, such as NaN, in one field.
func mostlySquares(fields []string) bool {
	n := 0
	for _, field := range fields {
		if len(field) == 1 && allSquares(field) {
			n++
		}
	}
	return len(fields) == side && n >= side-2
}

// miscounted explains why text is neither a row nor a grid.
func miscounted(text string) (textLine, error) {
	length := utf8.RuneCountInString(text)
	meant := textLine{sort: whole}
	if length < 2*side {
		meant.sort = row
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
	return meant, fmt.Errorf("this line has %d squares: a sudoku needs 81 on one line, or 9 on each of nine lines", length)
}
