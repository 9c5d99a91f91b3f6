// Package puzzlefile reads puzzles as people keep them: as text, tables, JSON, links and
// the files of other programs. Each format has a file here, and gives a record.
//
// The reader is forgiving about layout and strict about squares. A line that might
// be a puzzle, or a part of one, is either read or reported.
package puzzlefile

import (
	"io"
	"iter"
	"strings"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// Entry is a puzzle and the line on which it starts.
type Entry struct {
	Line int
	// Puzzle is well formed, and has only its kind and its clues: whatever a file says
	// of an id or a level is left behind, and so is a solution once it has been checked.
	Puzzle  puzzle.Puzzle
	Credits Credits
	Full    bool // whether it is a grid with nothing left to solve
}

// Read yields the puzzles of a file in order, and a *problem.Problem in the place of each
// malformed one. It carries on after a mistake wherever it can, and passes over an answer
// that follows its puzzle. Whatever else it leaves out and might be missed goes to remark.
func Read(file string, r io.Reader, remark func(*problem.Problem)) iter.Seq2[Entry, error] {
	return ReadKind(file, "", r, remark)
}

// ReadKind is Read for the file of a series. The series' kind decides what bare digits
// are, and which form a mistake's message shows.
func ReadKind(file, kind string, r io.Reader, remark func(*problem.Problem)) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		reader := reader{file: file, kind: kind, lines: newLines(r), yield: yield, onRemark: remark}
		for !reader.stopped {
			text, ok := reader.lines.next()
			if !ok {
				reader.finish()
				return
			}
			reader.read(trim(text))
		}
	}
}

// reader is the state of one pass through a file.
type reader struct {
	file     string
	kind     string // of the series, if there is one
	lines    *lines
	yield    func(Entry, error) bool
	onRemark func(*problem.Problem)
	stopped  bool

	begun    bool    // whether a puzzle or a mistake has been met
	previous record  // the last puzzle, until its answer or a mistake has come
	block    block   // the rows of a grid that is being gathered
	words    heading // the first line of words that nothing has excused yet
	sdk      sdk

	// amongHeadings is set after a grid in rows, and after an answer under a heading of its own.
	amongHeadings bool
}

// read hands a line to its format's reader, which may take further lines.
func (r *reader) read(text string) {
	switch {
	case len(text) == squares && allSquares(text) && !r.sdk.inSavedPlay: // the commonest line by far
		r.oneLine(record{line: r.lines.number, givens: text})
	case r.refusesFile(text), r.readSDK(text), r.refusesCounts(text):
	case isComment(text):
		r.readComment(text)
	case isXML(text):
		r.readOpenSudoku(text)
	case r.readJSON(text):
	default:
		r.readText(text, record{line: r.lines.number})
	}
}

// oneLine passes on a puzzle that is not written in rows.
func (r *reader) oneLine(rec record) {
	r.closeBlock()
	if r.passesOverAnswer(&rec) {
		r.excuseHeading(r.words.line > 0)
		return
	}
	r.endHeading()
	r.emit(&rec)
}

// deliver passes on what a format's reader has made of one puzzle.
func (r *reader) deliver(rec record, err error) {
	if err == nil {
		r.oneLine(rec)
		return
	}
	r.closeBlock()
	r.endHeading()
	r.report(rec.line, "%v", err)
}

func (r *reader) passesOverAnswer(rec *record) bool {
	if !rec.isFull() || !r.previous.hasAnswer(rec.givens) {
		return false
	}
	r.previous = record{}
	return true
}

func (r *reader) finish() {
	r.closeBlock()
	if line, err := r.lines.failure(); err != nil {
		r.report(line, "%v", err)
	} else {
		r.reportHeading()
	}
}

func (r *reader) emit(rec *record) {
	p, err := rec.decodeFor(r.kind)
	if err != nil {
		r.report(rec.line, "%v", err)
		return
	}
	entry := Entry{Line: rec.line, Puzzle: p, Full: isFull(rec.givens) && IsFullGrid(&p)}
	if rec.credits != (Credits{}) {
		entry.Credits = r.tidyCredits(rec.line, rec.credits)
	}
	r.previous = *rec
	r.send(entry, nil)
}

func (r *reader) report(line int, format string, args ...any) {
	r.previous = record{}
	r.send(Entry{Line: line}, problem.At(r.file, line, format, args...))
}

func (r *reader) remark(line int, format string, args ...any) {
	r.onRemark(problem.At(r.file, line, format, args...))
}

// giveUp reports a mistake that makes nonsense of all that follows.
func (r *reader) giveUp(line int, err error) {
	r.closeBlock()
	r.report(line, "%v", err)
	r.stopped = true
}

func (r *reader) send(entry Entry, err error) {
	r.begun = true
	r.stopped = r.stopped || !r.yield(entry, err)
}

// isComment includes the fences that come with a puzzle copied from Markdown.
func isComment(text string) bool {
	text = strings.TrimLeft(text, "\t \"")
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "```")
}
