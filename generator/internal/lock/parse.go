package lock

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"sync"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// Limits, far above real use: the longest puzzle takes under 2 KB.
const (
	longestLine = 64 << 10
	mostLines   = 1_000_000
)

const restore = "restore " + File + " from version control or a backup"

// line is a line of the file that is not blank, and what it has been read as.
type line struct {
	number int
	text   []byte
	entry  *Entry
	err    error
}

// parse reads a lock, and stops at the first line that is not sound.
func parse(r io.Reader) (*Lock, error) {
	const batchSize = 512
	l := &Lock{entries: map[string]*Entry{}}
	var batch []line
	headed := false
	for next := range lines(r) {
		if !headed && next.err == nil {
			if headed, next.err = true, checkHeader(next.text); next.err == nil {
				continue
			}
		}
		if batch = append(batch, next); len(batch) == batchSize || next.err != nil {
			if err := l.add(batch); err != nil {
				return nil, err
			}
			batch = batch[:0]
		}
	}
	if !headed {
		return nil, problem.At(File, 1, "the lock is empty: %s, or delete it to deal every board afresh", restore)
	}
	return l, l.add(batch)
}

// lines yields the lines of a lock, with an error in any that cannot be one of its lines.
func lines(r io.Reader) iter.Seq[line] {
	return func(yield func(line) bool) {
		scanner := bufio.NewScanner(textfile.NewReader(r))
		scanner.Buffer(make([]byte, longestLine), longestLine)
		number := 1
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
			}
			if !yield(next) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(line{number: number, err: fmt.Errorf("this line is longer than the limit of %d KB: %s", longestLine>>10, restore)})
		} else if err != nil {
			yield(line{number: number, err: fmt.Errorf("cannot be read: %w", err)})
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

// add decodes lines in parallel, since the rest of a build has to wait for them.
func (l *Lock) add(batch []line) error {
	const linesPerTask = 64
	var tasks sync.WaitGroup
	for share := range slices.Chunk(batch, linesPerTask) {
		tasks.Go(func() {
			for i := range share {
				share[i].decode()
			}
		})
	}
	tasks.Wait()
	for _, next := range batch {
		if next.err != nil {
			return problem.At(File, next.number, "%v", next.err)
		}
		next.entry.Line = next.number
		if first := l.entries[next.entry.ID]; first != nil {
			return problem.At(File, next.number, "%s is also on line %d: %s", first.ID, first.Line, whichToKeep(first, next.entry))
		}
		l.entries[next.entry.ID] = next.entry
	}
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

func (l *line) decode() {
	if l.err != nil {
		return
	}
	if l.entry, l.err = parseEntry(l.text); l.err != nil {
		l.err = fmt.Errorf("this line is damaged (%w): %s", l.err, restore)
	}
}

func parseEntry(text []byte) (*Entry, error) {
	p, err := kinds.Decode(text)
	if err != nil {
		return nil, plainly(err)
	}
	entry := &Entry{Puzzle: p.WithKeptKey(), text: text}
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
