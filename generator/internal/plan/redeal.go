package plan

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/needs"
	"fleetpress/generator/internal/problem"
)

// Select returns the locked entries that an id or a series' name stands for.
func Select(l *lock.Lock, target string) ([]*lock.Entry, error) {
	name, board, isID := strings.Cut(strings.Trim(target, "/ "), "/")
	locked := bySeries(l)
	if len(locked) == 0 {
		return nil, errors.New("nothing is locked yet, so there is nothing to deal again: run `fleetpress build`")
	}
	entries := locked[name]
	if entries == nil {
		entries = locked[strings.ToLower(name)]
	}
	if entries == nil {
		return nil, fmt.Errorf("the lock has no series `%s`: %s", name, problem.Suggest(name, slices.Sorted(maps.Keys(locked))))
	}
	if !isID {
		return entries, nil
	}
	if entry := l.Get(entries[0].Series() + "/" + strings.ToLower(board)); entry != nil {
		return []*lock.Entry{entry}, nil
	}
	return nil, fmt.Errorf("the lock has no board `%s`: an id is the last two folders of a board's address, such as %s", target, entries[0].ID)
}

// SeriesOf returns the settings of the series that an id is in, or nil if they have gone.
func SeriesOf(site *config.Site, id string) *config.Series {
	for _, series := range site.Series {
		if strings.HasPrefix(id, series.Name+"/") {
			return series
		}
	}
	return nil
}

// Replacement asks for a board to take an entry's place: what the settings of its
// series call for now, and where they are silent, another like it.
func Replacement(series *config.Series, entry *lock.Entry) needs.Request {
	level := min(entry.Level, grid.Expert)
	if series == nil || series.Own() {
		return Request(&config.Series{Kind: entry.Kind, Size: entry.Clues.Shape().Height}, level)
	}
	if d, ok := day.Parse(entry.Name()); ok && series.Levels[d.Weekday()] != 0 {
		level = series.Levels[d.Weekday()]
	} else if named, _, ok := parseName(entry.Name()); ok {
		level = min(named, grid.Expert)
	}
	return Request(series, level)
}

// Revision is one of the publisher's own puzzles that now follows its file.
type Revision struct {
	ID string // empty if the day had no board
	// NewID differs from ID if the level has changed, and is empty if the puzzle is withdrawn.
	NewID string
}

// FollowFile makes the chosen entries of a series agree with its `from` file, in a lock that
// it does not save. A row that was deleted after its day, up to usedUntil, withdraws nothing.
func FollowFile(ctx context.Context, site Site, series *config.Series, chosen []*lock.Entry, usedUntil day.Day) ([]Revision, error) {
	var problems problem.List
	f := readOwn(site, series, bySeries(site.Lock)[series.Name], &problems)
	if len(f.missing) > 0 {
		return nil, f.nothingToFollow()
	}
	var revisions []Revision
	for _, c := range f.changes {
		if !slices.Contains(chosen, c.was) || c.isTidied(usedUntil) {
			continue
		}
		newID, err := f.follow(ctx, c)
		if err != nil {
			f.refuse(c.now.place, err)
		}
		revisions = append(revisions, Revision{ID: c.was.ID, NewID: newID})
	}
	if len(f.changes) == 0 && len(problems) == 0 || len(revisions) == 0 && !series.Dated() {
		problems.Add(f.names(), 0, "the series `%s` is not dealt, and the lock agrees with this file: change the puzzle here first", series.Name)
	}
	return revisions, problems.Err()
}

func (f *ownFiles) nothingToFollow() error {
	return problem.At(f.missing[0], 0, "there is no such file, so the lock has nothing to follow: put it back")
}

func (f *ownFiles) follow(ctx context.Context, c change) (newID string, err error) {
	f.lock.Withdraw(c.was.ID)
	if c.removed() {
		return "", nil
	}
	graded, err := f.grade(ctx, &c.now.Puzzle)
	if err != nil {
		return "", err
	}
	if graded.ID = c.was.ID; graded.Level != c.was.Level && !f.series.Dated() {
		graded.ID = f.nextID(graded.Level)
	}
	_, err = f.lock.Put(lock.Entry{Puzzle: graded, Origin: lock.Origin{Place: c.was.Place, Redeals: c.was.Redeals + 1, Credits: c.was.Credits}})
	return graded.ID, err
}
