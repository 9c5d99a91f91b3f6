package puzzlefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// Limits, in bytes. The largest puzzle takes a few thousand.
const (
	maxLine     = 1 << 20
	maxDocument = 16 << 20 // JSON or XML over many lines
)

var (
	errLongLine     = errors.New("this line is longer than the limit of 1 MB: put each puzzle on a line of its own")
	errLongRow      = errors.New("this row is longer than the limit of 1 MB: look for a quote that is never closed")
	errLongDocument = errors.New("what starts here is longer than the limit of 16 MB: split it into several files")
)

// lines hands out a file's lines, and takes back any that were read too far.
type lines struct {
	scanner  *bufio.Scanner
	number   int // of the last that was handed out
	returned []string
}

func newLines(r io.Reader) *lines {
	scanner := bufio.NewScanner(textfile.NewReader(r))
	scanner.Buffer(make([]byte, maxLine/4), maxLine)
	scanner.Split(splitLines)
	return &lines{scanner: scanner}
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

func (l *lines) next() (text string, ok bool) {
	switch last := len(l.returned) - 1; {
	case last >= 0:
		text, l.returned = l.returned[last], l.returned[:last]
	case l.scanner.Err() == nil && l.scanner.Scan():
		text = l.scanner.Text()
	default:
		return "", false
	}
	l.number++
	return text, true
}

// unread takes back the last lines that were handed out.
func (l *lines) unread(texts ...string) {
	for _, text := range slices.Backward(texts) {
		l.returned = append(l.returned, text)
	}
	l.number -= len(texts)
}

// peek returns the next line, or "" at the end.
func (l *lines) peek() string {
	text, ok := l.next()
	if ok {
		l.unread(text)
	}
	return trim(text)
}

// peekRow is peek for a row of CSV, which goes on while a quote is open.
func (l *lines) peekRow() string {
	const mostLines = 100
	var taken []string
	for quotes := 1; quotes%2 == 1 && len(taken) < mostLines; quotes = strings.Count(strings.Join(taken, ""), `"`) {
		text, ok := l.next()
		if !ok {
			break
		}
		taken = append(taken, text)
	}
	l.unread(taken...)
	return trim(strings.Join(taken, "\n"))
}

// failure says why the lines stopped short of the file's end, if they did.
func (l *lines) failure() (line int, err error) {
	switch err = problem.Cause(l.scanner.Err()); {
	case errors.Is(err, bufio.ErrTooLong):
		return l.number + 1, errLongLine
	case err != nil:
		return 0, fmt.Errorf("cannot be read: %w", err)
	}
	return 0, nil
}

// document feeds a decoder from the current line on. It gives one line at a time, so the
// line that the decoder has reached is known, and none is taken that it does not need.
type document struct {
	lines  *lines
	taken  []string // after the first
	unread []byte
	size   int
}

func (l *lines) document(first string) *document {
	return &document{lines: l, unread: lineBytes(first)}
}

// lineBytes marks what is not UTF-8, which then spoils one name and not the whole document.
func lineBytes(text string) []byte { return bytes.ToValidUTF8([]byte(text+"\n"), []byte("\ufffd")) }

func (d *document) Read(p []byte) (int, error) {
	if len(d.unread) == 0 {
		text, ok := d.lines.next()
		if !ok {
			return 0, io.EOF
		}
		if d.size += len(text) + 1; d.size > maxDocument {
			return 0, errLongDocument
		}
		d.taken, d.unread = append(d.taken, text), lineBytes(trim(text))
	}
	n := copy(p, d.unread)
	d.unread = d.unread[n:]
	return n, nil
}

// overLimit returns the limit or the failure to read that lies behind a decoder's error, if any.
func (d *document) overLimit() error {
	if d.size > maxDocument {
		return errLongDocument
	}
	_, err := d.lines.failure()
	return err
}

// rowReader feeds the reader of CSV one line at a time, so that each row is answered as it comes.
type rowReader struct {
	lines  *lines
	unread []byte
	size   int // of the row so far
}

func (r *rowReader) Read(p []byte) (int, error) {
	if len(r.unread) == 0 {
		text, ok := r.lines.next()
		if !ok {
			return 0, io.EOF
		}
		if r.size += len(text) + 1; r.size > maxLine+1 {
			return 0, errLongRow
		}
		r.unread = []byte(trim(text) + "\n")
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}
