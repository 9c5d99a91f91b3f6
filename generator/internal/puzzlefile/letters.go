package puzzlefile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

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

// isBorder accepts lines such as +---+---+ and .-----.-----. and ├───┼───┤.
func isBorder(text string) bool {
	isStroke := func(r rune) bool { return strings.ContainsRune("-=_–—", r) || isBoxDrawing(r) }
	isOther := func(r rune) bool { return !isStroke(r) && !isSeparator(r) && !strings.ContainsRune("+*.", r) }
	return !strings.ContainsFunc(text, isOther) && strings.ContainsFunc(text, isStroke)
}
