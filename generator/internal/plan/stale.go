package plan

import (
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/problem"
)

// Stale counts the boards of a series that the lock keeps from following its settings or its file:
// those that a redeal would change, and those that it leaves because their days have come.
func Stale(site Site, series *config.Series, today day.Day) (changeable, published int) {
	locked := bySeries(site.Lock)[series.Name]
	for id := range staleIDs(site, series, locked, today) {
		if d, dated := day.Parse(id[len(series.Name+"/"):]); dated && d <= today {
			published++
		} else {
			changeable++
		}
	}
	return changeable, published
}

func staleIDs(site Site, series *config.Series, locked []*lock.Entry, today day.Day) map[string]bool {
	stale, days := map[string]bool{}, daysOf(locked)
	for _, d := range days.otherWeekdays(series, today) {
		stale[datedID(series, d)] = true
	}
	if series.Own() {
		for _, c := range readOwn(site, series, locked, new(problem.List)).changes {
			if !c.isTidied(today) {
				stale[c.was.ID] = true
			}
		}
		return stale
	}
	slots := numbered(series)
	if series.Dated() {
		slots = dated(series, days, 0)
	}
	seed := lock.SeedMark(site.Config.Seed)
	for _, slot := range slots {
		if entry := site.Lock.Get(slot.ID); entry != nil && slot.Level != 0 && difference(entry, Request(series, slot.Level), seed) != "" {
			stale[slot.ID] = true
		}
	}
	return stale
}
