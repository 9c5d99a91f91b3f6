package plan

import (
	"slices"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/puzzle"
)

// IsPublished reports whether an entry is a dated board whose day has come.
func IsPublished(entry *lock.Entry, today day.Day) bool {
	d, dated := day.Parse(entry.Name())
	return dated && d <= today
}

// compareQueue is compare for a scheduled file. Its used rows may be deleted, so a
// puzzle's position tells nothing: only a near copy of a missing puzzle is an edit of it.
func compareQueue(locked []*lock.Entry, file []ownPuzzle) (added []ownPuzzle, changes []change) {
	inLock, inFile := map[string]bool{}, map[string]bool{}
	for _, given := range file {
		inFile[given.Puzzle.Key()] = true
	}
	var missing [][]byte // the clues of each change
	for _, entry := range locked {
		key := entry.Key()
		if inLock[key] = true; !inFile[key] {
			changes, missing = append(changes, change{was: entry}), append(missing, cluesOf(&entry.Puzzle))
		}
	}
	for _, given := range file {
		if inLock[given.Puzzle.Key()] {
			continue
		}
		clues := cluesOf(&given.Puzzle)
		most := mostEdits(clues)
		if i := slices.IndexFunc(missing, func(old []byte) bool { return isNearCopy(old, clues, most) }); i >= 0 {
			changes[i].now, missing[i] = given, nil
		} else {
			added = append(added, given)
		}
	}
	return added, changes
}

func cluesOf(p *puzzle.Puzzle) []byte { return p.Clues.AppendKey(nil) }

// mostEdits is about one clue in six. Two puzzles that were set apart differ in most of theirs.
func mostEdits(clues []byte) int {
	numbers := 0
	for _, c := range clues {
		if '0' <= c && c <= '9' {
			numbers++
		}
	}
	return min(max(numbers/6, 1), 8)
}

// isNearCopy counts the characters that differ. Where the lengths do, as when a sum of 9
// became 10, each character may match from the start or from the end.
func isNearCopy(a, b []byte, most int) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	longer := len(b) - len(a)
	edits := longer
	for i := 0; i < len(a) && edits <= most; i++ {
		if a[i] != b[i] && a[i] != b[i+longer] {
			edits++
		}
	}
	return len(a) > 0 && edits <= most
}

// isTidied reports whether a change is only the deleting of a row that has had its day.
func (c change) isTidied(today day.Day) bool { return c.removed() && IsPublished(c.was, today) }

// keepCredits copies the file's titles, authors and notes into the lock, so that a
// board still has them once its row is deleted.
func (f *ownFiles) keepCredits() {
	for _, entry := range f.locked {
		if given, present := f.byKey[entry.Key()]; present {
			if err := f.lock.SetCredits(entry, lock.Credits(given.Credits)); err != nil {
				f.refuse(given.place, err)
			}
		}
	}
}
