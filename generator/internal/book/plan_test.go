package book_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationserifregular"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
)

func summary(jobs []book.Job) string {
	var lines []string
	for _, job := range jobs {
		folder := "print/"
		if job.Online {
			folder = "public/"
		}
		lines = append(lines, fmt.Sprintf("%s%s:%d", folder, job.Path, job.Boards))
	}
	return strings.Join(lines, " ")
}

func TestPlan(t *testing.T) {
	const weekly = "w: {series: daily, every: week}"
	daily := func(settings string) string { return "\n  daily: {kind: sudoku, start: 2027-01-06, " + settings + "}" }
	const everyDay = "levels: {mon: easy, tue: easy, wed: easy, thu: easy, fri: easy, sat: easy, sun: easy}"
	for name, c := range map[string]struct {
		site site
		want string
	}{
		"every part": {
			site{books: "a: {series: play, fold: true, solutions: separate}\n  b: {series: private, printer: kdp, online: false}"},
			"public/books/a.pdf:12 public/books/a-booklet.pdf:12 public/books/a-solutions.pdf:12 print/b.pdf:24 print/b-cover.pdf:24",
		},
		"several series":     {site{books: "a: {series: [play, ships]}"}, "public/books/a.pdf:17"},
		"levels and numbers": {site{books: "a: {series: play, levels: [easy, medium], first: 2, last: 4}"}, "public/books/a.pdf:6"},
		"days":               {site{books: "a: {series: daily, first: 2027-01-08, last: 2027-01-10}"}, "public/books/a.pdf:3"},
		"days still to come": {site{books: "a: {series: daily, first: 2028-01-01}"}, ""},
		"a partial first week, and no week that is partly dealt": {
			site{books: weekly}, "public/books/w/2027-01-04.pdf:5 public/books/w/2027-01-11.pdf:7",
		},
		"the current week as it stands": {
			site{books: weekly, series: daily(everyDay + ", ahead: 0")}, "public/books/w/2027-01-04.pdf:5 public/books/w/2027-01-11.pdf:2",
		},
		"a week is whole at its last board": {
			site{books: weekly, series: daily("levels: {mon: easy, tue: easy}, ahead: 7")}, "public/books/w/2027-01-11.pdf:2 public/books/w/2027-01-18.pdf:2",
		},
		"a last, partial week": {
			site{books: weekly, series: daily(everyDay + ", end: 2027-01-12"), today: "2027-06-01"}, "public/books/w/2027-01-04.pdf:5 public/books/w/2027-01-11.pdf:2",
		},
		"a series that has not begun": {site{books: weekly + "\n  a: {series: daily}", today: "2026-01-01"}, ""},
	} {
		if got := summary(c.site.plan(t)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestBattleSheetsArePublished(t *testing.T) {
	mentions(t, summary(site{top: "title: T"}.plan(t)),
		"public/sea-battle/sheet-a4-apart.pdf:0", "public/sea-battle/sheet-a4-touching.pdf:0",
		"public/sea-battle/sheet-letter-apart.pdf:0", "public/sea-battle/sheet-letter-touching.pdf:0")
}

func TestRangeThatTakesNothing(t *testing.T) {
	for _, setting := range []string{"series: play\n    first: 6", "series: ships\n    levels: expert", "series: daily\n    last: 2026-12-31"} {
		s := site{books: "a:\n    " + setting}
		mentions(t, s.refusal(t), fmt.Sprintf("puzzles.yaml:%d: the book `a` takes no board", s.line(setting)+1))
	}
}

func TestLastWeeksBookletStaysTheSame(t *testing.T) {
	const path = "books/weekly/2027-01-04.pdf"
	then := site{books: weeklyBook, today: "2027-01-07"}.job(t, path)
	later := site{books: "other: {series: play}\n  " + weeklyBook, today: "2028-03-01"}.job(t, path)
	if then.CacheKey != later.CacheKey || !bytes.Equal(render(t, then), render(t, later)) {
		t.Error("the booklet changed with the date of the build")
	}
	if want := "Week of 4 January 2027"; then.Title != want {
		t.Errorf("the title is %q, want %q", then.Title, want)
	}
}

func TestDateInTheTitleOfADatedBook(t *testing.T) {
	job := site{books: "a: {series: [play, daily], title: 'From {date}'}"}.job(t, "books/a.pdf")
	if want := "From 6 January 2027"; job.Title != want {
		t.Errorf("the title is %q, want %q", job.Title, want)
	}
}

func TestSameBytesInParallel(t *testing.T) {
	s := site{books: weeklyBook, top: "title: T\nurl: " + siteURL}
	together := s.plan(t)
	got := make([][]byte, len(together))
	var group sync.WaitGroup
	for i, job := range together {
		group.Go(func() { got[i], _ = job.Render() })
	}
	group.Wait()
	for i, job := range slices.Backward(s.plan(t)) {
		if !bytes.Equal(got[i], render(t, job)) {
			t.Errorf("%s differs between two builds", job.Path)
		}
	}
}

func TestCacheKeyCoversEveryInput(t *testing.T) {
	base := func() site {
		return site{
			top: "title: T\nurl: " + siteURL + "\nlanguage: en", books: "a: {series: [linked, ships], before: a.md, font: a.ttf, paper: a4}",
			files: map[string]string{"a.md": "Hello", "a.ttf": string(liberationmonoregular.TTF)},
		}
	}
	seen := map[[32]byte]string{}
	note := func(name string, c *catalog.Catalog) {
		jobs, err := book.Plan(c)
		if err != nil {
			t.Fatal(err)
		}
		if other, same := seen[jobs[0].CacheKey]; same {
			t.Errorf("changing %s gives the same key as changing %s", name, other)
		}
		seen[jobs[0].CacheKey] = name
	}
	for name, change := range map[string]func(*site){
		"nothing":      func(*site) {},
		"a setting":    func(s *site) { s.books = strings.Replace(s.books, "a4", "a5", 1) },
		"url":          func(s *site) { s.top = strings.Replace(s.top, "puzzles", "games", 1) },
		"language":     func(s *site) { s.top = strings.Replace(s.top, ": en", ": pl", 1) },
		"site title":   func(s *site) { s.top = strings.Replace(s.top, ": T", ": U", 1) },
		"series title": func(s *site) { s.series = strings.Replace(allSeries, "ships: {", "ships: {title: Ships, ", 1) },
		"Markdown":     func(s *site) { s.files["a.md"] = "Goodbye" },
		"font":         func(s *site) { s.files["a.ttf"] = string(liberationserifregular.TTF) },
		"words":        func(s *site) { s.files["content/words/print.yaml"] = "contents: Inhalt" },
	} {
		s := base()
		change(&s)
		note(name, s.catalog(t))
	}
	c := base().catalog(t)
	board := c.Series[1].Boards[0]
	board.Puzzle = c.Series[1].Boards[1].Puzzle
	note("a board's clues", c)
	// Fields are found by reflection, so one that is added later is tried too.
	for _, whole := range []any{c.Config, c.Config.Books[0], c.Series[1].Series, board} {
		for field, value := range reflect.ValueOf(whole).Elem().Fields() {
			// Where a setting stands in the file changes nothing in print.
			if field.Name == "Line" || field.Name == "TitleLine" || !value.CanSet() {
				continue
			}
			before := reflect.ValueOf(value.Interface())
			if alter(value) {
				// A setting that is now refused has no PDF to go stale.
				if jobs, err := book.Plan(c); err == nil && len(jobs) > 0 {
					note(fmt.Sprintf("%T.%s", whole, field.Name), c)
				}
				value.Set(before)
			}
		}
	}
}

func alter(v reflect.Value) bool {
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.Kind() == reflect.String:
		v.SetString(v.String() + "x")
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	default:
		return false
	}
	return true
}
