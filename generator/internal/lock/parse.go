package lock

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// Limits, far above real use: the longest puzzle takes under 2 KB.
const (
	longestLine = 64 << 10
	mostLines   = 1_000_000
)

const restore = "restore " + File + " from version control or a backup"

// parse reads a lock, and stops at the first line that is not sound.
func parse(r io.Reader) (*Lock, error) {
	var l *Lock // nil until the header has been read
	lines := bufio.NewScanner(textfile.NewReader(r))
	lines.Buffer(make([]byte, longestLine), longestLine)
	number := 0
	for lines.Scan() {
		number++
		text := bytes.TrimSpace(lines.Bytes())
		var err error
		switch {
		case number > mostLines:
			err = fmt.Errorf("the lock is longer than the limit of %d lines: %s", mostLines, restore)
		case len(text) == 0:
		case isConflictMarker(text):
			err = errors.New("this line is a merge conflict marker: delete the markers, and where both sides " +
				"have a line with the same id, keep the one that has been published")
		case l == nil:
			l, err = &Lock{entries: map[string]*Entry{}}, checkHeader(text)
		default:
			err = l.addLine(number, bytes.Clone(text))
		}
		if err != nil {
			return nil, problem.At(File, number, "%v", err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, problem.At(File, number+1, "this line is longer than the limit of %d KB: %s", longestLine>>10, restore)
	case err != nil:
		return nil, problem.At(File, number+1, "cannot be read: %v", err)
	case l == nil:
		return nil, problem.At(File, 1, "the lock is empty: %s, or delete it to deal every board afresh", restore)
	}
	return l, nil
}

func isConflictMarker(text []byte) bool {
	return strings.IndexByte("<=>|", text[0]) >= 0 && bytes.HasPrefix(text, bytes.Repeat(text[:1], 7))
}

func checkHeader(text []byte) error {
	var h header
	err := json.Unmarshal(text, &h)
	switch {
	case err == nil && h.Version > version:
		return fmt.Errorf("the lock has format version %d, and this fleetpress reads up to version %d: use a newer fleetpress",
			h.Version, version)
	case err != nil || h.Format != format || h.Version < 1:
		return errors.New("the first line should give the lock's format and version, but it is damaged or missing: " + restore)
	}
	return nil
}

func (l *Lock) addLine(number int, text []byte) error {
	entry, err := parseEntry(text)
	if err != nil {
		return fmt.Errorf("this line is damaged (%w): %s", err, restore)
	}
	if first := l.entries[entry.ID]; first != nil {
		return fmt.Errorf("%s is also on line %d: keep the one that has been published, and delete the other", entry.ID, first.Line)
	}
	entry.Line = number
	l.entries[entry.ID] = entry
	return nil
}

func parseEntry(text []byte) (*Entry, error) {
	entry := &Entry{text: text}
	if err := json.Unmarshal(text, entry); err != nil {
		return nil, plainly(err)
	}
	switch {
	case entry.Series() == "" || entry.Name() == "" || strings.Contains(entry.Name(), "/"):
		return nil, errors.New("it needs an id such as play/easy-1")
	case entry.Level == 0:
		return nil, errors.New("it has no level")
	case entry.Level == grid.Beyond && !entry.Own():
		return nil, errors.New("only a publisher's own puzzle can have the level beyond")
	case entry.Place < 0 || entry.Redeals < 0:
		return nil, errors.New("it has a number below zero")
	}
	return entry, entry.Check()
}

// plainly rewords the JSON decoder's errors, which speak of Go's types.
func plainly(err error) error {
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrongType.Field != "" {
		return fmt.Errorf("`%s` has the wrong sort of value", strings.TrimPrefix(wrongType.Field, "Puzzle."))
	} else if _, broken := errors.AsType[*json.SyntaxError](err); ok || broken {
		return errors.New("it is not one whole JSON object")
	}
	return err
}
