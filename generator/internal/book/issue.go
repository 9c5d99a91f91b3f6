package book

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lists"
)

// issue is one book: the only one of its edition, or one week's.
type issue struct {
	*edition
	week       day.Day // its Monday, if it is weekly
	title      string
	boards     []*catalog.Board // in the order printed
	sizedKinds []*catalog.Board // the first board of each kind and size
	// previous is the issue whose solutions this one prints, if they are not its own.
	previous *issue
	shown    creditsShown
	laidOut  func() (*typesetter, error) // once, for all the issue's files
}

func (e *edition) issues(today day.Day) ([]*issue, error) {
	if e.book.Weekly {
		return e.weeks(today), e.checkSelection()
	}
	var boards []*catalog.Board
	for _, s := range e.series {
		taken := slices.DeleteFunc(slices.Clone(s.Boards), func(b *catalog.Board) bool { return !e.takes(b) })
		if !s.Dated() {
			slices.SortStableFunc(taken, byLevel)
		}
		boards = append(boards, taken...)
	}
	if len(boards) == 0 {
		return nil, e.checkSelection()
	}
	return []*issue{e.issue(0, boards)}, nil
}

func (e *edition) issue(week day.Day, boards []*catalog.Board) *issue {
	if e.book.Mixed {
		boards = mixed(boards)
	}
	is := &issue{edition: e, week: week, boards: boards, sizedKinds: lists.Distinct(boards, sizedKindOf)}
	is.title = is.dated(e.book.Title)
	is.laidOut = sync.OnceValues(is.typesetter)
	return is
}

// dated fills in {date}: a weekly booklet's Monday, or else the day of the first dated board.
func (is *issue) dated(text string) string { return is.datedWith(text, " ") }

const noBreak = "\u00a0" // keeps a date on one line

// datedWith is dated, with a choice of the space between the date's words.
func (is *issue) datedWith(text, space string) string {
	first := slices.IndexFunc(is.boards, func(b *catalog.Board) bool { return b.Day != 0 })
	if first < 0 {
		return text
	}
	date := is.style.Words.Date("day", cmp.Or(is.week, is.boards[first].Day))
	return strings.ReplaceAll(text, "{date}", strings.ReplaceAll(date, " ", space))
}

// sheetSubtitle names the week of a loose sheet or key, unless its title or subtitle does.
func (is *issue) sheetSubtitle() string {
	subtitle := is.dated(is.book.Subtitle)
	switch {
	case !is.book.Weekly || strings.Contains(is.book.Title+is.book.Subtitle, "{date}"):
		return subtitle
	case subtitle == "":
		return is.weekName()
	}
	return is.style.Joined(subtitle, is.weekName())
}

// weekName tells a weekly issue from the others in one file.
func (is *issue) weekName() string {
	return is.style.Say("week", "date", is.style.Words.Date("day", is.week))
}

func (e *edition) takes(b *catalog.Board) bool { return b.In(e.book) }

// checkSelection tells a book that can never have a board from one whose days are yet to come.
func (e *edition) checkSelection() error {
	for _, s := range e.series {
		if slices.ContainsFunc(s.Boards, e.takes) {
			return nil
		}
		for i := range day.Day(len(s.Levels)) {
			if s.Offers(e.book, max(s.Start, e.book.FirstDay)+i) {
				return nil
			}
		}
	}
	if len(e.book.Levels) == 0 && e.book.First+e.book.Last == 0 && e.book.FirstDay+e.book.LastDay == 0 {
		return nil
	}
	return e.refuse(e.line("first", "last", "levels"), "takes no board from %s: change its `first`, `last` or `levels`, or leave them out",
		"`"+strings.Join(e.book.Series, "`, `")+"`")
}

// weeks issues each week that is wholly dealt, and the current one as it stands.
func (e *edition) weeks(today day.Day) []*issue {
	var boards []*catalog.Board
	for _, s := range e.series {
		for _, b := range s.Boards {
			if b.Day != 0 && e.takes(b) {
				boards = append(boards, b)
			}
		}
	}
	slices.SortStableFunc(boards, func(a, b *catalog.Board) int { return cmp.Compare(a.Day, b.Day) })
	var issues []*issue
	for _, week := range lists.Runs(boards, func(b *catalog.Board) day.Day { return b.Day.Monday() }) {
		if monday := week[0].Day.Monday(); monday == today.Monday() || e.whollyDealt(monday) {
			is := e.issue(monday, week)
			if e.book.Solutions == config.SolutionsPrevious && issues != nil {
				is.previous = issues[len(issues)-1]
			}
			issues = append(issues, is)
		}
	}
	return issues
}

func (e *edition) whollyDealt(monday day.Day) bool {
	for _, s := range e.series {
		for d := monday; d.Monday() == monday; d++ {
			if s.Awaits(e.book, d) {
				return false
			}
		}
	}
	return true
}

// address is where a board can be played, or "" if it is not online. A worksheet
// has none, since the page would give a class hints.
func (is *issue) address(b *catalog.Board) string {
	if is.site.URL == "" || !b.Series.Online || is.book.Worksheet {
		return ""
	}
	return is.site.URL + b.Path()
}
