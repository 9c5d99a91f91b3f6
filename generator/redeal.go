package generator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/plan"
)

// RedealOptions says which boards to replace.
type RedealOptions struct {
	Site   string // the folder with puzzles.yaml; the current one if empty
	Target string // an id, such as play/easy-1, or the name of a series
	// First, a date such as 2027-01-04, brings a dated series into line with its settings
	// from that day on. Only the days that differ from them change.
	First string
	// Published lets a series' days up to today change too. A board that Target names by its id always may.
	Published bool
	Date      string       // stands in for today, as 2027-01-04
	Note      func(string) // hears what was left alone, and where the old lock is kept; may be nil
	Jobs      int          // how much to do at once; a job for each core if 0
	Progress  Progress     // may be nil
}

// Replacement is a locked board that Redeal changed.
type Replacement struct {
	ID string // empty for a day that had no board
	// NewID is the same as ID, unless one of the publisher's own puzzles has changed
	// its level. It is empty for a board that has left the lock.
	NewID string
}

// Redeal replaces locked boards with different ones, dealt to the present settings.
// A publisher's own puzzles are not dealt, but made to follow their file. A series' days up
// to today stay unless the options say otherwise, and a copy of the old lock is kept. Only the
// lock changes: the next Build publishes the result, and printed copies will no
// longer match it.
func Redeal(ctx context.Context, options RedealOptions) ([]Replacement, error) {
	p, err := openProject(options.Site)
	if err != nil {
		return nil, err
	}
	defer p.close()
	work, err := p.occupy()
	if err != nil {
		return nil, err
	}
	defer work.Close()

	chosen, err := plan.Select(p.Lock, options.Target)
	if err != nil {
		return nil, err
	}
	r := &run{project: p, jobs: options.Jobs, progress: options.Progress, deal: dealOrder}
	if r.today, err = p.dayOf(options.Date); err != nil {
		return nil, err
	}
	var replacements []Replacement
	if options.First == "" {
		replacements, err = r.replace(ctx, options, chosen)
	} else {
		replacements, err = r.align(ctx, options, chosen)
	}
	if err != nil || len(replacements) == 0 {
		return nil, err
	}
	var fresh []*lock.Entry
	for _, replacement := range replacements {
		if entry := p.Lock.Get(replacement.NewID); entry != nil {
			fresh = append(fresh, entry)
		}
	}
	if _, err := prove(ctx, fresh, r.jobs, r.progress); err != nil {
		return nil, err
	}
	backup, err := lock.Backup(p.root, output.WorkDirName+"/replaced")
	if err == nil {
		err = p.saveLock(work)
	}
	if err != nil {
		return nil, err
	}
	options.note("the lock as it was is kept in %s. To undo this, copy that file over %s.", backup, lock.File)
	return replacements, nil
}

func (o RedealOptions) note(format string, args ...any) {
	if o.Note != nil {
		o.Note(fmt.Sprintf(format, args...))
	}
}

func (o RedealOptions) namesOneBoard() bool {
	return strings.Contains(strings.Trim(o.Target, "/ "), "/")
}

const daysStay = "the days up to today, %s, are published, so they stay as they are."

func (r *run) replace(ctx context.Context, options RedealOptions, chosen []*lock.Entry) (replacements []Replacement, err error) {
	series := plan.SeriesOf(r.Config, chosen[0].ID)
	isOwn := series != nil && series.Own() && slices.ContainsFunc(chosen, (*lock.Entry).Own)
	isPublished := func(entry *lock.Entry) bool { return plan.IsPublished(entry, r.today) }
	usedUntil := r.today
	if options.namesOneBoard() {
		usedUntil = 0
	} else if !options.Published && slices.ContainsFunc(chosen, isPublished) {
		chosen = slices.DeleteFunc(chosen, isPublished)
		options.note(daysStay, r.today)
	}
	if isOwn {
		revisions, err := plan.FollowFile(ctx, r.Site, series, chosen, usedUntil)
		return replacementsOf(revisions), err
	}
	var vacancies []vacancy
	for _, entry := range chosen {
		vacancies = append(vacancies, vacancy{id: entry.ID, request: plan.Replacement(series, entry), redeals: entry.Redeals + 1})
		replacements = append(replacements, Replacement{ID: entry.ID, NewID: entry.ID})
	}
	return replacements, r.fill(ctx, vacancies)
}

// align is replace for a dated series from a day on.
func (r *run) align(ctx context.Context, options RedealOptions, chosen []*lock.Entry) (replacements []Replacement, err error) {
	if options.namesOneBoard() {
		return nil, fmt.Errorf("--first goes with a whole series: name `%s`, or leave out --first", chosen[0].Series())
	}
	first, err := r.dayOf(options.First)
	if err != nil {
		return nil, err
	}
	series, err := plan.DatedSeries(r.Config, chosen)
	if err != nil {
		return nil, err
	}
	if first <= r.today && !options.Published {
		first = r.today + 1
		options.note(daysStay, r.today)
	}
	if series.Own() {
		revisions, err := plan.Reschedule(ctx, r.Site, series, first)
		return replacementsOf(revisions), err
	}
	withdrawn, toDeal := plan.Align(r.Site, series, first)
	for _, id := range withdrawn {
		replacements = append(replacements, Replacement{ID: id})
	}
	var vacancies []vacancy
	for _, slot := range toDeal {
		v, replacement := vacancy{id: slot.ID, request: plan.Request(series, slot.Level)}, Replacement{NewID: slot.ID}
		if was := r.Lock.Get(slot.ID); was != nil {
			v.redeals, replacement.ID = was.Redeals+1, was.ID
		}
		vacancies, replacements = append(vacancies, v), append(replacements, replacement)
	}
	return replacements, r.fill(ctx, vacancies)
}

func replacementsOf(revisions []plan.Revision) []Replacement {
	return lists.Map(revisions, func(r plan.Revision) Replacement { return Replacement(r) })
}
