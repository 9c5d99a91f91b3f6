package plan

import (
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/problem"
)

// repeats finds each board that fills two slots. A dealer never brings that about,
// but a file of puzzles or a merged lock can.
func repeats(p *Plan, l *lock.Lock, files []*ownFiles) problem.List {
	var problems problem.List
	seen := map[string]*lock.Entry{}
	for _, series := range p.Series {
		for _, slot := range series.Slots {
			entry := l.Get(slot.ID)
			if entry == nil {
				continue
			}
			key := entry.Key()
			if first := seen[key]; first != nil {
				problems = append(problems, repeat(first, entry, files))
			}
			seen[key] = entry
		}
	}
	for _, f := range files {
		for _, given := range f.waiting {
			if first := seen[given.Puzzle.Key()]; first != nil {
				problems = append(problems, given.repeats(first))
			}
		}
	}
	return problems
}

// repeat blames the puzzle that is not locked yet, if there is one.
func repeat(first, second *lock.Entry, files []*ownFiles) *problem.Problem {
	if first.Line == 0 && second.Line != 0 {
		first, second = second, first
	}
	for _, f := range files {
		if given, present := f.byKey[second.Key()]; present && second.Own() && f.series.Name == second.Series() {
			return given.repeats(first)
		}
	}
	return Repeat(first, second)
}

func (p ownPuzzle) repeats(first *lock.Entry) *problem.Problem {
	return problem.At(p.place.file, p.place.line,
		"this puzzle is already in the site as %s, and no board may appear twice: take it out of the file", first.ID)
}

// Repeat reports that two entries of the lock hold one board.
func Repeat(first, second *lock.Entry) *problem.Problem {
	return problem.At(lock.File, second.Line, "%s is the same board as %s: replace it with `fleetpress redeal %[1]s`", second.ID, first.ID)
}
