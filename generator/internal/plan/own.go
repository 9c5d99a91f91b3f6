package plan

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/puzzlefile"
)

// ownFiles is the files of a series with `from`, set beside what the lock has from them.
type ownFiles struct {
	series   *config.Series
	lock     *lock.Lock
	problems *problem.List

	missing []string // the files that are not there
	remarks []string
	puzzles []ownPuzzle
	byKey   map[string]ownPuzzle
	locked  []*lock.Entry // by place
	// The highest place, and the highest number at each level, that are in use.
	lastPlace  int
	lastNumber map[grid.Level]int

	added   []ownPuzzle
	changes []change

	// For a dated series: the puzzles whose days lie past the horizon, those that
	// are left over at its end, and the day of the last that has one.
	waiting, surplus []ownPuzzle
	runsOut          day.Day
}

// addNew locks the puzzles that have been added to a numbered series, and returns their ids.
func (f *ownFiles) addNew(ctx context.Context) (ids []string) {
	for _, given := range f.added {
		if ctx.Err() != nil {
			break
		}
		graded, err := f.grade(ctx, &given.Puzzle)
		if err != nil {
			f.refuse(given.place, err)
		} else if graded.ID = f.nextID(graded.Level); f.put(given, graded) {
			ids = append(ids, graded.ID)
		}
	}
	return ids
}

// put locks a puzzle in the last place of its series.
func (f *ownFiles) put(given ownPuzzle, graded puzzle.Puzzle) bool {
	f.lastPlace++
	origin := lock.Origin{Place: f.lastPlace}
	if f.series.Dated() {
		origin.Credits = lock.Credits(given.Credits)
	}
	entry, err := f.lock.Put(lock.Entry{Puzzle: graded, Origin: origin})
	if err != nil {
		f.refuse(given.place, err)
		return false
	}
	f.locked = append(f.locked, entry)
	return true
}

func (f *ownFiles) nextID(level grid.Level) string {
	f.lastNumber[level]++
	return numberedSlot(f.series.Name, level, f.lastNumber[level]).ID
}

var errBeyond = errors.New("this puzzle has one answer, but it is harder than expert: " +
	"take it out, or add `allow-beyond: true` to its series")

func (f *ownFiles) otherKind(kind string) error {
	return fmt.Errorf("this puzzle's kind is %s, but the series `%s` has `kind: %s`: change that, or move the puzzle to another file",
		kind, f.series.Name, f.series.Kind)
}

// grade returns the puzzle with its level and its answer, whatever the file says of those.
func (f *ownFiles) grade(ctx context.Context, given *puzzle.Puzzle) (puzzle.Puzzle, error) {
	p := *given
	if p.Kind != f.series.Kind {
		return p, f.otherKind(p.Kind)
	}
	result, err := puzzle.Solve(ctx, &p, 2)
	switch {
	case errors.Is(err, grid.ErrBudget):
		return p, errors.New("this puzzle cannot be proven within the limit on search steps: give it more clues, or take it out")
	case err != nil:
		return p, err
	case result.Solutions == 0:
		return p, errors.New("this puzzle has no answer: look for a mistyped clue")
	case result.Solutions > 1:
		return p, fmt.Errorf("this puzzle has more than one answer; two of them differ at %s: add a clue there", result.Differs)
	case result.Level == grid.Beyond && !f.series.AllowBeyond:
		return p, errBeyond
	}
	p.Level, p.Solution = result.Level, result.Solution
	return p, nil
}

func (f *ownFiles) numberedSlots() []Slot {
	var slots []Slot
	for _, entry := range f.locked {
		_, number, _ := parseName(entry.Name())
		slots = append(slots, Slot{ID: entry.ID, Level: entry.Level, Number: number})
	}
	return slots
}

// complete checks the locked puzzles against `allow-beyond`, and gives them their credits.
func (f *ownFiles) complete(slots []Slot, today day.Day) {
	for i, slot := range slots {
		entry := f.lock.Get(slot.ID)
		if entry.Level == grid.Beyond && !f.series.AllowBeyond {
			mend := "add `allow-beyond: true`"
			if !IsPublished(entry, today) {
				mend += fmt.Sprintf(", or take it out of %s and run `fleetpress redeal %s`", f.names(), entry.ID)
			}
			f.problems.Add(config.File, f.series.Line, "%s is locked, and harder than expert: %s", entry.ID, mend)
		}
		switch given, present := f.byKey[entry.Key()]; {
		case f.series.HideCredits:
		case present:
			slots[i].Credits = given.Credits
		default:
			slots[i].Credits = puzzlefile.Credits(entry.Credits)
		}
	}
}

func (f *ownFiles) names() string { return strings.Join(f.series.From, ", ") }
