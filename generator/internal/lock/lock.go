// Package lock reads and writes puzzles.lock, which holds every puzzle that a site
// has ever dealt. The lock is the puzzle: a seed is only how it was first found.
//
// The file is JSON lines: a header with the format's version, then one puzzle a
// line, sorted by id.
package lock

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetpress/generator/internal/puzzle"
)

// File is the lock's name in a site's folder.
const File = "puzzles.lock"

const (
	format  = "fleetpress-lock"
	version = 1
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Entry is a locked puzzle, with a record of where it came from.
type Entry struct {
	puzzle.Puzzle
	Origin

	// Line is where the entry was read from; 0 for a new one.
	Line int
	// text is written back as it was read, so fields that a later release adds survive.
	text []byte
}

// Origin is where a puzzle came from.
type Origin struct {
	// Seed is the SeedMark of the seed that dealt it.
	Seed string `json:"seed,omitempty"`
	// Place is set for a publisher's own puzzle: its place in its series, from 1.
	Place   int `json:"place,omitempty"`
	Redeals int `json:"redeals,omitempty"`
	// Credits is kept for a scheduled puzzle, whose row may be deleted once it is used.
	Credits Credits `json:"credits,omitzero"`
}

// Credits is what a publisher's file last said of a puzzle.
type Credits struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	Note   string `json:"note,omitempty"`
}

// Text is the entry's line. The caller must not change it.
func (e *Entry) Text() []byte { return e.text }

// Own reports whether the puzzle came from a publisher's file and not from a dealer.
func (e *Entry) Own() bool { return e.Place > 0 }

// Series is the first part of the id.
func (e *Entry) Series() string {
	series, _, _ := strings.Cut(e.ID, "/")
	return series
}

// Name is the last part of the id.
func (e *Entry) Name() string {
	_, name, _ := strings.Cut(e.ID, "/")
	return name
}

// SeedMark is enough of a seed's hash to notice that the seed has changed.
func SeedMark(seed string) string {
	sum := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(sum[:4])
}

// Lock is the file's puzzles, and any changes that are still to be saved.
type Lock struct {
	entries map[string]*Entry
	sorted  []*Entry // nil until it is asked for
	changed bool
}

// Empty returns the lock of a site that has no boards yet.
func Empty() *Lock { return &Lock{entries: map[string]*Entry{}} }

// Get returns the entry with that id, or nil.
func (l *Lock) Get(id string) *Entry { return l.entries[id] }

// Entries returns every entry, in the order of the file. The caller must not change the list.
func (l *Lock) Entries() []*Entry {
	if l.sorted == nil {
		l.sorted = slices.SortedFunc(maps.Values(l.entries), func(a, b *Entry) int { return compareIDs(a.ID, b.ID) })
	}
	return l.sorted
}

// Put adds an entry, or replaces the one with its id. The lock keeps what it reads
// back from the entry's line, so that the stored form is the one that gets proven.
func (l *Lock) Put(entry Entry) (*Entry, error) {
	text, err := puzzle.FlatJSON(entry.Puzzle, entry.Origin)
	if err != nil {
		return nil, err
	}
	stored, err := parseEntry([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be locked: %w", entry.ID, err)
	}
	l.entries[stored.ID], l.sorted, l.changed = stored, nil, true
	return stored, nil
}

// SetCredits changes an entry's credits, and nothing else of it.
func (l *Lock) SetCredits(entry *Entry, credits Credits) error {
	if entry.Credits == credits {
		return nil
	}
	entry.Credits = credits
	text, err := puzzle.FlatJSON(entry.Puzzle, entry.Origin)
	if err == nil {
		entry.text, l.changed = []byte(text), true
	}
	return err
}

// Withdraw takes an entry out. A build never does this.
func (l *Lock) Withdraw(id string) {
	delete(l.entries, id)
	l.sorted, l.changed = nil, true
}

func (l *Lock) encode() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "{\"format\":%q,\"version\":%d}\n", format, version)
	for _, entry := range l.Entries() {
		out.Write(entry.text)
		out.WriteByte('\n')
	}
	return out.Bytes()
}

// compareIDs sorts by series, then by name with easy-2 before easy-10. Dates sort
// by day, since their last number always has two digits.
func compareIDs(a, b string) int {
	const digits = "0123456789"
	return cmp.Or(strings.Compare(strings.TrimRight(a, digits), strings.TrimRight(b, digits)), len(a)-len(b), strings.Compare(a, b))
}
