package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/lock"
)

// Published is what a build put into books. The next build compares itself with it.
type Published struct {
	Boards map[string][]string // the names of each series' boards
	Books  map[string]PublishedBook
}

// PublishedBook is one book of a build.
type PublishedBook struct {
	Series []string
	Weeks  []day.Day // the Mondays of a weekly book's issues
}

// Record returns what a build publishes.
func Record(c *catalog.Catalog, downloads []catalog.Download) Published {
	p := Published{Boards: map[string][]string{}, Books: map[string]PublishedBook{}}
	for _, series := range c.Series {
		for _, b := range series.Boards {
			p.Boards[series.Name] = append(p.Boards[series.Name], b.Name)
		}
	}
	for _, d := range downloads {
		if d.Book != nil && d.Part == catalog.Pages {
			p.Books[d.Book.Name] = PublishedBook{Series: d.Book.Series, Weeks: append(p.Books[d.Book.Name].Weeks, d.Week)}
		}
	}
	return p
}

// Presume stands in for the last build's record in a fresh copy of a site: all that
// was locked before this build counts as published.
func Presume(site Site) Published {
	p := Published{Boards: map[string][]string{}, Books: map[string]PublishedBook{}}
	var retired []string
	for _, entry := range site.Lock.Entries() {
		if entry.Line == 0 {
			continue
		}
		if p.Boards[entry.Series()] == nil && SeriesOf(site.Config, entry.ID) == nil {
			retired = append(retired, entry.Series())
		}
		p.Boards[entry.Series()] = append(p.Boards[entry.Series()], entry.Name())
	}
	for _, book := range site.Config.Books {
		series := slices.DeleteFunc(slices.Clone(book.Series), func(name string) bool { return p.Boards[name] == nil })
		if len(series) < len(book.Series) {
			series = append(series, retired...) // a wholly new series may be one of them renamed
		}
		p.Books[book.Name] = PublishedBook{Series: series}
	}
	return p
}

// BookNotes names each book whose boards, or their numbers, differ from the last build's,
// and the way to keep it as it was. A change to the book's own selection is taken as meant.
func BookNotes(c *catalog.Catalog, l *lock.Lock, last Published) []string {
	current := map[string]*catalog.Series{}
	for _, series := range c.Series {
		current[series.Name] = series
	}
	var notes []string
	for _, book := range c.Config.Books {
		was := last.Books[book.Name]
		var mends []string
		for _, name := range was.Series {
			if current[name] == nil {
				mends = append(mends, fmt.Sprintf("bring back the series `%s` under that name, here and in the book's `series`", name))
			} else if slices.Contains(book.Series, name) {
				before := lockedBoards(l, name, last.Boards[name])
				mends = append(mends, keepBoards(book, was, current[name], before, c.Today)...)
			}
		}
		if len(mends) > 0 {
			notes = append(notes, changedBookNote(book.Name, mends))
		}
	}
	return notes
}

// noMend stands for a change that could be undone only by withdrawing a published day.
const noMend = ""

func changedBookNote(name string, mends []string) string {
	note := fmt.Sprintf("the book `%s` now has other boards or numbers, so copies that were printed may not match it.", name)
	if slices.Contains(mends, noMend) {
		return note
	}
	return note + " To keep it as it was, " + strings.Join(mends, ", and ") + "."
}

// lockedBoards returns as much of each named board as a book's selection goes by.
func lockedBoards(l *lock.Lock, series string, names []string) (boards []*catalog.Board) {
	for _, name := range names {
		if entry := l.Get(series + "/" + name); entry != nil {
			b := &catalog.Board{Puzzle: &entry.Puzzle, Name: name}
			if b.Day, _ = day.Parse(name); b.Day == 0 {
				_, b.Number, _ = parseName(name)
			}
			boards = append(boards, b)
		}
	}
	return boards
}

// keepBoards returns what would undo the changes to a book's boards from one series.
func keepBoards(book *config.Book, was PublishedBook, series *catalog.Series, before []*catalog.Board, today day.Day) []string {
	left := func(b *catalog.Board) bool { return !b.In(book) }
	before, after := slices.DeleteFunc(before, left), slices.DeleteFunc(slices.Clone(series.Boards), left)
	lost, gained := without(before, after), without(after, before)
	switch {
	case len(before) == 0 || len(lost)+len(gained) == 0:
		return nil
	case (before[0].Day != 0) != series.Dated() || len(lost) > 0 && series.Own() && !series.Dated():
		return []string{fmt.Sprintf("put the settings of `%s` back as they were", series.Name)}
	case series.Dated():
		return keepDays(book, was, series, before, lost, gained, today)
	}
	return keepNumbers(series, before, len(lost) > 0, gained)
}

func without(boards, others []*catalog.Board) []*catalog.Board {
	names := map[string]bool{}
	for _, b := range others {
		names[b.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(boards), func(b *catalog.Board) bool { return names[b.Name] })
}

func keepNumbers(series *catalog.Series, before []*catalog.Board, lost bool, gained []*catalog.Board) []string {
	counts, highest := map[string]int{}, 0
	for _, b := range before {
		level, _, _ := strings.Cut(b.Name, "-")
		counts[level], highest = max(counts[level], b.Number), max(highest, b.Number)
	}
	if !lost && !slices.ContainsFunc(gained, func(b *catalog.Board) bool { return b.Number <= highest }) {
		return []string{fmt.Sprintf("give the book `last: %d`", highest)}
	}
	if series.Own() {
		return []string{fmt.Sprintf("move the new puzzles of `%s` to a series of their own, and run `fleetpress redeal %[1]s`", series.Name)}
	}
	written := lists.Map(slices.Sorted(maps.Keys(counts)), func(level string) string { return fmt.Sprint(level, ": ", counts[level]) })
	return []string{fmt.Sprintf("put the `count` of `%s` back to {%s}", series.Name, strings.Join(written, ", "))}
}

func keepDays(book *config.Book, was PublishedBook, series *catalog.Series, before, lost, gained []*catalog.Board, today day.Day) (mends []string) {
	first, last := before[0].Day, before[len(before)-1].Day
	if len(lost) > 0 && lost[0].Day < series.Start {
		mends = append(mends, fmt.Sprintf("put the `start` of `%s` back to %s", series.Name, first))
	}
	if len(lost) > 0 && series.End != 0 && lost[len(lost)-1].Day > series.End {
		mends = append(mends, fmt.Sprintf("move the `end` of `%s` to %s or later", series.Name, last))
	}
	for _, b := range gained {
		// New issues leave a weekly book's old ones alone, and a book with a last day is meant to fill up.
		issued := b.Day.Monday() == first.Monday() && b.Day < first || slices.Contains(was.Weeks, b.Day.Monday())
		switch {
		case book.Weekly && !issued, b.Day > last && !book.Weekly && (book.LastDay != 0 || series.End != 0):
		case b.Day < first:
			mends = append(mends, fmt.Sprintf("give the book `first: %s`", first))
		case b.Day > last && !book.Weekly:
			mends = append(mends, fmt.Sprintf("give the book `last: %s`", last))
		case b.Day <= today:
			mends = append(mends, noMend)
		default:
			mends = append(mends, fmt.Sprintf("put the days of `%s` back as they were and run `fleetpress redeal %[1]s --first %s`", series.Name, b.Day))
			return slices.Compact(mends)
		}
	}
	return slices.Compact(mends)
}
