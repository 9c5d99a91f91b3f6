package puzzlefile

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fleetpress/generator/internal/kinds"
)

// table is what a header says of the rows of a CSV file.
type table struct {
	delimiter rune
	columns   []string // "title", "author", "note", or "" for any other
	kindAt    int      // the place of a column called kind, or -1
}

var creditColumns = map[string]string{"title": "title", "name": "title", "author": "author", "note": "note", "notes": "note"}

// newCSV takes rows of any length, and the bare quotes of a title that was typed by hand.
func newCSV(text io.Reader, delimiter rune) *csv.Reader {
	rows := csv.NewReader(text)
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
	return rows
}

func cellsOf(line string, delimiter rune) []string {
	cells, _ := newCSV(strings.NewReader(line), delimiter).Read() // an empty line has none
	return cells
}

func columnsOf(header []string) []string {
	names := make([]string, len(header))
	columns := make([]string, len(header))
	for i, cell := range header {
		names[i] = strings.ToLower(strings.TrimFunc(cell, isSpace))
		columns[i] = creditColumns[names[i]]
	}
	if name := slices.Index(names, "name"); name >= 0 && slices.Contains(names, "title") {
		columns[name] = ""
	}
	return columns
}

func newTable(delimiter rune, header []string) *table {
	isKind := func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), "kind") }
	return &table{delimiter, columnsOf(header), slices.IndexFunc(header, isKind)}
}

// kindOf returns the kind that a row names, if it is one of ours.
func (t *table) kindOf(cells []string) string {
	if t.kindAt >= 0 && t.kindAt < len(cells) {
		if kind, err := kinds.Find(strings.TrimSpace(cells[t.kindAt])); err == nil {
			return kind.Name
		}
	}
	return ""
}

func namesCredits(columns []string) bool { return len(columns) > 1 && strings.Join(columns, "") != "" }

// headerOf returns the table that a line of words heads, or nil. A header names a column of
// credits, or tops the file and has as many cells as the puzzle's row beneath it.
func (r *reader) headerOf(line string) *table {
	for _, delimiter := range ",;\t|" {
		header := cellsOf(line, delimiter)
		columns := columnsOf(header)
		if len(columns) < 2 {
			continue
		}
		next := r.lines.peekRow()
		if below, err := parseText(next, nil); err == nil && (below.sort == row || below.sort == border) {
			return nil // the words head a grid
		}
		fitsRow := !r.begun && holdsPuzzle(next) && !isJSON(next) && len(cellsOf(next, delimiter)) == len(columns)
		if namesCredits(columns) || fitsRow {
			return newTable(delimiter, header)
		}
	}
	return nil
}

// readTable reads the rest of the file as CSV.
func (r *reader) readTable(t *table) {
	r.closeBlock()
	r.endHeading()
	header, text := r.lines.number, &rowReader{lines: r.lines}
	for rows := newCSV(text, t.delimiter); !r.stopped; text.size = 0 {
		next := r.lines.number + 1
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			r.giveUp(next, err)
			return
		}
		line, _ := rows.FieldPos(0)
		r.readRow(t, header+line, cells)
	}
}

var errOpenQuote = errors.New(`a quote in this row is not closed where its cell ends: close it, and write a quote inside a quoted cell as ""`)

func (r *reader) readRow(t *table, line int, cells []string) {
	credits, others := t.sort(cells)
	rec := record{line: line, credits: credits}
	if slices.ContainsFunc(cells, t.swallowsRow) {
		r.deliver(rec, errOpenQuote)
		return
	}
	puzzles := puzzleCells(others)
	fits := len(cells) <= len(t.columns) || strings.Join(cells[len(t.columns):], "") == ""
	if len(puzzles) == 0 {
		puzzles, fits = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isPuzzleCell(cell) }), false
	}
	if len(puzzles) == 0 {
		r.readOtherRow(t, rec, cells, others)
		return
	}
	if !fits {
		rec.credits = Credits{}
	}
	if !fits && len(cells) > len(puzzles) {
		r.remark(line, "this row does not fit the header's columns, so its title, author and note are not published: put quotes round a cell that holds %q", t.delimiter)
	}
	rec, err := parseCells(puzzles, rec)
	if kind := t.kindOf(cells); kind != "" && err == nil && rec.kind == "" {
		rec.kind, rec.object = kind, withClues(kind, map[string]any{"givens": rec.givens}).object
	}
	r.deliver(rec, err)
}

// readOtherRow takes a row that has no whole puzzle in one cell.
func (r *reader) readOtherRow(t *table, rec record, cells, others []string) {
	spread, isSpread := delimited(strings.Join(others, ","))
	switch {
	case strings.TrimFunc(strings.Join(cells, ""), isSpace) == "":
	case isSpread && spread.sort == whole: // a column for each square
		rec.givens = spread.squares
		r.deliver(rec, nil)
	case namesCredits(columnsOf(cells)): // the header of a second file, joined to the first
		*t = *newTable(t.delimiter, cells)
	case slices.ContainsFunc(others, failedFormula.MatchString):
		r.deliver(rec, errors.New("this row has a spreadsheet's error in the place of its puzzle: mend the cell, and save the file again"))
	case isComment(cells[0]) && len(cells) < len(t.columns):
	default:
		r.deliver(rec, cmp.Or(whyNoPuzzle(others), fmt.Errorf("this row, %.40q, holds no puzzle: fill in its squares, or take it out", strings.Join(cells, string(t.delimiter)))))
	}
}

// swallowsRow reports whether an open quote has drawn a row's puzzle into a cell.
func (t *table) swallowsRow(cell string) bool {
	for line := range strings.Lines(cell) {
		if parts := strings.Split(strings.TrimSpace(line), string(t.delimiter)); strings.Contains(cell, "\n") && len(parts) > 1 && len(puzzleCells(parts)) > 0 {
			return true
		}
	}
	return false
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
