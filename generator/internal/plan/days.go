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

// otherWeekdays lists the days, from the first locked one to the last, on which the lock and the
// settings disagree about having a board. A past day on which a publisher's puzzles had run out is not one.
func (l lockedDays) otherWeekdays(series *config.Series, today day.Day) (days []day.Day) {
	for d := max(l.first, series.Start); d <= l.last && series.Covers(d); d++ {
		hasBoard := l.entries[d] != nil
		if series.Due(d) != hasBoard && (hasBoard || d > today || !series.Own()) {
			days = append(days, d)
		}
	}
	return days
}

// weekdayNotes says from when a change of weekdays applies.
func weekdayNotes(series *config.Series, locked lockedDays, today day.Day) []string {
	differing := locked.otherWeekdays(series, today)
	if len(differing) == 0 {
		return nil
	}
	last := differing[len(differing)-1]
	if !locked.isNews(last, today) {
		return nil
	}
	note := fmt.Sprintf("%s: the locked days stay as they are, so the new weekdays apply from %s.", series.Name, min(last+7, locked.last+1))
	if last > today {
		note += fmt.Sprintf(" `fleetpress redeal %s --first %s` applies them sooner.", series.Name, today+1)
	}
	return []string{note}
}
