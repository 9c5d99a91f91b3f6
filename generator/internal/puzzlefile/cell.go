package puzzlefile

import (
	"errors"
	"slices"
	"strings"
)

// holdsPuzzle reports whether text has a puzzle's link, or about as many squares as a sudoku.
func holdsPuzzle(text string) bool {
	for _, link := range findLinks(text) {
		if _, err := parseLink(link); !isEmptyLink(err) {
			return true
		}
	}
	return countSquares(dots(text)) >= longWord
}

func isPuzzleCell(cell string) bool { return holdsPuzzle(cell) || soloID.MatchString(cell) }

// puzzleCells picks out the cells of a row that hold a puzzle or its answer. Sixteen
// digits may be a mere number, so a small grid counts only where there is nothing else.
func puzzleCells(cells []string) []string {
	if found := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isPuzzleCell(cell) }); len(found) > 0 {
		return found
	}
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isSmallGrid(squaresIn(cell)) })
}

// squaresIn drops the spaces, line breaks and borders that a cell may have between its squares.
func squaresIn(cell string) string {
	lines := slices.DeleteFunc(strings.Split(dots(cell), "\n"), isBorder)
	return strings.Join(strings.FieldsFunc(strings.Join(lines, ""), isSeparator), "")
}

func isJSON(text string) bool { return strings.HasPrefix(text, "{") || strings.Contains(text, `":`) }

// parseCells returns the one puzzle that the cells of a row agree on.
func parseCells(cells []string, row record) (record, error) {
	found := make([]record, len(cells))
	for i, cell := range cells {
		var err error
		if found[i], err = parseCell(cell); err != nil {
			return row, err
		}
	}
	return oneOf(found, row)
}

func parseCell(cell string) (record, error) {
	if isJSON(cell) {
		return record{}, errors.New("this is JSON, and a file with a header row is CSV to its end: move it to a file of its own")
	}
	if links := findLinks(cell); links != nil {
		return parseLink(links[0])
	}
	if soloID.MatchString(cell) {
		return parseSolo(cell)
	}
	text := squaresIn(cell)
	if givens := withoutAnswer(text); len(givens) == squares && allSquares(givens) || isSmallGrid(givens) {
		return record{givens: givens, solution: text[len(givens):]}, nil
	}
	_, err := miscounted(text)
	return record{}, err
}

// whyNoPuzzle names what is wrong with the cell that was meant to hold the puzzle, if one seems to have been.
func whyNoPuzzle(cells []string) error {
	const fewest = 12 // more than a date or a rating has
	for _, cell := range cells {
		if rounded.MatchString(cell) {
			return errRounded
		}
		if findLinks(cell) != nil || countSquares(cell) >= fewest && allSquares(squaresIn(cell)) {
			_, err := parseCell(cell)
			return err
		}
	}
	return nil
}
