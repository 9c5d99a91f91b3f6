// Package plan works out which boards a site's settings ask for on a given day,
// and how the lock differs from that. It deals nothing.
package plan

import (
	"context"
	"strconv"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/needs"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzlefile"
	"fleetpress/generator/internal/source"
)

// Plan is every board that a build should publish.
type Plan struct {
	Series []Series // as in the settings
	// Added lists the ids of the publisher's own puzzles that were new to the lock.
	Added []string
	// Notes says where the lock wins over the settings or a file of puzzles.
	Notes []string
}

// Series is a series with a slot for each of its boards, in reading order.
type Series struct {
	*config.Series
	Slots   []Slot
	RunsOut day.Day // the day of the last of a publisher's own dated puzzles
}

// Slot is the place of one board.
type Slot struct {
	ID      string
	Level   grid.Level
	Number  int     // within its level; 0 for a dated board
	Day     day.Day // 0 for a numbered board
	Credits puzzlefile.Credits
}

// Site is what a plan is made from.
type Site struct {
	Config *config.Site
	Files  *source.Files
	Lock   *lock.Lock
}

// Make plans a build. It puts the new puzzles of each `from` file into the lock,
// which it does not save. A frozen build leaves out those whose days are after today.
func Make(ctx context.Context, site Site, today day.Day, frozen bool) (*Plan, error) {
	p := &Plan{}
	locked := bySeries(site.Lock)
	var problems problem.List
	var files []*ownFiles
	total := 0
	for _, settings := range site.Config.Series {
		series := Series{Series: settings}
		switch {
		case settings.Own():
			own := readOwn(site, settings, locked[settings.Name], &problems)
			if settings.Dated() {
				series.Slots = p.scheduleOwn(ctx, site, own, today, frozen)
			} else {
				p.Added = append(p.Added, own.addNew(ctx)...)
				series.Slots = own.numberedSlots()
			}
			own.complete(series.Slots, today)
			p.Notes = append(p.Notes, own.notes(today)...)
			series.RunsOut, files = own.runsOut, append(files, own)
		case settings.Dated():
			series.Slots = dated(settings, daysOf(locked[settings.Name]), horizon(site.Config, settings, today))
		default:
			series.Slots = numbered(settings)
		}
		if total += len(series.Slots); total > config.MaxBoards {
			return nil, problem.At(config.File, settings.Line,
				"with the series `%s` the site passes the limit of %d boards: ask for fewer, or start later", settings.Name, config.MaxBoards)
		}
		p.Series = append(p.Series, series)
		p.Notes = append(p.Notes, drift(site, series, locked[settings.Name], today)...)
		delete(locked, settings.Name)
	}
	p.Notes = append(p.Notes, retired(locked)...)
	problems = append(problems, repeats(p, site.Lock, files)...)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return p, problems.Err()
}

// Request asks for a board of the series at a level.
func Request(series *config.Series, level grid.Level) needs.Request {
	request := kinds.Request{Kind: series.Kind, Level: level, Size: series.Size}
	if kind, err := kinds.Find(series.Kind); err == nil && request.Size == 0 {
		request.Size = kind.Offers[0].Size
	}
	return needs.Request{Request: request, Technique: series.Technique()}
}

func bySeries(l *lock.Lock) map[string][]*lock.Entry {
	entries := map[string][]*lock.Entry{}
	for _, entry := range l.Entries() {
		entries[entry.Series()] = append(entries[entry.Series()], entry)
	}
	return entries
}

func numberedSlot(series string, level grid.Level, number int) Slot {
	return Slot{ID: series + "/" + level.String() + "-" + strconv.Itoa(number), Level: level, Number: number}
}

// parseName reads a name such as easy-3.
func parseName(name string) (level grid.Level, number int, ok bool) {
	levelName, digits, _ := strings.Cut(name, "-")
	level, ok = grid.ParseLevel(levelName)
	number, _ = strconv.Atoi(digits)
	return level, number, ok && number > 0 && name == level.String()+"-"+strconv.Itoa(number)
}

func numbered(series *config.Series) []Slot {
	var slots []Slot
	for _, level := range grid.Levels {
		for i := range min(series.Count[level], config.MaxBoards+1) {
			slots = append(slots, numberedSlot(series.Name, level, i+1))
		}
	}
	return slots
}
