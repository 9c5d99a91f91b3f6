package plan

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/puzzlefile"
	"fleetpress/generator/internal/source"
)

// mostNamed keeps notes of one sort from flooding the terminal.
const mostNamed = 5

// place is a line of a publisher's file.
type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

// ownPuzzle is a puzzle as a publisher's file has it.
type ownPuzzle struct {
	Puzzle  puzzle.Puzzle
	Credits puzzlefile.Credits
	place   place
	turn    int // among all the puzzles of its series' files
}

func readOwn(site Site, series *config.Series, locked []*lock.Entry, problems *problem.List) *ownFiles {
	f := &ownFiles{series: series, lock: site.Lock, problems: problems, byKey: map[string]ownPuzzle{}, lastNumber: map[grid.Level]int{}}
	for _, entry := range locked {
		level, number, numbered := parseName(entry.Name())
		_, dated := day.Parse(entry.Name())
		f.lastNumber[level] = max(f.lastNumber[level], number)
		if entry.Own() && (series.Dated() && dated || !series.Dated() && numbered) {
			f.locked, f.lastPlace = append(f.locked, entry), max(f.lastPlace, entry.Place)
		}
	}
	slices.SortStableFunc(f.locked, func(a, b *lock.Entry) int { return a.Place - b.Place })

	for _, file := range series.From {
		// The lock can do without a file, once it has its puzzles.
		if !site.Files.IsOwn(file) && len(f.locked) > 0 {
			f.missing = append(f.missing, file)
		} else {
			f.read(site.Files, file)
		}
	}
	if more := len(f.remarks) - mostNamed; more > 0 {
		f.remarks = append(f.remarks[:mostNamed], fmt.Sprintf("%s: and %d more lines like those.", f.names(), more))
	}
	// Without one of the files there is no telling an addition from an edit.
	if len(f.missing) == 0 {
		f.findChanges()
	}
	return f
}

// findChanges counts a locked full grid as removed, and never as edited into a puzzle.
func (f *ownFiles) findChanges() {
	var puzzles []*lock.Entry
	var fullGrids []change
	for _, entry := range f.locked {
		if _, present := f.byKey[entry.Key()]; !present && puzzlefile.IsFullGrid(&entry.Puzzle) {
			fullGrids = append(fullGrids, change{was: entry})
		} else {
			puzzles = append(puzzles, entry)
		}
	}
	if f.series.Dated() {
		f.added, f.changes = compareQueue(puzzles, f.puzzles)
	} else {
		f.added, f.changes = compare(puzzles, f.puzzles)
	}
	f.changes = append(f.changes, fullGrids...)
}

func (f *ownFiles) read(files *source.Files, file string) {
	data, err := files.Undecoded(file)
	if err != nil {
		f.refuse(place{file: file}, err)
		return
	}
	remark := func(p *problem.Problem) { f.remarks = append(f.remarks, p.Error()+".") }
	var mistakes problem.List
	before := len(f.puzzles)
	for entry, err := range puzzlefile.ReadKind(file, f.series.Kind, bytes.NewReader(data), remark) {
		at := place{file, entry.Line}
		if len(f.puzzles) == config.MaxBoards {
			f.refuse(at, fmt.Errorf("the file passes the limit of %d boards in a site: take some out", config.MaxBoards))
			f.puzzles = nil
			return
		}
		if err == nil {
			err = f.take(entry, at)
		}
		mistakes.Include(at.file, at.line, err)
	}
	switch {
	case len(f.puzzles) > before:
		*f.problems = append(*f.problems, mistakes...)
	case len(mistakes) > 0:
		*f.problems = append(*f.problems, unreadable(mistakes, f.series.Kind))
	case len(f.locked) == 0:
		f.refuse(place{file: file}, errors.New("holds no puzzles: add some, or take it out of "+config.File))
	}
}

// unreadable is the one message for a file that gave no puzzle at all.
func unreadable(mistakes problem.List, kind string) *problem.Problem {
	first := mistakes[0]
	message := first.Message
	if len(mistakes) > 1 {
		message += ". Nothing else in the file can be read either"
	}
	if form := puzzlefile.Form(kind); !strings.Contains(message, form) {
		message += ". In this series, " + form
	}
	return problem.At(first.File, first.Line, "%s", message)
}

func (f *ownFiles) take(entry puzzlefile.Entry, at place) error {
	key := entry.Puzzle.Key()
	first, repeated := f.byKey[key]
	isLocked := func() bool { return slices.ContainsFunc(f.locked, func(e *lock.Entry) bool { return e.Key() == key }) }
	switch {
	case entry.Full && isLocked():
		return nil
	case entry.Puzzle.Kind != f.series.Kind && !isLocked():
		return f.otherKind(entry.Puzzle.Kind)
	case entry.Full:
		return errors.New("this grid is full, and is not the answer to the puzzle before it: take it out, or put it straight after its puzzle")
	case repeated && first.place.file == at.file:
		return fmt.Errorf("this is the same puzzle as on line %d: take one of them out", first.place.line)
	case repeated:
		return fmt.Errorf("this is the same puzzle as at %s: take one of them out", first.place)
	}
	given := ownPuzzle{Puzzle: entry.Puzzle, Credits: entry.Credits, place: at, turn: len(f.puzzles)}
	f.byKey[key], f.puzzles = given, append(f.puzzles, given)
	return nil
}

func (f *ownFiles) refuse(at place, err error) { f.problems.Include(at.file, at.line, err) }
