package plan

import "fleetpress/generator/internal/lock"

// A change is a locked puzzle that its file no longer has as it was.
type change struct {
	was *lock.Entry
	now ownPuzzle // empty if nothing has taken its place
}

func (c change) removed() bool { return c.now.place.line == 0 }

// compare tells the puzzles that were added to a numbered series from those that were edited.
// Puzzles are known by their clues, so moving one changes nothing. An unknown puzzle
// is an edit of a missing one if it has the same position or, as lines may have been
// put in above, if it follows the same unchanged puzzle.
func compare(locked []*lock.Entry, file []ownPuzzle) (added []ownPuzzle, changes []change) {
	lockKeys, fileKeys := make([]string, len(locked)), make([]string, len(file))
	inLock, inFile := map[string]bool{}, map[string]bool{}
	for i, entry := range locked {
		lockKeys[i] = entry.Key()
		inLock[lockKeys[i]] = true
	}
	for i, entry := range file {
		fileKeys[i] = entry.Puzzle.Key()
		inFile[fileKeys[i]] = true
	}
	editedInPlace := func(i int) bool {
		return i < len(locked) && i < len(file) && !inFile[lockKeys[i]] && !inLock[fileKeys[i]]
	}

	missingAfter := map[string][]int{} // indexes into changes, by the key of the unchanged puzzle before
	before := ""
	for i, key := range lockKeys {
		switch {
		case inFile[key]:
			before = key
		case editedInPlace(i):
			changes = append(changes, change{was: locked[i], now: file[i]})
		default:
			missingAfter[before] = append(missingAfter[before], len(changes))
			changes = append(changes, change{was: locked[i]})
		}
	}
	before = ""
	for i, key := range fileKeys {
		switch missing := missingAfter[before]; {
		case inLock[key]:
			before = key
		case editedInPlace(i):
		case len(missing) > 0:
			changes[missing[0]].now, missingAfter[before] = file[i], missing[1:]
		default:
			added = append(added, file[i])
		}
	}
	return added, changes
}
