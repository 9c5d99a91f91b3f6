// Package puzzlefile reads puzzles as people keep them: JSON lines, and sudokus
// on one line or in nine rows, among comments, headings and ratings.
//
// The reader is forgiving about layout and strict about squares. A line that might
// be a puzzle, or a part of one, is either read or reported.
package puzzlefile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"iter"
	"strings"

	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/textfile"
)

// maxLine is the longest line, in bytes. The largest puzzle takes under a thousand.
const maxLine = 1 << 20

// Entry is a puzzle and the line on which it starts.
type Entry struct {
	Line int
	// Puzzle is well formed, and has only its kind and its clues: whatever a
	// file says of an id, a level or a solution is left behind.
	Puzzle puzzle.Puzzle
}

// Read yields the puzzles of a file in order, and a *problem.Problem in the place
// of each malformed one. It carries on after a mistake wherever it can.
func Read(file string, r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		reader := reader{file: file, yield: yield}
		lines := bufio.NewScanner(textfile.NewReader(r))
		lines.Buffer(make([]byte, maxLine/4), maxLine)
		lines.Split(splitLines)
		for !reader.stopped && lines.Scan() {
			reader.line++
			reader.read(lines.Text())
		}
		reader.finish(lines.Err())
	}
}

// splitLines ends a line at LF, CRLF or a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	line, _, ended := bytes.Cut(data, []byte("\n"))
	end := bytes.IndexByte(line, '\r')
	switch {
	case end >= 0 && end < len(line)-1: // a last CR may yet be followed by LF
		return end + 1, line[:end], nil
	case ended:
		return len(line) + 1, line, nil
	case atEOF && len(data) > 0:
		return len(data), data, nil
	}
	return 0, nil, nil
}

// reader is the state of one pass through a file.
type reader struct {
	file    string
	line    int
	yield   func(Entry, error) bool
	stopped bool

	begun bool    // whether a puzzle or a mistake has been met
	block block   // the rows of a grid that is being gathered
	tall  bool    // whether the last puzzle came in nine rows
	words heading // the first line of words that nothing has excused yet
}

// heading is a line of words. It is in its place at the top of a file, and beside
// a grid of nine rows; among one-line puzzles it may be a puzzle gone wrong.
type heading struct {
	line int
	text string
}

func (r *reader) read(text string) {
	text = trim(text)
	// The commonest line by far is tried first, and needs no more than Check's own look.
	if len(text) == squares {
		if p, err := sudoku.New(text); err == nil {
			r.beforeOneLine()
			r.send(Entry{Line: r.line, Puzzle: p}, nil)
			return
		}
	}
	switch {
	case strings.IndexByte(text, 0) >= 0:
		r.giveUp(r.line, "this is not a text file: save the puzzles as plain text or CSV, with the encoding UTF-8")
	case text == "{":
		r.giveUp(r.line, "this JSON is spread over several lines: put each puzzle on one line, as `jq -c` does")
	case isComment(text):
		r.gap()
	case isJSON(text):
		r.readJSON(text)
	default:
		r.readText(text)
	}
}

func (r *reader) readJSON(text string) {
	p, err := parseJSON(text)
	switch {
	case err != nil:
		r.malformed(err)
	case p != nil:
		r.beforeOneLine()
		r.send(Entry{Line: r.line, Puzzle: *p}, nil)
	}
}

func (r *reader) readText(text string) {
	found, err := parseText(text, r.block.sparse)
	switch {
	case err != nil && found.sort == row:
		r.addRow(found)
		r.report(r.line, "%v", err)
	case err != nil:
		r.malformed(err)
	case found.sort == whole:
		r.beforeOneLine()
		r.emit(r.line, found.squares)
	case found.sort == row:
		r.addRow(found)
	case found.sort == words:
		r.gap()
		if r.words.line == 0 && !r.tall {
			r.words = heading{line: r.line, text: text}
		}
	case found.sort == blank:
		r.gap()
	}
}

func (r *reader) malformed(err error) {
	r.beforeOneLine()
	r.report(r.line, "%v", err)
}

func (r *reader) beforeOneLine() {
	r.closeBlock()
	if r.begun {
		r.reportWords()
	}
	r.words, r.tall = heading{}, false
}

func (r *reader) reportWords() {
	if r.words.line > 0 {
		r.report(r.words.line, "%.40q is not a puzzle: write a sudoku as 81 squares or nine rows, or start a note with #", r.words.text)
	}
}

func (r *reader) finish(err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		r.giveUp(r.line+1, "this line is longer than the limit of 1 MB: put each puzzle on a line of its own")
	case err != nil:
		r.giveUp(0, "cannot be read: "+err.Error())
	default:
		r.closeBlock()
		r.reportWords()
	}
}

func (r *reader) emit(line int, givens string) {
	p, err := sudoku.New(givens)
	if err != nil {
		r.report(line, "%v", err)
		return
	}
	r.send(Entry{Line: line, Puzzle: p}, nil)
}

func (r *reader) report(line int, format string, args ...any) {
	r.send(Entry{Line: line}, problem.At(r.file, line, format, args...))
}

// giveUp reports a mistake that makes nonsense of all that follows.
func (r *reader) giveUp(line int, message string) {
	r.closeBlock()
	r.report(line, "%s", message)
	r.stopped = true
}

func (r *reader) send(entry Entry, err error) {
	r.begun = true
	r.stopped = r.stopped || !r.yield(entry, err)
}
