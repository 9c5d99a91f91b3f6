package site

import (
	"fmt"
	"slices"
	"strconv"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lists"
)

// These keep list pages small however long a series grows.
const (
	boardsPerList = 100
	listsEachWay  = 4 // that a later list links to; the first links to all
)

// Listing is a page's share of a series.
type Listing struct {
	Series *Series
	Front  bool // whether this is the series' first page

	Sections []Section // of a numbered series

	Months         []*Month // of a dated series, the latest first
	Years          []Year   // every month, on the first page
	Previous, Next *Month   // on the page of one month
}

// Section is a run of boards at one level.
type Section struct {
	Level  *Level
	Boards []*Board
	Pages  []MenuItem // other runs at that level, if there are several
}

// HasCredits reports whether any of the boards has a title, an author or a note.
func (s Section) HasCredits() bool { return slices.ContainsFunc(s.Boards, (*Board).isCredited) }

// Month is a month of a calendar.
type Month struct {
	Title  string // "January 2027"
	Name   string // "January"
	Path   string
	Day    string // of its first board
	Future bool   // whether that day is after the build's today
	Weeks  [][7]Date
	// Credited is the boards that have a title, an author or a note, the latest first.
	Credited []*Board
}

// Date is a square of a calendar. Its Number is 0 outside the month.
type Date struct {
	Number int
	Board  *Board
}

// Year is a row of the archive.
type Year struct {
	Number int
	Months []*Month
}

func (s *Site) addListing(path, title string, listing *Listing) {
	series := listing.Series
	layout := seriesLayout
	if series.Dated {
		layout = calendarLayout
	}
	if !listing.Front {
		title = s.say("site.board.title", "series", series.Title, "board", title)
	}
	s.pages = append(s.pages, &Page{
		Site: s, Path: path, Title: title, Description: series.Summary, Listing: listing,
		Unlisted: !listing.Front && series.Dated && listing.Months[0].Future, layout: layout, source: series.source,
	})
}

func (s *Site) planLists(series *Series) {
	front := &Listing{Series: series, Front: true}
	s.addListing(series.Path, series.Title, front)
	for _, level := range series.Levels {
		runs := slices.Collect(slices.Chunk(level.boards, boardsPerList))
		if len(runs) == 1 {
			front.Sections = append(front.Sections, Section{Level: level, Boards: runs[0]})
			continue
		}
		pages := make([]MenuItem, len(runs))
		for i, run := range runs {
			pages[i].Title = fmt.Sprintf("%d–%d", run[0].Number, run[len(run)-1].Number)
			pages[i].Path = fmt.Sprintf("%s/%s-page-%d/index.html", series.Name, level.Name, i+1)
		}
		pages[0].Path = series.Path
		front.Sections = append(front.Sections, Section{Level: level, Boards: runs[0], Pages: pages})
		for i := 1; i < len(runs); i++ {
			near := slices.Concat(pages[:1], pages[max(i-listsEachWay, 1):min(i+listsEachWay+1, len(pages))])
			listing := &Listing{Series: series, Sections: []Section{{Level: level, Boards: runs[i], Pages: near}}}
			s.addListing(pages[i].Path, level.Title+" "+pages[i].Title, listing)
		}
	}
}

// planCalendar gives each month a page. The first page has the last two months
// and those dealt ahead, which the browser reveals as their days come.
func (s *Site) planCalendar(series *Series) {
	front := &Listing{Series: series, Front: true}
	s.addListing(series.Path, series.Title, front)
	var months []*Month
	for _, boards := range lists.Runs(series.boards, func(b *Board) day.Day { return b.board.Day.FirstOfMonth() }) {
		first := boards[0].board.Day.FirstOfMonth()
		month := s.newMonth(first, boards)
		months = append(months, month)
		if year := first.Time().Year(); len(front.Years) == 0 || front.Years[0].Number != year {
			front.Years = slices.Insert(front.Years, 0, Year{Number: year})
		}
		front.Years[0].Months = append(front.Years[0].Months, month)
	}
	for i, month := range months {
		listing := &Listing{Series: series, Months: []*Month{month}}
		if i > 0 {
			listing.Previous = months[i-1]
		}
		if i+1 < len(months) {
			listing.Next = months[i+1]
		}
		s.addListing(month.Path, month.Title, listing)
		if i+2 >= len(months) || months[i+2].Future {
			front.Months = slices.Insert(front.Months, 0, month)
		}
	}
}

func (s *Site) newMonth(first day.Day, boards []*Board) *Month {
	month := &Month{
		Title: s.in.Catalog.Words.Date("month", first), Name: s.say("common.month." + strconv.Itoa(int(first.Time().Month()))),
		Path: boards[0].Series.Name + first.Time().Format("/2006-01/") + "index.html", Day: boards[0].Day, Future: boards[0].Future,
	}
	for d := first; d.FirstOfMonth() == first; d++ {
		if d == first || d.Weekday() == 0 {
			month.Weeks = append(month.Weeks, [7]Date{})
		}
		date := Date{Number: int(d-first) + 1}
		if len(boards) > 0 && boards[0].board.Day == d {
			date.Board, boards = boards[0], boards[1:]
			if date.Board.isCredited() {
				month.Credited = slices.Insert(month.Credited, 0, date.Board)
			}
		}
		month.Weeks[len(month.Weeks)-1][d.Weekday()] = date
	}
	return month
}

// Weekdays is the short names that head a calendar, from Monday.
func (s *Site) Weekdays() []string {
	names := make([]string, 7)
	for i := range names {
		names[i] = s.say("common.weekday-short." + strconv.Itoa(i+1))
	}
	return names
}
