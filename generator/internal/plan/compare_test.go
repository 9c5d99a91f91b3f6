package plan

import (
	"strings"
	"testing"

	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/puzzle"
)

// Each letter stands for a puzzle. "b>x" is b edited into x, and "b>" is b taken out.
func TestEditsAreToldFromAdditions(t *testing.T) {
	for _, c := range []struct{ locked, file, added, changes string }{
		{"", "ab", "ab", ""},
		{"abc", "cab", "", ""},
		{"abc", "xabyc", "xy", ""},
		{"abc", "axc", "", "b>x"},
		{"abc", "cxa", "", "b>x"},
		{"abc", "yaxc", "y", "b>x"},
		{"abc", "axcy", "y", "b>x"},
		{"abc", "bcy", "y", "a>"},
		{"ab", "xyz", "z", "a>x b>y"},
		{"ab", "", "", "a> b>"},
	} {
		var locked []*lock.Entry
		var file []ownPuzzle
		for _, letter := range c.locked {
			locked = append(locked, &lock.Entry{Puzzle: puzzle.Puzzle{Clues: &sudoku.Clues{Givens: string(letter)}}})
		}
		for _, letter := range c.file {
			file = append(file, ownPuzzle{place: place{line: len(file) + 1}, Puzzle: puzzle.Puzzle{Clues: &sudoku.Clues{Givens: string(letter)}}})
		}
		added, changes := compare(locked, file)
		var gotAdded, gotChanges string
		for _, entry := range added {
			gotAdded += entry.Puzzle.Clues.(*sudoku.Clues).Givens
			locked = append(locked, &lock.Entry{Puzzle: entry.Puzzle})
		}
		for _, change := range changes {
			gotChanges += " " + change.was.Clues.(*sudoku.Clues).Givens + ">"
			if !change.removed() {
				gotChanges += change.now.Puzzle.Clues.(*sudoku.Clues).Givens
			}
		}
		if gotAdded != c.added || strings.TrimSpace(gotChanges) != c.changes {
			t.Errorf("%s to %s: added %q, changed %q", c.locked, c.file, gotAdded, gotChanges)
		}
		if again, _ := compare(locked, file); len(again) > 0 {
			t.Errorf("%s to %s: a second build adds more", c.locked, c.file)
		}
	}
}
