package puzzlefile

import (
	"errors"
	"slices"
	"strings"
)

// block gathers a sudoku that is written in rows.
type block struct {
	side int
	rows []textLine
	// lastGap is how many rows came before the last blank line or heading in the block.
	lastGap int
	sparse  bool // whether its rows leave empty squares blank, as a spreadsheet does
	// faults is what has been reported of its rows.
	faults []error
}

// addRow takes the next row. Blank lines may part bands as well as grids, so nine
// rows with a gap among them are trusted only when no tenth follows at once. If one
// does, the rows before the gap were a grid cut short.
func (r *reader) addRow(found textLine, fault error) {
	b := &r.block
	if fault == nil && found.side != b.side {
		r.closeBlock()
	}
	if len(b.rows) > 0 && len(b.rows) == b.side {
		rest := block{side: b.side, rows: slices.Clone(b.rows[b.lastGap:]), sparse: b.sparse, faults: b.faults}
		b.rows = b.rows[:b.lastGap]
		r.closeBlock()
		*b = rest
	}
	if len(b.rows) == 0 {
		b.side = found.side
	}
	r.excuseHeading(true)
	b.rows, b.sparse = append(b.rows, found), b.sparse || found.sparse
	if fault != nil {
		if !errors.Is(fault, errCandidates) || !slices.Contains(b.faults, errCandidates) {
			r.reportText(found.line, "%v", fault)
		}
		b.faults = append(b.faults, fault)
	}
	if len(b.rows) == b.side && b.lastGap == 0 {
		r.closeBlock()
	}
}

// gap notes a line that has no squares.
func (r *reader) gap() {
	if r.block.lastGap = len(r.block.rows); r.block.lastGap == r.block.side {
		r.closeBlock()
	}
}

func (r *reader) closeBlock() {
	if len(r.block.rows) == 0 {
		return
	}
	b := r.block
	r.block = block{}
	rec := record{line: b.rows[0].line, credits: r.sdk.takeCredits()}
	switch {
	case slices.ContainsFunc(b.rows, func(row textLine) bool { return row.squares == "" }): // reported already
	case len(b.rows) == b.side:
		var err error
		if rec.givens, err = b.givens(); err != nil {
			r.reportText(rec.line, "%v", err)
		} else if !r.passesOverAnswer(&rec) {
			r.emit(&rec)
		}
	case b.sparse:
		r.reportText(rec.line, "the grid that starts here has %d of its 9 rows: if its first row is empty, put a 0 in it", len(b.rows))
	case b.side == side:
		r.reportText(rec.line, "the grid that starts here has %d of its 9 rows: add what is missing, or remove a row too many above", len(b.rows))
	case len(b.rows) == 1:
		_, err := miscounted(b.rows[0].squares)
		r.reportText(rec.line, "%v", err)
	default:
		r.reportText(rec.line, "the grid that starts here has %d rows of %d squares: a %[2]d×%[2]d sudoku needs %[2]d rows, and a 9×9 one nine rows of 9", len(b.rows), b.side)
	}
}

// givens joins the rows. A spreadsheet may save empty columns beside a grid, but then in every
// row alike: one row with a separator too many would shift its digits.
func (b *block) givens() (string, error) {
	width, left, right := 0, squares, 0 // of the rows with empty fields, and the columns that they fill
	for _, row := range b.rows {
		if !row.sparse {
			continue
		}
		if width != 0 && width != len(row.squares) {
			return "", errors.New("the rows of the grid that starts here differ in their number of fields: give each nine")
		}
		width = len(row.squares)
		if filled := strings.TrimLeft(row.squares, " "); filled != "" {
			left, right = min(left, width-len(filled)), max(right, len(strings.TrimRight(row.squares, " ")))
		}
	}
	switch {
	case width <= side || left == 0 && right <= side:
		left = 0
	case right == width && right-left <= side:
		left = width - side
	case right-left != side:
		return "", errors.New("the grid that starts here does not fill just nine columns: remove the others, or put a 0 in its first and its last")
	}
	var givens strings.Builder
	for _, row := range b.rows {
		if row.sparse {
			row.squares = strings.ReplaceAll(row.squares[left:left+side], " ", ".")
		}
		givens.WriteString(row.squares)
	}
	return givens.String(), nil
}
