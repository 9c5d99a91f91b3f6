package puzzlefile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// signatures are how the files of other programs begin.
var signatures = map[string]string{
	"PK\x03\x04":       "an Excel, Word or OpenDocument file, or a zip archive",
	"\xd0\xcf\x11\xe0": "an old Excel or Word file",
	"%PDF-":            "a PDF",
	`{\rtf`:            "rich text (RTF)",
	"\x89PNG":          "a PNG picture",
	"\xff\xd8\xff":     "a JPEG picture",
}

// refusesFile gives up on a file that is not plain text.
func (r *reader) refusesFile(text string) bool {
	const mend = "save the puzzles as plain text or CSV, with the encoding UTF-8"
	if r.lines.number == 1 {
		for start, name := range signatures {
			if strings.HasPrefix(text, start) {
				r.giveUp(1, fmt.Errorf("this is not a text file, but %s: %s", name, mend))
				return true
			}
		}
	}
	if strings.IndexByte(text, 0) >= 0 {
		r.giveUp(r.lines.number, errors.New("this is not a text file: "+mend))
	}
	return r.stopped
}

// unreadLines are puzzles on one line, in forms that are not read.
var unreadLines = []struct {
	pattern *regexp.Regexp
	name    string
}{
	{regexp.MustCompile(`^\d+(x\d+|j)[a-z\d]*[:#][\w,]{8,}$`), otherSolo},
	{regexp.MustCompile(`^:\d{4}(-\w+)?:[^:]*:[\d.]*\+`), "a position from a HoDoKu library"},
	{regexp.MustCompile(`^[\d.]{729}$`), "a list of 729 pencil marks (Sukaku)"},
	{regexp.MustCompile(`^[\dA-Pa-p.]{256}$`), "a 16×16 sudoku"},
	{regexp.MustCompile(`^3x3:d?:k:`), "a killer in SumoCue's or JSudoku's form"},
}

const otherSolo = "a game ID from Simon Tatham's Solo, for a variant or a random seed"

func unread(form string) error {
	return fmt.Errorf("this is %s, which fleetpress does not read: write the puzzle as 81 squares or as JSON", form)
}

var soloID = regexp.MustCompile(`^3x3(x?):([1-9a-z_]+)$`)

// readOtherForm takes a line in the form of another program, if only to name it.
func (r *reader) readOtherForm(text string, rec record) bool {
	if len(text) < 16*16 && !strings.ContainsAny(text, ":#") { // none of the forms can match
		return false
	}
	if soloID.MatchString(text) {
		found, err := parseSolo(text)
		found.line = rec.line
		r.deliver(found, err)
		return true
	}
	for _, form := range unreadLines {
		if form.pattern.MatchString(text) {
			r.deliver(rec, unread(form.name))
			return true
		}
	}
	return false
}

// parseSolo reads digits, with a letter for each run of empty squares: a for one, b for two.
func parseSolo(id string) (record, error) {
	match := soloID.FindStringSubmatch(id)
	if match == nil {
		return record{}, unread(otherSolo)
	}
	body, diagonal := match[2], match[1] != ""
	var givens strings.Builder
	for _, letter := range body {
		if letter >= 'a' {
			givens.WriteString(strings.Repeat(".", int(letter-'a')+1))
		} else if letter != '_' {
			givens.WriteRune(letter)
		}
	}
	v := variant{side: side, givens: givens.String()}
	if diagonal {
		v.diagonals = 2
	}
	if len(v.givens) != squares {
		return record{}, damaged("game ID from Solo", "it does not have 81 squares")
	}
	return v.record()
}

var (
	candidates = regexp.MustCompile(`^u?[1-9]{1,9}$`)

	errCandidates = errors.New("this is a grid of pencil marks, as in an .sdx file, which does not tell the givens from a player's digits: " +
		"save the puzzle as .sdk, or as 81 squares")
)

// isCandidateRow reports whether nine fields each list the digits that a square may hold.
func isCandidateRow(fields []string) bool {
	lists := 0
	for _, field := range fields {
		if !candidates.MatchString(field) {
			return false
		}
		if len(field) > 1 {
			lists++
		}
	}
	return len(fields) == side && lists > 1
}
