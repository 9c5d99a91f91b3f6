package site

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/site/links"
)

const (
	// earlierWeeksShown keeps the list of booklets short. The rest are on a page for each year.
	// static/js/lists/issues.js has the same number.
	earlierWeeksShown = 4
	// issuesPath has every issue, for the scripts that list them by the visitor's date.
	issuesPath = "books/issues.js"
)

// Book is a book that is online, or a weekly booklet with its issues.
type Book struct {
	Name   string
	Weekly bool
	Year   string // on a page that lists one year
	// Issues has one entry for a book. For a booklet the current week is first, then the next,
	// then the latest before, and last the weeks further ahead.
	Issues []*Issue
	// Years is the pages that list the earlier issues, the latest first. AllYears has those to come too.
	Years, AllYears []BookYear

	settings *config.Book
	all      []*Issue // in order of time
}

// BookYear is the page of a year's issues.
type BookYear struct {
	Title, Path string
	Day         string // from which it is on offer
	Future      bool   // whether that is after the build's today
}

// Issue is a book, or one week of a booklet.
type Issue struct {
	Title  string // which for a booklet has the date in it
	Monday string // "" for a book
	When   string // "current", "next", "later" or "earlier"; "" for a book
	Boards int
	Paper  string
	Files  []File

	week day.Day
}

// File is one PDF of an issue.
type File struct {
	Part string // "pages", "booklet", "solutions" or "cover"
	Path string
}

func (s *Site) planBooks() {
	for _, settings := range s.config.Books {
		book := &Book{Name: settings.Name, Weekly: settings.Weekly && !settings.OneFile, settings: settings}
		for _, download := range s.in.Downloads {
			if download.Book == settings {
				s.addFile(book, download)
			}
		}
		if len(book.all) == 0 {
			continue
		}
		slices.SortFunc(book.all, func(a, b *Issue) int { return cmp.Compare(a.week, b.week) })
		book.Issues = book.listed()
		if len(book.all) > earlierWeeksShown {
			s.planYears(book)
		}
		s.Books = append(s.Books, book)
	}
}

func (s *Site) addFile(book *Book, download catalog.Download) {
	at := slices.IndexFunc(book.all, func(issue *Issue) bool { return issue.week == download.Week })
	if at < 0 {
		at, book.all = len(book.all), append(book.all, s.newIssue(download))
	}
	book.all[at].Files = append(book.all[at].Files, File{Part: string(download.Part), Path: download.Path})
}

func (s *Site) newIssue(download catalog.Download) *Issue {
	issue := &Issue{Title: download.Title, Boards: download.Boards, Paper: download.Book.Paper.Name, week: download.Week}
	if issue.week == 0 {
		return issue
	}
	date := s.in.Catalog.Words.Date("day", issue.week)
	if !strings.Contains(issue.Title, date) {
		issue.Title = s.say("site.books.dated", "title", issue.Title, "date", s.say("print.week", "date", date))
	}
	issue.Monday, issue.When = issue.week.String(), when(issue.week, s.in.Catalog.Today.Monday())
	return issue
}

func when(week, thisWeek day.Day) string {
	switch {
	case week < thisWeek:
		return "earlier"
	case week == thisWeek:
		return "current"
	case week == thisWeek+7:
		return "next"
	}
	return "later"
}

// hasEarlierAnswers reports whether an issue gives away the one before it, and so must not be seen before its time.
func (b *Book) hasEarlierAnswers() bool { return b.settings.Solutions == config.SolutionsPrevious }

func (b *Book) listed() []*Issue {
	by := map[string][]*Issue{}
	for _, issue := range b.all {
		by[issue.When] = append(by[issue.When], issue)
	}
	if b.hasEarlierAnswers() {
		by["next"], by["later"] = nil, nil
	}
	slices.Reverse(by["earlier"])
	return slices.Concat(by[""], by["current"], by["next"], by["earlier"][:min(len(by["earlier"]), earlierWeeksShown)], by["later"])
}

// planYears also makes the pages of years to come, which the browser reveals and fills as their weeks go by.
func (s *Site) planYears(book *Book) {
	var pages []*Page
	for _, issues := range slices.Backward(lists.Runs(book.all, func(issue *Issue) int { return issue.week.Time().Year() })) {
		year := &Book{Name: book.Name, Weekly: book.Weekly, Year: strconv.Itoa(issues[0].week.Time().Year()), settings: book.settings}
		for _, issue := range slices.Backward(issues) {
			if issue.When == "earlier" {
				year.Issues = append(year.Issues, issue)
			}
		}
		from := max(issues[0].week, book.all[earlierWeeksShown].week) + 7 // once it has an earlier week, and the list leaves one out
		link := BookYear{Title: year.Year, Path: "books/" + book.Name + "/" + year.Year + "/index.html", Day: from.String(), Future: from > s.in.Catalog.Today}
		if book.AllYears = append(book.AllYears, link); !link.Future {
			book.Years = append(book.Years, link)
		}
		pages = append(pages, &Page{
			Site: s, Path: link.Path, Title: s.say("site.books.year", "year", year.Year), Book: year, Unlisted: link.Future,
			layout: "books", source: fmt.Sprintf("the book `%s` (%s:%d)", book.Name, config.File, book.settings.Line),
		})
	}
	for _, page := range pages {
		page.Book.Years, page.Book.AllYears = book.Years, book.AllYears
	}
	s.pages = append(s.pages, pages...)
}

// issueData is an issue for scripts. Issue in static/js/lists/issue-data.js describes it.
type issueData struct {
	Book   string      `json:"book"`
	Title  string      `json:"title"`
	Detail string      `json:"detail"`
	Files  [][2]string `json:"files"`
	Day    string      `json:"day,omitempty"`
	Waits  bool        `json:"waits,omitempty"`
}

func (s *Site) writeIssues() error {
	var all []issueData
	for _, book := range s.Books {
		for _, issue := range book.all {
			all = append(all, issueData{
				Book: book.Name, Title: issue.Title, Detail: s.say("site.boards", "count", strconv.Itoa(issue.Boards)) + " · " + issue.Paper,
				Files: lists.Map(issue.Files, func(file File) [2]string { return [2]string{file.Part, links.Escape(file.Path)} }),
				Day:   issue.Monday, Waits: book.hasEarlierAnswers(),
			})
		}
	}
	if len(all) == 0 {
		return nil
	}
	return s.writeScriptData(issuesPath, "the list of books", all)
}
