package plan

import (
	"context"
	"fmt"
	"strings"

	"fleetpress/generator/internal/day"
)

// scheduleOwn carries a dated series of the publisher's own on from its last locked day, or
// from today after a pause: a new puzzle is never dated in the past. Only a first build fills in from `start`.
func (p *Plan) scheduleOwn(ctx context.Context, site Site, f *ownFiles, today day.Day, frozen bool) []Slot {
	until := horizon(site.Config, f.series, today)
	lockUntil := until
	if frozen {
		lockUntil = today
	}
	f.runsOut = daysOf(bySeries(site.Lock)[f.series.Name]).last
	from := f.series.Start
	if f.runsOut != 0 {
		from = max(f.runsOut+1, today)
	}
	p.Added = append(p.Added, f.schedule(ctx, from, lockUntil)...)
	if !frozen {
		f.keepCredits()
	}
	p.Notes = append(p.Notes, f.supplyNotes(today, until)...)
	return dated(f.series, daysOf(bySeries(site.Lock)[f.series.Name]), 0)
}

// schedule gives the puzzles that are not locked the series' days in turn, from a day on.
// Only those up to the horizon are locked, so the rest can still be edited and reordered
// freely. They are graded all the same, so that a mistake shows before an unattended build.
func (f *ownFiles) schedule(ctx context.Context, from, horizon day.Day) (ids []string) {
	for _, given := range f.added {
		if ctx.Err() != nil {
			break
		}
		graded, err := f.grade(ctx, &given.Puzzle)
		if err != nil {
			f.refuse(given.place, err)
			continue
		}
		switch d := nextDue(f.series, from); {
		case d == 0:
			f.surplus = append(f.surplus, given)
		case d > horizon:
			f.waiting, f.runsOut, from = append(f.waiting, given), d, d+1
		default:
			graded.ID, f.runsOut, from = datedID(f.series, d), d, d+1
			if f.put(given, graded) {
				ids = append(ids, graded.ID)
			}
		}
	}
	return ids
}

// supplyNotes says when the puzzles are about to run out, or outlast the series.
func (f *ownFiles) supplyNotes(today, horizon day.Day) []string {
	if len(f.surplus) > 0 {
		return []string{fmt.Sprintf("%s: `%s` ends on %s, so this puzzle and any after it have no day. Move `end` to publish them.",
			f.surplus[0].place, f.series.Name, f.series.End)}
	}
	next := nextDue(f.series, max(f.runsOut+1, today))
	if next == 0 || f.runsOut == 0 || f.runsOut > horizon {
		return nil
	}
	run := "run"
	if f.runsOut < today {
		run = "ran"
	}
	return []string{fmt.Sprintf("%s: its puzzles %s out on %s. Add more to %s, and the next takes %s; or close the series with `end: %[3]s`.",
		f.series.Name, run, f.runsOut, strings.Join(f.series.From, " or "), next)}
}
