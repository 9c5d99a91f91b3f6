package site

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
)

// earlierWeeksShown keeps the list of booklets short. The rest are on a page for each year.
const earlierWeeksShown = 4

// Book is a book that is online, or a weekly booklet with its issues.
type Book struct {
	Name   string
	Weekly bool
	// Issues has one entry for a book. For a booklet the current week is first,
	// then the weeks to come, then the latest before.
	Issues []*Issue
	Years  []MenuItem // the pages that list every issue, if Issues leaves some out

	all []*Issue // in order of time
}

// Issue is a book, or one week of a booklet.
type Issue struct {
	Title  string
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
		book := &Book{Name: settings.Name, Weekly: settings.Weekly}
		for _, download := range s.in.Downloads {
			if download.Book == settings {
				book.add(download, s.in.Catalog.Today.Monday())
			}
		}
		if len(book.all) == 0 {
			continue
		}
		slices.SortFunc(book.all, func(a, b *Issue) int { return cmp.Compare(a.week, b.week) })
		book.Issues = recent(book.all)
		if len(book.Issues) < len(book.all) {
			s.planYears(book, settings)
		}
		s.Books = append(s.Books, book)
	}
}

func (b *Book) add(download catalog.Download, thisWeek day.Day) {
	at := slices.IndexFunc(b.all, func(issue *Issue) bool { return issue.week == download.Week })
	if at < 0 {
		at = len(b.all)
		issue := &Issue{Title: download.Title, Boards: download.Boards, Paper: download.Book.Paper.Name, week: download.Week}
		if download.Week != 0 {
			issue.Monday, issue.When = download.Week.String(), when(download.Week, thisWeek)
		}
		b.all = append(b.all, issue)
	}
	b.all[at].Files = append(b.all[at].Files, File{Part: string(download.Part), Path: download.Path})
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

func recent(all []*Issue) []*Issue {
	past := 0
	for past < len(all) && all[past].When == "earlier" {
		past++
	}
	earlier := slices.Clone(all[max(past-earlierWeeksShown, 0):past])
	slices.Reverse(earlier)
	return slices.Concat(all[past:], earlier)
}

func (s *Site) planYears(book *Book, settings *config.Book) {
	var year *Book
	var pages []*Page
	for _, issue := range slices.Backward(book.all) {
		if issue.When != "earlier" {
			continue
		}
		if number := strconv.Itoa(issue.week.Time().Year()); year == nil || book.Years[len(book.Years)-1].Title != number {
			year = &Book{Name: book.Name, Weekly: true}
			item := MenuItem{Title: number, Path: "books/" + book.Name + "/" + number + "/index.html"}
			book.Years = append(book.Years, item)
			pages = append(pages, &Page{
				Site: s, Path: item.Path, Title: s.say("site.books.year", "year", number), Book: year,
				layout: "books", source: fmt.Sprintf("the book `%s` (%s:%d)", book.Name, config.File, settings.Line),
			})
		}
		year.Issues = append(year.Issues, issue)
	}
	for _, page := range pages {
		page.Book.Years = book.Years
	}
	s.pages = append(s.pages, pages...)
}
