package plan

import (
	"context"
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
	entry, err := f.lock.Put(lock.Entry{Puzzle: graded, Origin: lock.Origin{Place: f.lastPlace}})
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

var errBeyond = errors.New("this puzzle has one answer, but the techniques that hints teach do not finish it: " +
	"take it out, or add `allow-beyond: true` to its series")

// grade returns the puzzle with its level and its answer, whatever the file says of those.
func (f *ownFiles) grade(ctx context.Context, given *puzzle.Puzzle) (puzzle.Puzzle, error) {
	p := *given
	if p.Kind != f.series.Kind {
		return p, fmt.Errorf("this puzzle's kind is %s, but the series `%s` has `kind: %s`: change that, or move the puzzle to another file",
			p.Kind, f.series.Name, f.series.Kind)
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
func (f *ownFiles) complete(slots []Slot) {
	for i, slot := range slots {
		entry := f.lock.Get(slot.ID)
		if entry.Level == grid.Beyond && !f.series.AllowBeyond {
			f.problems.Add(config.File, f.series.Line, "%s is locked, and beyond the techniques that hints teach: add `allow-beyond: true`, "+
				"or take it out of %s and run `fleetpress redeal %[1]s`", entry.ID, f.names())
		}
		if !f.series.HideCredits {
			slots[i].Credits = f.byKey[entry.Key()].Credits
		}
	}
}

func (f *ownFiles) names() string { return strings.Join(f.series.From, ", ") }

func (f *ownFiles) notes() []string {
	notes := slices.Clone(f.remarks)
	for _, file := range f.missing {
		notes = append(notes, fmt.Sprintf("%s: there is no such file, so `%s` is published from the lock alone. Put the file back, or mend `from` in %s.",
			file, f.series.Name, config.File))
	}
	if len(f.missing) > 0 {
		return notes
	}
	for _, c := range f.changes[:min(len(f.changes), mostNamed)] {
		notes = append(notes, f.describe(c))
	}
	if more := len(f.changes) - mostNamed; more > 0 {
		notes = append(notes, fmt.Sprintf("%s: and %d more like that. `fleetpress redeal %s` follows the file in all of them.", f.names(), more, f.series.Name))
	}
	var turns []int
	for _, entry := range f.locked {
		if given, present := f.byKey[entry.Key()]; present {
			turns = append(turns, given.turn)
		}
	}
	if !slices.IsSorted(turns) {
		notes = append(notes, f.names()+": its order differs from the lock's. The lock wins, so each puzzle keeps its name and its place.")
	}
	return notes
}

func (f *ownFiles) describe(c change) string {
	switch {
	case puzzlefile.IsFullGrid(&c.was.Puzzle):
		return fmt.Sprintf("%s: %s is a full grid, with nothing to solve. It is locked, so it is still published; `fleetpress redeal %[2]s` withdraws it.",
			f.names(), c.was.ID)
	case c.removed():
		return fmt.Sprintf("%s: %s is no longer in the file. The lock wins, so it is still published; `fleetpress redeal %[2]s` withdraws it.",
			f.names(), c.was.ID)
	}
	return fmt.Sprintf("%s: this puzzle differs from %s in the lock. The lock wins; `fleetpress redeal %[2]s` takes the file's version.",
		c.now.place, c.was.ID)
}
