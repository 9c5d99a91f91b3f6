package plan

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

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
	empty := true
	for entry, err := range puzzlefile.Read(file, bytes.NewReader(data), remark) {
		empty = false
		at := place{file, entry.Line}
		if len(f.puzzles) == config.MaxBoards {
			f.refuse(at, fmt.Errorf("the file passes the limit of %d boards in a site: take some out", config.MaxBoards))
			f.puzzles = nil
			return
		}
		if err == nil {
			err = f.take(entry, at)
		}
		if err != nil {
			f.refuse(at, err)
		}
	}
	if empty && len(f.locked) == 0 {
		f.refuse(place{file: file}, errors.New("holds no puzzles: add some, or take it out of "+config.File))
	}
}

func (f *ownFiles) take(entry puzzlefile.Entry, at place) error {
	key := entry.Puzzle.Key()
	first, repeated := f.byKey[key]
	switch {
	case entry.Full && slices.ContainsFunc(f.locked, func(e *lock.Entry) bool { return e.Key() == key }):
		return nil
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
