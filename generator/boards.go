package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/needs"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/plan"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// run is one pass over a project: a build, a preview or a redeal.
type run struct {
	*project
	today    day.Day
	jobs     int
	frozen   bool
	progress Progress
	preview  bool
	deal     func(context.Context, order) (*puzzle.Puzzle, error)
	report   Report
}

// vacancy is a place in the lock that wants a new board.
type vacancy struct {
	id      string
	request needs.Request
	redeals int
}

// gather returns the proven boards that the settings ask for. Those that it has to
// deal go into the lock, which it does not save.
func (r *run) gather(ctx context.Context) (*catalog.Catalog, error) {
	table, wordNotes, err := r.loadWords()
	if err != nil {
		return nil, err
	}
	wanted, err := plan.Make(ctx, r.Site, r.today, r.frozen)
	if err != nil {
		return nil, err
	}
	vacancies, err := r.vacancies(wanted)
	if err != nil {
		return nil, err
	}
	if err := r.fill(ctx, vacancies); err != nil {
		return nil, err
	}
	techniques, err := prove(ctx, r.Lock.Entries(), r.jobs, r.progress)
	if err != nil {
		return nil, err
	}

	c := &catalog.Catalog{Config: r.Config, Files: r.Files, Words: table, Today: r.today}
	r.report.Notes = slices.Concat(wanted.Notes, wordNotes)
	for _, planned := range wanted.Series {
		series := &catalog.Series{Series: planned.Series, RunsOut: planned.RunsOut}
		summary := SeriesReport{Name: series.Name, Own: series.Own(), Online: series.Online}
		for _, slot := range planned.Slots {
			entry := r.Lock.Get(slot.ID)
			if entry == nil {
				continue // a day to come, in a frozen build
			}
			series.Boards = append(series.Boards, &catalog.Board{
				Puzzle: &entry.Puzzle, Series: series, Name: entry.Name(), Locked: entry.Text(),
				Number: slot.Number, Day: slot.Day, Techniques: techniques[slot.ID], Credits: catalog.Credits(slot.Credits),
			})
			summary.count(entry, slot.Day)
		}
		if len(series.Boards) == 0 && series.Start > r.today {
			summary.Starts = series.Start.String()
		}
		if series.RunsOut != 0 {
			summary.RunsOut = series.RunsOut.String()
		}
		c.Series, r.report.Series = append(c.Series, series), append(r.report.Series, summary)
	}
	return c, giveSymbols(c)
}

func (r *run) vacancies(wanted *plan.Plan) ([]vacancy, error) {
	var vacancies []vacancy
	lacking := wanted.Added
	for _, series := range wanted.Series {
		for _, slot := range series.Slots {
			switch {
			case r.Lock.Get(slot.ID) != nil:
			case !r.frozen:
				vacancies = append(vacancies, vacancy{id: slot.ID, request: plan.Request(series.Series, slot.Level)})
			case slot.Day <= r.today:
				lacking = append(lacking, slot.ID)
			}
		}
	}
	if r.frozen && len(lacking) > 0 {
		what := lacking[0]
		if len(lacking) > 1 {
			what += fmt.Sprintf(" and %d more", len(lacking)-1)
		}
		return nil, problem.At(lock.File, 0, "lacks %s, and --frozen adds nothing to it: build without --frozen, and keep the new lock", what)
	}
	return vacancies, nil
}

// fill deals a board into each vacancy, unlike any that the lock holds or held.
func (r *run) fill(ctx context.Context, vacancies []vacancy) error {
	if len(vacancies) == 0 {
		return nil
	}
	taken := map[string]bool{}
	for _, entry := range r.Lock.Entries() {
		taken[entry.Key()] = true
	}
	orders := make([]order, len(vacancies))
	for i, v := range vacancies {
		orders[i] = order{Request: v.request.Request, technique: v.request.Technique, seed: r.Config.Seed, name: v.id}
		if v.redeals > 0 {
			orders[i].name += fmt.Sprintf("\x00redeal %d", v.redeals)
		}
	}
	filled, seed := 0, lock.SeedMark(r.Config.Seed)
	r.progress.tell("Dealing", filled, len(vacancies))
	err := dealDistinct(ctx, r.jobs, slices.Values(orders), taken, r.deal, func(p *puzzle.Puzzle) error {
		entry := lock.Entry{Puzzle: *p, Origin: lock.Origin{Seed: seed, Redeals: vacancies[filled].redeals}}
		entry.ID = vacancies[filled].id
		if _, err := r.Lock.Put(entry); err != nil {
			return err
		}
		filled++
		r.progress.tell("Dealing", filled, len(vacancies))
		return nil
	})
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return r.undealable(vacancies[filled].id, err)
}

func (r *run) undealable(id string, err error) error {
	if errors.Is(err, errNoNewBoard) {
		err = fmt.Errorf("%w: ask for fewer at this level, or for a larger `size`", err)
	}
	line := 0
	if series := plan.SeriesOf(r.Config, id); series != nil {
		line = series.Line
	}
	return problem.At(config.File, line, "cannot deal %s: %v", id, err)
}

// prove runs both proofs on each entry, and returns by id the techniques that they used.
func prove(ctx context.Context, entries []*lock.Entry, jobs int, progress Progress) (map[string][]grid.Technique, error) {
	type verdict struct {
		grade grid.Grade
		fault error
	}
	techniques := make(map[string][]grid.Technique, len(entries))
	var problems problem.List
	err := parallel.InOrder(ctx, jobs, slices.Values(entries),
		func(ctx context.Context, entry *lock.Entry) (verdict, error) {
			grade, fault := puzzle.Prove(ctx, &entry.Puzzle)
			return verdict{grade, fault}, ctx.Err()
		},
		func(entry *lock.Entry, v verdict) error {
			if v.fault != nil {
				problems.Add(lock.File, entry.Line, "%s fails its proof (%v): restore the line from version control or a backup, "+
					"or replace the board with `fleetpress redeal %[1]s`", entry.ID, v.fault)
			}
			techniques[entry.ID] = v.grade.Techniques
			progress.tell("Proving", len(techniques), len(entries))
			return nil
		})
	if err != nil {
		return nil, err
	}
	return techniques, problems.Err()
}
