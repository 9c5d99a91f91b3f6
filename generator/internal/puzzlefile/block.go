package puzzlefile

import (
	"slices"
	"strings"
)

// block gathers a sudoku that is written in nine rows.
type block struct {
	rows  []string
	lines []int
	// lastGap is how many rows came before the last blank line or heading in the block.
	lastGap int
	sparse  bool // whether its rows leave empty squares blank, as a spreadsheet does
	spoilt  bool // whether one of its rows has been reported
}

// addRow takes the next row. Blank lines may part bands as well as grids, so nine
// rows with a gap among them are trusted only when no tenth follows at once. If one
// does, the rows before the gap were a grid cut short.
func (r *reader) addRow(found textLine) {
	b := &r.block
	if len(b.rows) == side {
		rest := block{rows: slices.Clone(b.rows[b.lastGap:]), lines: slices.Clone(b.lines[b.lastGap:]), sparse: b.sparse}
		b.rows = b.rows[:b.lastGap]
		r.closeBlock()
		*b = rest
	}
	r.words, r.tall = heading{}, true
	b.rows, b.lines = append(b.rows, found.squares), append(b.lines, r.line)
	b.sparse = b.sparse || found.sparse
	b.spoilt = b.spoilt || found.squares == ""
	if len(b.rows) == side && b.lastGap == 0 {
		r.closeBlock()
	}
}

// gap notes a line that has no squares.
func (r *reader) gap() {
	if r.block.lastGap = len(r.block.rows); r.block.lastGap == side {
		r.closeBlock()
	}
}

func (r *reader) closeBlock() {
	if len(r.block.rows) == 0 {
		return
	}
	b := r.block
	r.block = block{}
	switch {
	case b.spoilt:
	case len(b.rows) == side:
		r.emit(b.lines[0], strings.Join(b.rows, ""))
	case b.sparse:
		r.report(b.lines[0], "the grid that starts here has %d of its 9 rows: if its first row is empty, put a 0 in it", len(b.rows))
	default:
		r.report(b.lines[0], "the grid that starts here has %d of its 9 rows: add what is missing, or remove a row too many above", len(b.rows))
	}
}
