package site

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"fleetpress/generator/internal/problem"
)

// findings gathers notes or mistakes from all the pages. It is safe for concurrent use.
type findings struct {
	mutex  sync.Mutex
	byFile map[string]problem.List
}

// add takes an error, which may be nil or several joined. One with no place of its own is put at file.
func (f *findings) add(file string, err error) {
	var found problem.List
	found.Include(file, 0, err)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.byFile == nil {
		f.byFile = map[string]problem.List{}
	}
	for _, p := range found {
		f.byFile[p.File] = append(f.byFile[p.File], p)
	}
}

// list has an error for each file, in order. A limit on their number would cost a large blog several builds.
func (f *findings) list() (errs []error) {
	for _, file := range slices.Sorted(maps.Keys(f.byFile)) {
		errs = append(errs, f.byFile[file].Err())
	}
	return errs
}

func (s *Site) note(note *problem.Problem) { s.notes.add(note.File, note) }

func (s *Site) tellNotes() error {
	for _, notes := range s.notes.list() {
		s.in.Note(strings.Split(notes.Error(), "\n")...)
	}
	return nil
}

func (s *Site) failOnMistakes() error { return errors.Join(s.mistakes.list()...) }
