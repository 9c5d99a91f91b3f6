package plan

import (
	"fmt"
	"maps"
	"slices"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/needs"
)

// drift says how the locked boards of a series differ from those that its settings
// would give today.
func drift(site Site, series Series, locked []*lock.Entry, today day.Day) []string {
	notes := changedSettings(site, series, daysOf(locked), today)
	if series.Dated() {
		notes = append(notes, weekdayNotes(series.Series, daysOf(locked), today)...)
	}
	wanted := make(map[string]bool, len(series.Slots))
	kept := 0
	for _, slot := range series.Slots {
		wanted[slot.ID] = true
		if site.Lock.Get(slot.ID) != nil {
			kept++
		}
	}
	redeal := fmt.Sprintf("`fleetpress redeal %s`", series.Name)
	if !series.Dated() && kept > 0 && kept < len(series.Slots) {
		notes = append(notes, fmt.Sprintf("%s: the count has gone up, so boards are added; locked ones stay as they are. Only %s changes those.",
			series.Name, redeal))
	}
	unwanted := slices.DeleteFunc(slices.Clone(locked), func(e *lock.Entry) bool { return wanted[e.ID] })
	if len(unwanted) > 0 {
		notes = append(notes, fmt.Sprintf("%s: the settings no longer ask for %s. The lock keeps every board, to come back the same.",
			series.Name, sample(unwanted)))
	}
	return notes
}

// changedSettings has a note for each setting that locked boards were not dealt to. In a
// dated series it ends once the new setting has taken over.
func changedSettings(site Site, series Series, days lockedDays, today day.Day) (notes []string) {
	differing, isNews := map[string][]*lock.Entry{}, map[string]bool{}
	seed := lock.SeedMark(site.Config.Seed)
	for _, slot := range series.Slots {
		if entry := site.Lock.Get(slot.ID); entry != nil && !series.Own() && slot.Level != 0 {
			cause := difference(entry, Request(series.Series, slot.Level), seed)
			differing[cause] = append(differing[cause], entry)
			isNews[cause] = cause != "" && (slot.Day == 0 || days.isNews(slot.Day, today))
		}
	}
	for _, cause := range slices.Sorted(maps.Keys(differing)) {
		if !isNews[cause] {
			continue
		}
		entries := differing[cause]
		mend := fmt.Sprintf("To deal afresh, run `fleetpress redeal %s`, or name one id.", series.Name)
		if IsPublished(entries[len(entries)-1], today) {
			mend = "Their days have come, and later ones follow the settings."
		} else if series.Dated() {
			mend = fmt.Sprintf("To deal the days to come afresh, run `fleetpress redeal %s --first %s`.", series.Name, today+1)
		}
		notes = append(notes, fmt.Sprintf("%s: %s has changed, but the lock keeps %s as before. %s", series.Name, cause, sample(entries), mend))
	}
	return notes
}

// difference names the setting that has changed since an entry was locked, if any has.
func difference(entry *lock.Entry, request needs.Request, seed string) string {
	switch {
	case entry.Own():
		return "the source of its puzzles"
	case entry.Kind != request.Kind:
		return "the kind"
	case entry.Level != request.Level:
		return "a level"
	case entry.Clues.Shape().Height != request.Size:
		return "the size"
	case entry.Seed != "" && entry.Seed != seed:
		return "the seed"
	case !needs.Met(&entry.Puzzle, request.Technique):
		return "the technique that it needs"
	}
	return ""
}

// retired speaks of the series that only the lock still knows.
func retired(locked map[string][]*lock.Entry) []string {
	var notes []string
	for _, name := range slices.Sorted(maps.Keys(locked)) {
		notes = append(notes, fmt.Sprintf("%s: this series has left the settings. The lock keeps %s, in case it comes back.",
			name, sample(locked[name])))
	}
	return notes
}

// sample names one board or many in a few words.
func sample(entries []*lock.Entry) string {
	if len(entries) == 1 {
		return entries[0].ID
	}
	return fmt.Sprintf("%d boards (%s and others)", len(entries), entries[0].ID)
}
