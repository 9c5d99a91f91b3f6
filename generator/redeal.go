package generator

import (
	"context"
	"slices"

	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/plan"
)

// RedealOptions says which boards to replace.
type RedealOptions struct {
	Site     string   // the folder with puzzles.yaml; the current one if empty
	Target   string   // an id, such as play/easy-1, or the name of a series
	Jobs     int      // how much to do at once; a job for each core if 0
	Progress Progress // may be nil
}

// Replacement is a locked board that Redeal changed.
type Replacement struct {
	ID string
	// NewID is the same as ID, unless one of the publisher's own puzzles has changed
	// its level. It is empty for one that has left its file, and so the lock.
	NewID string
}

// Redeal replaces locked boards with different ones, dealt to the present settings.
// A publisher's own puzzles are not dealt, but made to follow their file. Only the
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
	replacements, err := r.replace(ctx, chosen)
	if err != nil {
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
	return replacements, p.saveLock(work)
}

func (r *run) replace(ctx context.Context, chosen []*lock.Entry) (replacements []Replacement, err error) {
	series := plan.SeriesOf(r.Config, chosen[0].ID)
	if series != nil && series.From != "" && slices.ContainsFunc(chosen, (*lock.Entry).Own) {
		revisions, err := plan.FollowFile(ctx, r.Site, series, chosen)
		for _, revision := range revisions {
			replacements = append(replacements, Replacement(revision))
		}
		return replacements, err
	}
	var vacancies []vacancy
	for _, entry := range chosen {
		vacancies = append(vacancies, vacancy{id: entry.ID, request: plan.Replacement(series, entry), redeals: entry.Redeals + 1})
		replacements = append(replacements, Replacement{ID: entry.ID, NewID: entry.ID})
	}
	return replacements, r.fill(ctx, vacancies)
}
