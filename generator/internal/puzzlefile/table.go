package puzzlefile

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// maxCellLines is the most lines that a row of a table may run over.
const maxCellLines = 100

// table is what a header says of the rows of a CSV file.
type table struct {
	delimiter rune
	columns   []string // "title", "author", "note", or "" for any other
}

var creditColumns = map[string]string{"title": "title", "name": "title", "author": "author", "note": "note", "notes": "note"}

func splitCells(text string, delimiter rune, lazyQuotes bool) ([]string, error) {
	cells := csv.NewReader(strings.NewReader(text))
	cells.Comma, cells.LazyQuotes, cells.TrimLeadingSpace = delimiter, lazyQuotes, delimiter != '\t'
	return cells.Read()
}

// parseHeader returns nil unless a line names a column of credits.
func parseHeader(text string) *table {
	for _, delimiter := range ",;\t|" {
		cells, _ := splitCells(text, delimiter, true)
		t := &table{delimiter: delimiter, columns: make([]string, len(cells))}
		for i, cell := range cells {
			cells[i] = strings.ToLower(strings.TrimFunc(cell, isSpace))
			t.columns[i] = creditColumns[cells[i]]
		}
		if name := slices.Index(cells, "name"); name >= 0 && slices.Contains(cells, "title") {
			t.columns[name] = ""
		}
		if len(cells) > 1 && strings.Join(t.columns, "") != "" {
			return t
		}
	}
	return nil
}

// numberSign starts a name such as #1, where # and a word would start a comment.
var numberSign = regexp.MustCompile(`^("#|#\d{1,8}\b)`)

// readTableRow takes a line under a header, unless it is a comment or a row of a grid.
func (r *reader) readTableRow(text string) bool {
	if r.table == nil || !strings.ContainsRune(text, r.table.delimiter) || strings.HasPrefix(text, "{") ||
		isComment(text) && (r.table.columns[0] == "" || !numberSign.MatchString(text)) {
		return false
	}
	if header := parseHeader(text); header != nil && !holdsPuzzle(text) {
		r.table = header
		return true
	}
	rec := record{line: r.lines.number}
	cells := r.gatherCells(text)
	credits, others := r.table.sort(cells)
	puzzles := slices.DeleteFunc(slices.Clone(others), func(cell string) bool { return !holdsPuzzle(cell) })
	if len(puzzles) == 0 {
		puzzles = slices.DeleteFunc(slices.Clone(others), func(cell string) bool { return !isSmallGrid(cell) })
	}
	shifted := len(cells) > len(r.table.columns) && strings.Join(cells[len(r.table.columns):], "") != ""
	if len(puzzles) == 0 && slices.ContainsFunc(cells, holdsPuzzle) {
		puzzles, shifted = slices.DeleteFunc(cells, func(cell string) bool { return !holdsPuzzle(cell) }), true
	}
	if len(puzzles) == 0 {
		return r.readOtherRow(text, strings.Join(others, string(r.table.delimiter)), record{line: rec.line, credits: credits})
	}
	if rec.credits = credits; shifted {
		rec.credits = Credits{}
		r.remark(rec.line, "this row does not fit the header's columns, so its title, author and note are not published: put quotes round a cell that holds %q", r.table.delimiter)
	}
	r.readText(strings.Join(puzzles, " , "), rec)
	return true
}

// readOtherRow takes a row that has no whole puzzle in one cell.
func (r *reader) readOtherRow(text, uncredited string, rec record) bool {
	if asText, err := parseText(text, &r.block); asText.sort != whole && asText.sort != words && err == nil || isComment(text) {
		return false
	}
	switch found, err := parseText(uncredited, nil); {
	case findLinks(uncredited) != nil:
		_, err = parseLink(findLinks(uncredited)[0])
		r.deliver(rec, err)
	case found.sort == whole || err != nil && len(r.block.rows) == 0:
		r.deliver(record{line: rec.line, credits: rec.credits, givens: found.squares}, err)
	case r.lines.number > rec.line:
		r.deliver(rec, errors.New("this row holds no puzzle: fill in its squares, or take it out"))
	default:
		return false
	}
	return true
}

// gatherCells follows a quoted cell over several lines. A quote that is never closed must
// not swallow the puzzles below, so then the line is taken alone.
func (r *reader) gatherCells(text string) []string {
	var more []string
	for all := text; len(more) < maxCellLines; {
		cells, err := splitCells(all, r.table.delimiter, false)
		if err == nil && !slices.ContainsFunc(cells, swallowsRow) {
			return cells
		}
		if !errors.Is(err, csv.ErrQuote) || strings.Count(all, `"`)%2 == 0 || len(all) > maxLine/16 {
			break
		}
		next, ok := r.lines.next()
		if !ok {
			break
		}
		more, all = append(more, next), all+"\n"+next
	}
	r.lines.unread(more...)
	cells, _ := splitCells(text, r.table.delimiter, true)
	return cells
}

func swallowsRow(cell string) bool {
	return strings.Contains(cell, "\n") && slices.ContainsFunc(strings.Split(cell, "\n"), holdsPuzzle)
}

// sort parts a row's credits from its other cells.
func (t *table) sort(cells []string) (credits Credits, others []string) {
	fields := map[string]*string{"title": &credits.Title, "author": &credits.Author, "note": &credits.Note}
	for i, cell := range cells {
		if i < len(t.columns) && t.columns[i] != "" {
			*fields[t.columns[i]] = cell
		} else {
			others = append(others, strings.TrimFunc(cell, isSpace))
		}
	}
	return credits, others
}

// holdsPuzzle reports whether text has a puzzle's link, or about as many squares as a sudoku.
func holdsPuzzle(text string) bool {
	for _, link := range findLinks(text) {
		if _, err := parseLink(link); !isEmptyLink(err) {
			return true
		}
	}
	return countSquares(dots(text)) >= longWord
}
