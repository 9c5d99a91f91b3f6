package lock

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// Limits, far above real use: the longest puzzle takes under 2 KB.
const (
	longestLine = 64 << 10
	mostLines   = 1_000_000
)

const restore = "restore " + File + " from version control or a backup"

// line is a line of the file that is not blank.
type line struct {
	number int
	text   []byte
	err    error // why it cannot be one of the lock's
}

// parse reads a lock, and stops at the first line that is not sound. It decodes the
// lines in parallel, since the rest of a build has to wait for them.
func parse(r io.Reader) (*Lock, error) {
	l := &Lock{entries: map[string]*Entry{}}
	return l, parallel.InOrder(context.Background(), 0, lines(r), decode, l.add)
}

// lines yields the lines that follow the header, and the header too if it is not sound.
func lines(r io.Reader) iter.Seq[line] {
	return func(yield func(line) bool) {
		scanner := bufio.NewScanner(textfile.NewReader(r))
		scanner.Buffer(make([]byte, longestLine), longestLine)
		number, headed := 1, false
		for ; scanner.Scan(); number++ {
			next := line{number: number, text: bytes.Clone(bytes.TrimSpace(scanner.Bytes()))}
			switch {
			case number > mostLines:
				next.err = fmt.Errorf("the lock is longer than the limit of %d lines: %s", mostLines, restore)
			case len(next.text) == 0:
				continue
			case isConflictMarker(next.text):
				next.err = errors.New("this line is a merge conflict marker: delete the markers and keep the lines of both sides; " +
					"where two have the same id, keep the one with more `redeals`, or else the one that has been published")
			case !headed:
				if headed, next.err = true, checkHeader(next.text); next.err == nil {
					continue
				}
			}
			if !yield(next) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(line{number: number, err: fmt.Errorf("this line is longer than the limit of %d KB: %s", longestLine>>10, restore)})
		} else if err != nil {
			yield(line{number: number, err: fmt.Errorf("cannot be read: %w", err)})
		} else if !headed {
			yield(line{number: 1, err: fmt.Errorf("the lock is empty: %s, or delete it to deal every board afresh", restore)})
		}
	}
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

func decode(_ context.Context, next line) (*Entry, error) {
	if next.err != nil {
		return nil, problem.At(File, next.number, "%v", next.err)
	}
	entry, err := parseEntry(next.text)
	if err != nil {
		return nil, problem.At(File, next.number, "this line is damaged (%v): %s", err, restore)
	}
	return entry, nil
}

func (l *Lock) add(from line, entry *Entry) error {
	entry.Line = from.number
	if first := l.entries[entry.ID]; first != nil {
		return problem.At(File, entry.Line, "%s is also on line %d: %s", first.ID, first.Line, whichToKeep(first, entry))
	}
	l.entries[entry.ID] = entry
	return nil
}

// whichToKeep settles a conflict. Keeping the published line would undo a redeal.
func whichToKeep(a, b *Entry) string {
	if a.Redeals > b.Redeals {
		a, b = b, a
	}
	if a.Redeals < b.Redeals {
		return fmt.Sprintf("delete line %d, whose board `redeal` has replaced", a.Line)
	}
	return "keep the one that has been published, and delete the other"
}

func parseEntry(text []byte) (*Entry, error) {
	p, err := kinds.Decode(text)
	if err != nil {
		return nil, plainly(err)
	}
	entry := &Entry{Puzzle: *p, text: text}
	if err := json.Unmarshal(text, &entry.Origin); err != nil {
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
	return entry, nil
}

// plainly rewords the JSON decoder's errors, which speak of Go's types.
func plainly(err error) error {
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrongType.Field != "" {
		return fmt.Errorf("`%s` has the wrong sort of value", wrongType.Field)
	} else if _, broken := errors.AsType[*json.SyntaxError](err); ok || broken {
		return errors.New("it is not one whole JSON object")
	}
	return err
}
