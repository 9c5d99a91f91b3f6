package puzzlefile

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

var (
	linkPattern = regexp.MustCompile(`(?i)(https?://|\b(www\.|puzz\.link/|pzv\.jp/|sudokupad\.app/|f-puzzles\.com/|sudokuexchange\.com/))[^\s"'<>,;()\[\]|“”]+`)

	puzzLink      = regexp.MustCompile(`/p(?:\.html)?\?(?:type=\w+&)?(\w+/[^&#]*)`)
	fPuzzlesLink  = regexp.MustCompile(`(?:f-puzzles\.com/?\?load=|[/=]fpuz(?:zles)?)(N4.*)`)
	exchangeLink  = regexp.MustCompile(`sudokuexchange\.com/.*[?&]s=([0-9A-Za-x]{14,80})(?:[&#]|$)`)
	shortLink     = regexp.MustCompile(`(sudokupad\.app|crackingthecryptic\.com)/.|f-puzzles\.com/?\?.`)
	otherRuleLink = regexp.MustCompile(`(?i)killer|jigsaw|sandwich|diagonal|sudoku-?x\b|thermo|windoku|hyper|anti-?k`)
	diagonalRule  = regexp.MustCompile(`(?i)diagonal|sudoku-?x`)
	soloLink      = regexp.MustCompile(`/solo\.html#(.+)`)
	mostlyDigits  = regexp.MustCompile(`[\d._-]{40}`)
	// Squares are tried in each spelling by itself, since . and - also join the parts of a link.
	squareRuns = []*regexp.Regexp{regexp.MustCompile(`\d+`), regexp.MustCompile(`[1-9.]+`), regexp.MustCompile(`[1-9_]+`), regexp.MustCompile(`[1-9-]+`)}

	errNoPuzzleInLink = errors.New("this link does not hold a puzzle's squares, and fleetpress fetches nothing: " +
		"write the puzzle itself, or start a note with #")
	errShortLink = errors.New("this is a short SudokuPad or f-puzzles link, which holds no puzzle: " +
		"use the long link that f-puzzles exports, or write the puzzle itself")
)

func isEmptyLink(err error) bool {
	return errors.Is(err, errNoPuzzleInLink) || errors.Is(err, errShortLink)
}

// unreadLinks are the links of puzzle sites in forms that are not read.
var unreadLinks = []struct {
	pattern *regexp.Regexp
	name    string
}{
	{regexp.MustCompile(`(sudokupad\.app|crackingthecryptic\.com)/(sudoku/|\?puzzleid=)?(scl|ctc|scf).{30}`), "a link in SudokuPad's own format"},
	{regexp.MustCompile(`penpa.*[?#&]p=`), "a Penpa+ link"},
	{regexp.MustCompile(`sudokumaker\.app/.*puzzle=`), "a Sudoku Maker link"},
}

// parseLink fetches nothing: a link holds its puzzle, or it has none.
func parseLink(link string) (record, error) {
	if plain, err := url.PathUnescape(link); err == nil {
		link = plain
	}
	if match := puzzLink.FindStringSubmatch(link); match != nil {
		return parsePuzzLink(match[1])
	}
	if match := fPuzzlesLink.FindStringSubmatch(link); match != nil {
		return parseFPuzzlesLink(match[1])
	}
	if match := soloLink.FindStringSubmatch(link); match != nil {
		return parseSolo(match[1])
	}
	if grids := gridsIn(link); len(grids) > 0 {
		rec, err := oneOfGrids(grids)
		for _, rule := range otherRuleLink.FindAllString(link, -1) {
			if rec.unseenRule == "" || diagonalRule.MatchString(rec.unseenRule) {
				rec.unseenRule = rule
			}
		}
		return rec, err
	}
	if match := exchangeLink.FindStringSubmatch(link); match != nil {
		return parseExchange(match[1])
	}
	for _, form := range unreadLinks {
		if form.pattern.MatchString(link) {
			return record{}, fmt.Errorf("this is %s: use the long link that f-puzzles exports, or write the puzzle itself", form.name)
		}
	}
	if shortLink.MatchString(link) {
		return record{}, errShortLink
	}
	if mostlyDigits.MatchString(link) {
		return record{}, errors.New("this link has squares, but not 81 of them: copy all of it again")
	}
	return record{}, errNoPuzzleInLink
}

func gridsIn(link string) (grids []string) {
	for _, pattern := range squareRuns {
		for _, run := range pattern.FindAllString(link, -1) {
			if len(run) == squares && (pattern == squareRuns[0] || !allSquares(run) || !isFull(run)) {
				grids = append(grids, strings.NewReplacer("_", ".", "-", ".").Replace(run))
			}
		}
	}
	return grids
}

// parseExchange reads Sudoku Exchange's short form, in which a letter is a digit and up to five empty squares.
func parseExchange(short string) (rec record, err error) {
	const letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for _, letter := range short {
		n := strings.IndexRune(letters, letter)
		rec.givens += letters[n%10:][:1] + strings.Repeat("0", n/10)
	}
	if len(rec.givens) != squares {
		return rec, errCutLink
	}
	return rec, nil
}

// findLinks spares most lines the pattern, which takes longer than solving them.
func findLinks(text string) []string {
	if !strings.Contains(text, "/") && !strings.Contains(text, "www.") {
		return nil
	}
	return linkPattern.FindAllString(text, -1)
}

// readLinks reads the puzzle of a line's link, if it has one. Otherwise it returns the line
// without its links, which may be mere references, and what to say if it is passed over.
func (r *reader) readLinks(text string, rec record) (rest, doubt string, done bool) {
	links := findLinks(text)
	if links == nil {
		return text, "", false
	}
	rest = linkPattern.ReplaceAllString(text, " link ")
	var found []record
	var fault, empty error
	for _, link := range links {
		switch linked, err := parseLink(link); {
		case err == nil:
			found = append(found, linked)
		case isEmptyLink(err):
			empty = err
		default:
			fault = err
		}
	}
	beside, _ := parseText(rest, nil)
	if beside.sort == whole && beside.squares != "" {
		found, fault = append(found, record{givens: beside.squares, solution: beside.answer}), nil
	}
	isAlone := strings.Trim(text, "\t <>\",;") == links[0]
	switch {
	case len(found) > 0 && fault == nil:
		r.deliver(oneOf(found, rec))
	case beside.sort == row:
		return rest, "", false
	case fault != nil:
		r.deliver(rec, fault)
	case isAlone && (r.begun && !r.amongHeadings || errors.Is(empty, errShortLink)):
		r.deliver(rec, empty)
	default:
		return rest, empty.Error(), false
	}
	return "", "", true
}
