package plan

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lock"
)

// lockedDays is the entries of one series that are named by a date.
type lockedDays struct {
	entries     map[day.Day]*lock.Entry
	first, last day.Day // 0 if there are none
}

func daysOf(locked []*lock.Entry) lockedDays {
	l := lockedDays{entries: map[day.Day]*lock.Entry{}}
	for _, entry := range locked {
		if d, ok := day.Parse(entry.Name()); ok {
			if l.first == 0 || d < l.first {
				l.first = d
			}
			l.entries[d], l.last = entry, max(l.last, d)
		}
	}
	return l
}

// spans reports whether a day is locked, or lies between two that are.
func (l lockedDays) spans(d day.Day) bool { return l.first <= d && d <= l.last }

func datedID(series *config.Series, d day.Day) string { return series.Name + "/" + d.String() }

// dated keeps the past as it was published: every locked day from `start` to `end` has
// a slot, and no day between two locked ones gets one. The days before the first locked
// one are all dealt at once, since any left for later would lie between two.
func dated(series *config.Series, locked lockedDays, horizon day.Day) []Slot {
	var slots []Slot
	for d := series.Start; d <= max(horizon, locked.last) && series.Covers(d) && len(slots) <= config.MaxBoards; d++ {
		if locked.entries[d] != nil || !series.Own() && series.Due(d) && !locked.spans(d) {
			slots = append(slots, Slot{ID: datedID(series, d), Level: series.Levels[d.Weekday()], Day: d})
		}
	}
	return slots
}

// horizon is how far a dated series is dealt. A weekly booklet needs the whole of
// the current week, however small `ahead` is.
func horizon(site *config.Site, series *config.Series, today day.Day) day.Day {
	last := today + day.Day(series.Ahead)
	if slices.ContainsFunc(site.Books, func(b *config.Book) bool { return b.Weekly && slices.Contains(b.Series, series.Name) }) {
		last = max(last, today.Monday()+6)
	}
	return last
}

// nextDue returns the series' first day for a board from d on, or 0 if it ends before one.
func nextDue(series *config.Series, d day.Day) day.Day {
	for d = max(d, series.Start); series.Covers(d); d++ {
		if series.Due(d) {
			return d
		}
	}
	return 0
}

// isNews reports whether a day that differs from the settings is still worth a note: it is
// yet to come, or the lock has no later week in which the settings have taken over.
func (l lockedDays) isNews(d, today day.Day) bool { return d > today || d+7 > l.last }

// weekdayNotes says from when a change of weekdays applies.
func weekdayNotes(series *config.Series, locked lockedDays, today day.Day) []string {
	var lastDiffering day.Day
	for d := max(locked.first, series.Start); d <= locked.last && series.Covers(d); d++ {
		if series.Due(d) != (locked.entries[d] != nil) {
			lastDiffering = d
		}
	}
	if lastDiffering == 0 || !locked.isNews(lastDiffering, today) {
		return nil
	}
	return []string{fmt.Sprintf("%s: the locked days stay as they are, so the new weekdays apply from %s. "+
		"`fleetpress redeal %[1]s --first %[3]s` applies them sooner.",
		series.Name, min(lastDiffering+7, locked.last+1), min(lastDiffering, today+1))}
}
