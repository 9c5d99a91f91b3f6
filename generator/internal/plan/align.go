package plan

import (
	"context"
	"fmt"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/problem"
)

// DatedSeries returns the settings of the dated series that some entries make up.
func DatedSeries(site *config.Site, entries []*lock.Entry) (*config.Series, error) {
	series := SeriesOf(site, entries[0].ID)
	if series == nil || !series.Dated() {
		return nil, fmt.Errorf("--first needs a series with `start`, and %s has no such series `%s`: leave out --first, or name another",
			config.File, entries[0].Series())
	}
	return series, nil
}

// Align brings the locked days of a dealt series into line with its settings, from a day
// on. It withdraws the boards that have no day now, and returns the slots that need a new
// one. A board that agrees with the settings stays, and later days are left to a build.
func Align(site Site, series *config.Series, first day.Day) (withdrawn []string, toDeal []Slot) {
	locked := daysOf(bySeries(site.Lock)[series.Name])
	seed := lock.SeedMark(site.Config.Seed)
	for d := max(first, series.Start, locked.first); d <= locked.last && series.Covers(d); d++ {
		entry, level := locked.entries[d], series.Levels[d.Weekday()]
		switch {
		case !series.Due(d) && entry != nil:
			site.Lock.Withdraw(entry.ID)
			withdrawn = append(withdrawn, entry.ID)
		case series.Due(d) && (entry == nil || difference(entry, Request(series, level), seed) != ""):
			toDeal = append(toDeal, Slot{ID: datedID(series, d), Level: level, Day: d})
		}
	}
	return withdrawn, toDeal
}

// Reschedule is Align for a publisher's own puzzles: those that are not locked to a day
// before first take the series' days in turn from then on, as the files now have them.
func Reschedule(ctx context.Context, site Site, series *config.Series, first day.Day) ([]Revision, error) {
	before := daysOf(bySeries(site.Lock)[series.Name])
	for d, entry := range before.entries {
		if d >= first {
			site.Lock.Withdraw(entry.ID)
		}
	}
	var problems problem.List
	f := readOwn(site, series, bySeries(site.Lock)[series.Name], &problems)
	if len(f.missing) > 0 {
		return nil, f.nothingToFollow()
	}
	// Locking at least one keeps a build from carrying on at a day before first.
	ids := f.schedule(ctx, first, max(before.last, nextDue(series, first)))

	var revisions []Revision
	for d := first; d <= before.last; d++ {
		if was := before.entries[d]; was != nil && site.Lock.Get(was.ID) == nil {
			revisions = append(revisions, Revision{ID: was.ID})
		}
	}
	for _, id := range ids {
		d, _ := day.Parse(site.Lock.Get(id).Name())
		revision, err := succeed(site.Lock, before.entries[d], *site.Lock.Get(id))
		if err != nil {
			return nil, err
		}
		revisions = append(revisions, revision)
	}
	return slices.DeleteFunc(revisions, func(r Revision) bool { return r == Revision{} }), problems.Err()
}

// succeed carries a day's count of redeals over to its new entry. The revision is empty
// if the puzzle is the same.
func succeed(l *lock.Lock, was *lock.Entry, now lock.Entry) (revision Revision, err error) {
	if was == nil {
		return Revision{NewID: now.ID}, nil
	}
	if now.Redeals = was.Redeals; now.Key() != was.Key() {
		now.Redeals++
		revision = Revision{ID: now.ID, NewID: now.ID}
	}
	_, err = l.Put(now)
	return revision, err
}
