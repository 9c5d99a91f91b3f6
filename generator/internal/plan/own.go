package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/puzzlefile"
)

// ownFile is a publisher's file of puzzles, set beside what the lock has from it.
type ownFile struct {
	series   *config.Series
	lock     *lock.Lock
	problems *problem.List

	missing bool // there is no such file
	puzzles []puzzlefile.Entry
	lineOf  map[string]int // by key
	locked  []*lock.Entry  // by place
	// The highest place, and the highest number at each level, that are in use.
	lastPlace  int
	lastNumber map[grid.Level]int

	added   []puzzlefile.Entry
	changes []change
}

func readOwn(site Site, series *config.Series, locked []*lock.Entry, problems *problem.List) *ownFile {
	f := &ownFile{series: series, lock: site.Lock, problems: problems, lineOf: map[string]int{}, lastNumber: map[grid.Level]int{}}
	for _, entry := range locked {
		level, number, ok := parseName(entry.Name())
		f.lastNumber[level] = max(f.lastNumber[level], number)
		if ok && entry.Own() {
			f.locked, f.lastPlace = append(f.locked, entry), max(f.lastPlace, entry.Place)
		}
	}
	slices.SortStableFunc(f.locked, func(a, b *lock.Entry) int { return a.Place - b.Place })
	// The lock can do without the file, once it has its puzzles.
	if f.missing = !site.Files.IsOwn(series.From); !f.missing || len(f.locked) == 0 {
		f.read(site)
	}
	f.added, f.changes = compare(f.locked, f.puzzles)
	return f
}

func (f *ownFile) read(site Site) {
	known := len(*f.problems)
	text, err := site.Files.Text(f.series.From)
	if err != nil {
		f.refuse(0, err)
		return
	}
	for entry, err := range puzzlefile.Read(f.series.From, strings.NewReader(text), func(*problem.Problem) {}) {
		if err != nil {
			f.refuse(entry.Line, err)
			continue
		}
		key := entry.Puzzle.Key()
		if first, repeated := f.lineOf[key]; repeated {
			f.refuse(entry.Line, fmt.Errorf("this is the same puzzle as on line %d: take one of them out", first))
			continue
		}
		if len(f.puzzles) == config.MaxBoards {
			f.refuse(entry.Line, fmt.Errorf("the file passes the limit of %d boards in a site: take some out", config.MaxBoards))
			f.puzzles = nil
			return
		}
		f.lineOf[key], f.puzzles = entry.Line, append(f.puzzles, entry)
	}
	if len(f.puzzles) == 0 && len(f.locked) == 0 && len(*f.problems) == known {
		f.refuse(0, errors.New("holds no puzzles: add some, or take its series out of "+config.File))
	}
}

func (f *ownFile) refuse(line int, err error) {
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		*f.problems = append(*f.problems, p)
		return
	}
	f.problems.Add(f.series.From, line, "%v", err)
}

// addNew locks the puzzles that have been added to the file, and returns their ids.
func (f *ownFile) addNew(ctx context.Context) (ids []string) {
	for _, given := range f.added {
		if ctx.Err() != nil {
			break
		}
		graded, err := f.grade(ctx, &given.Puzzle)
		if err == nil {
			f.lastPlace++
			graded.ID = f.nextID(graded.Level)
			var entry *lock.Entry
			if entry, err = f.lock.Put(lock.Entry{Puzzle: graded, Origin: lock.Origin{Place: f.lastPlace}}); err == nil {
				f.locked, ids = append(f.locked, entry), append(ids, entry.ID)
			}
		}
		if err != nil {
			f.refuse(given.Line, err)
		}
	}
	return ids
}

func (f *ownFile) nextID(level grid.Level) string {
	f.lastNumber[level]++
	return numberedSlot(f.series.Name, level, f.lastNumber[level]).ID
}

var errBeyond = errors.New("this puzzle has one answer, but the techniques that hints teach do not finish it: " +
	"take it out, or add `allow-beyond: true` to its series")

// grade returns the puzzle with its level and its answer, whatever the file says of those.
func (f *ownFile) grade(ctx context.Context, given *puzzle.Puzzle) (puzzle.Puzzle, error) {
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

func (f *ownFile) slots() []Slot {
	var slots []Slot
	for _, entry := range f.locked {
		if entry.Level == grid.Beyond && !f.series.AllowBeyond {
			f.problems.Add(config.File, f.series.Line, "%s is locked, and beyond the techniques that hints teach: add `allow-beyond: true`, "+
				"or take it out of %s and run `fleetpress redeal %[1]s`", entry.ID, f.series.From)
		}
		_, number, _ := parseName(entry.Name())
		slots = append(slots, Slot{ID: entry.ID, Level: entry.Level, Number: number})
	}
	return slots
}

func (f *ownFile) notes() []string {
	if f.missing {
		return []string{fmt.Sprintf("%s: there is no such file, so `%s` is published from the lock alone. Put the file back, or mend `from` in %s.",
			f.series.From, f.series.Name, config.File)}
	}
	const mostNamed = 5
	var notes []string
	for _, c := range f.changes[:min(len(f.changes), mostNamed)] {
		if c.removed() {
			notes = append(notes, fmt.Sprintf("%s: %s is no longer in the file. The lock wins, so it is still published; `fleetpress redeal %[2]s` withdraws it.",
				f.series.From, c.was.ID))
		} else {
			notes = append(notes, fmt.Sprintf("%s:%d: this puzzle differs from %s in the lock. The lock wins; `fleetpress redeal %[3]s` takes the file's version.",
				f.series.From, c.now.Line, c.was.ID))
		}
	}
	if more := len(f.changes) - mostNamed; more > 0 {
		notes = append(notes, fmt.Sprintf("%s: and %d more like that. `fleetpress redeal %s` follows the file in all of them.", f.series.From, more, f.series.Name))
	}
	lines := make([]int, 0, len(f.locked))
	for _, entry := range f.locked {
		if line, present := f.lineOf[entry.Key()]; present {
			lines = append(lines, line)
		}
	}
	if !slices.IsSorted(lines) {
		notes = append(notes, f.series.From+": its order differs from the lock's. The lock wins, so each puzzle keeps its name and its place.")
	}
	return notes
}
